// Package state is what a bot or a script reads of a game, and the keys that it answers with. They rely on its JSON names.
package state

import (
	"snake/game"
	"snake/game/match"
)

// cell is [x, y].
type cell [2]int

func cellOf(p game.Point) cell { return cell{p.X, p.Y} }

// State is a position as one seat sees it.
type State struct {
	Width  int         `json:"width"`
	Height int         `json:"height"`
	Snake  []cell      `json:"snake"`
	Food   []cell      `json:"food"`
	Walls  []cell      `json:"walls"`
	Score  int         `json:"score"`
	Speed  int         `json:"speed"`
	Seed   uint64      `json:"seed"`
	Moves  int         `json:"moves"`
	Status game.Status `json:"status"`

	// The rest appear only in games that have them.
	Wrap        bool        `json:"wrap,omitzero"`
	Heading     string      `json:"heading,omitzero"`
	Level       string      `json:"level,omitzero"`
	Lives       *int        `json:"lives,omitzero"`
	Goal        int         `json:"goal,omitzero"`
	Eaten       *int        `json:"eaten,omitzero"`
	SecondsLeft *float64    `json:"seconds_left,omitzero"`
	Bonus       *bonusState `json:"bonus,omitzero"`

	matchState
	Warps []warpState `json:"warps,omitzero"`

	twistState
}

type warpState struct {
	Letter string `json:"letter"`
	Kind   string `json:"kind"`
	From   cell   `json:"from"`
	To     *cell  `json:"to,omitzero"`
	Wide   bool   `json:"wide,omitzero"`
}

func warpsOf(l game.Level) (warps []warpState) {
	for _, w := range l.Warps {
		s := warpState{Letter: string(w.Letter), Kind: w.Kind.String(), From: cellOf(w.From), Wide: w.Wide}
		if w.Kind != game.RandomWarp {
			s.To = new(cellOf(w.To))
		}
		warps = append(warps, s)
	}
	return warps
}

type bonusState struct {
	At        cell `json:"at"`
	Worth     int  `json:"worth"`
	MovesLeft int  `json:"moves_left"`
}

// Of returns the position as a seat sees it.
func Of(g *game.Game, seat int) State {
	size, snakes := g.Size(), g.Snakes()
	s := State{
		Width:      size.Width,
		Height:     size.Height,
		Snake:      bodyOf(g, seat),
		Food:       []cell{},
		Walls:      []cell{},
		Score:      g.Standing(seat).Score,
		Speed:      g.Speed(),
		Seed:       g.Config().Seed,
		Moves:      g.Moves(),
		Status:     g.Status(),
		Wrap:       g.Edges() == game.Wrap,
		Level:      g.Level().Name,
		Warps:      warpsOf(g.Level()),
		matchState: matchStateOf(g, seat),
		twistState: twistStateOf(g, seat),
	}
	for _, food := range g.Food() {
		s.Food = append(s.Food, cellOf(food))
	}
	for y := range size.Height {
		for x := range size.Width {
			if g.At(game.Point{X: x, Y: y}) == game.Wall {
				s.Walls = append(s.Walls, cell{x, y})
			}
		}
	}
	// In the plain game the heading follows from the first two cells.
	if g.Mode() != game.Classic || len(g.Config().Levels) > 0 || g.Config().Twists != 0 {
		s.Heading = snakes[seat].Heading().String()
	}
	if g.Mode() == game.Campaign {
		eaten, goal := g.Goal()
		s.Lives, s.Eaten, s.Goal = new(g.Lives()), &eaten, goal
	}
	if left, limited := g.TimeLeft(); limited {
		s.SecondsLeft = new(left.Seconds())
	}
	if bonus, ok := g.Bonus(); ok {
		s.Bonus = &bonusState{At: cellOf(bonus.At), Worth: bonus.Worth, MovesLeft: bonus.Left}
	}
	s.Food = append(s.Food, s.Remains...)
	return s
}

// bodyOf returns a snake's cells. Of three snakes or more, one that has crashed has none.
func bodyOf(g *game.Game, index int) []cell {
	snake := g.Snakes()[index]
	if !snake.Alive() && len(g.Snakes()) > match.MinSeats {
		return []cell{}
	}
	body := make([]cell, 0, snake.Len())
	for segment := range snake.Segments() {
		body = append(body, cellOf(segment.Point))
	}
	return body
}
