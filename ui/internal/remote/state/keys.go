package state

import (
	"unicode"

	"snake/game"
)

// Key is the meaning of one character that a bot or a script sends.
type Key uint8

// The kinds of key.
const (
	// NoKey is a character that means nothing, and is an error.
	NoKey Key = iota
	// Blank is white space, which is skipped.
	Blank
	// Move is one of w, a, s and d, or the dot that goes straight on.
	Move
	Faster
	Slower
	Quit
)

// KeyList lists the valid keys, for error messages.
const KeyList = "w, a, s, d, ., +, - or q"

var (
	moves    = map[rune]game.Direction{'w': game.Up, 'a': game.Left, 's': game.Down, 'd': game.Right, '.': game.Straight}
	controls = map[rune]Key{'+': Faster, '-': Slower, 'q': Quit}
)

// KeyOf returns the meaning of a character in either case, and its direction if it is a Move.
func KeyOf(char rune) (Key, game.Direction) {
	const byteOrderMark = '\ufeff' // PowerShell puts one before what it pipes.
	char = unicode.ToLower(char)
	if turn, ok := moves[char]; ok {
		return Move, turn
	}
	if unicode.IsSpace(char) || char == byteOrderMark {
		return Blank, game.Straight
	}
	return controls[char], game.Straight // An unknown character gets the zero Key, which is NoKey.
}
