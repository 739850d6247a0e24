package state

import (
	"unicode"

	"snake/game"
)

// Key is what a character of an answer asks for.
type Key uint8

// The kinds of key. Blank is passed over.
const (
	NoKey Key = iota
	Blank
	Move
	Faster
	Slower
	Quit
)

// KeyList names the keys in an error.
const KeyList = "w, a, s, d, ., +, - or q"

var (
	moves    = map[rune]game.Direction{'w': game.Up, 'a': game.Left, 's': game.Down, 'd': game.Right, '.': game.Straight}
	controls = map[rune]Key{'+': Faster, '-': Slower, 'q': Quit}
)

// KeyOf returns what a character asks for, and the turn if that is a move.
func KeyOf(char rune) (Key, game.Direction) {
	const byteOrderMark = '\ufeff' // PowerShell puts one before what it pipes.
	char = unicode.ToLower(char)
	if turn, ok := moves[char]; ok {
		return Move, turn
	}
	if unicode.IsSpace(char) || char == byteOrderMark {
		return Blank, game.Straight
	}
	return controls[char], game.Straight
}
