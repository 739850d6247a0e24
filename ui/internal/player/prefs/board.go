package prefs

import (
	"fmt"
	"strings"

	"snake/game"
)

// Board is the size of a board without a level, or [Fit].
type Board game.Size

// Fit is a sentinel that means the largest board that the window holds when a game starts.
var Fit = Board{Width: -1, Height: -1}

// namedBoards holds the sizes that have a name, in the order in which Settings offers them.
var namedBoards = []struct {
	name  string
	board Board
}{
	{"small", Board{Width: 18, Height: 10}},
	{"medium", Board{Width: 26, Height: 20}},
	{"tall", Board{Width: 27, Height: 25}},
	{"large", Board{Width: 30, Height: 30}},
	{"wide", Board{Width: 77, Height: 21}},
	{"fit", Fit},
}

func boardNames() (names []string) {
	for _, named := range namedBoards {
		names = append(names, named.name)
	}
	return names
}

// String returns the board's name, or WxH if it has none.
func (b Board) String() string {
	for _, named := range namedBoards {
		if named.board == b {
			return named.name
		}
	}
	return game.Size(b).String()
}

// UnmarshalText reads a name or a size such as 30x20, in upper or lower case.
func (b *Board) UnmarshalText(text []byte) error { return b.parse(string(text), game.MaxSide) }

// parse is UnmarshalText with a limit on each side. It leaves b alone on an error.
func (b *Board) parse(text string, maxSide int) error {
	for _, named := range namedBoards {
		if strings.EqualFold(named.name, text) {
			*b = named.board
			return nil
		}
	}
	config := game.DefaultConfig()
	valid := config.Size.UnmarshalText([]byte(text)) == nil && config.Validate() == nil
	if !valid || max(config.Size.Width, config.Size.Height) > maxSide {
		return fmt.Errorf("bad board %q: use %s, or WxH from %dx%d to %dx%[5]d",
			text, strings.Join(boardNames(), ", "), game.MinWidth, game.MinHeight, maxSide)
	}
	*b = Board(config.Size)
	return nil
}

// size returns the board's size, which for Fit is fit.
func (b Board) size(fit game.Size) game.Size {
	if b == Fit {
		return fit
	}
	return game.Size(b)
}
