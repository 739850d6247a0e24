package prefs

import (
	"cmp"

	"snake/game"
)

// GameOptions holds the values that a request, a level and the settings can each supply. A zero field is left open,
// for the next of those to fill in.
type GameOptions struct {
	Speed, Food, Rounds int
	Board               Board
	Edges               game.Edges
	Start               StartChoice
}

// StartChoice is a [game.Start] that can be left open. It needs a flag for that, as the zero game.Start is a valid
// choice.
type StartChoice struct {
	game.Start
	chosen bool
}

// UnmarshalText chooses a start.
func (s *StartChoice) UnmarshalText(text []byte) error {
	if err := s.Start.UnmarshalText(text); err != nil {
		return err
	}
	s.chosen = true
	return nil
}

// Or returns r with each open field taken from other.
func (r GameOptions) Or(other GameOptions) GameOptions {
	return GameOptions{
		Speed:  cmp.Or(r.Speed, other.Speed),
		Food:   cmp.Or(r.Food, other.Food),
		Rounds: cmp.Or(r.Rounds, other.Rounds),
		Board:  cmp.Or(r.Board, other.Board),
		Edges:  cmp.Or(r.Edges, other.Edges),
		Start:  cmp.Or(r.Start, other.Start),
	}
}

// levelOptions returns the options that a mode and the first of its levels supply.
func levelOptions(mode game.Mode, levels []game.Level) (r GameOptions) {
	if len(levels) == 0 {
		return r
	}
	first := levels[0]
	r = GameOptions{Speed: first.Speed, Board: Board(first.Size), Edges: first.Edges, Start: StartChoice{game.Center, true}}
	if mode == game.Campaign {
		r = r.Or(GameOptions{Food: 1, Edges: game.Solid})
	}
	return r
}
