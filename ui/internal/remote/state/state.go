// Package state defines the JSON that programs and scripts read for each move, and the keys that they answer with.
//
// docs/state.md describes every field. Bots rely on the JSON names, so a field may be added but never renamed.
package state

import (
	"snake/game"
	"snake/game/match"
)

// cell is [x, y].
type cell [2]int

func cellOf(p game.Point) cell { return cell{p.X, p.Y} }

// cellsOf never returns nil, so that an empty list is encoded as [] rather than null.
func cellsOf(points []game.Point) []cell {
	cells := make([]cell, len(points))
	for i, p := range points {
		cells[i] = cellOf(p)
	}
	return cells
}

// State is a position as the player of one snake (a seat) sees it. A field is a pointer where 0 is a value that must still be written.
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

	// These three appear only under Battlesnake's rules.
	Rules   string `json:"rules,omitzero"`
	Health  *int   `json:"health,omitzero"`
	Hazards []cell `json:"hazards,omitzero"`

	matchState
	Warps []warpState `json:"warps,omitzero"`

	twistState
}

// warpState is one entry of "warps". A warp is a cell of a level that teleports a snake.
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

// bonusState is the bonus of an arcade game.
type bonusState struct {
	At        cell `json:"at"`
	Worth     int  `json:"worth"`
	MovesLeft int  `json:"moves_left"`
}

// Of returns the position as the player of one snake sees it. seat is the index of that snake.
func Of(g *game.Game, seat int) State {
	size, snakes := g.Size(), g.Snakes()
	s := State{
		Width:      size.Width,
		Height:     size.Height,
		Snake:      bodyOf(g, seat),
		Food:       cellsOf(g.Food()),
		Walls:      wallsOf(g),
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
	if g.Rules().IsBattlesnake() {
		s.Rules, s.Health, s.Hazards = g.Rules().String(), healthOf(g, seat), cellsOf(g.Hazards())
	}
	// In the plain game the heading follows from the first two cells.
	isPlain := g.Mode() == game.Classic && len(g.Config().Levels) == 0 && g.Config().Twists == 0 && g.Rules() == game.SnakeRules
	if !isPlain {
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
	s.Food = append(s.Food, s.Remains...) // The remains of crashed snakes can be eaten, so they are listed as food too.
	return s
}

// wallsOf returns the walls inside the border, row by row.
func wallsOf(g *game.Game) []cell {
	walls, size := []cell{}, g.Size()
	for y := range size.Height {
		for x := range size.Width {
			if g.At(game.Point{X: x, Y: y}) == game.Wall {
				walls = append(walls, cell{x, y})
			}
		}
	}
	return walls
}

// Body returns a snake's cells as bots see them, head first. Under Battlesnake's rules, the tail is repeated for each
// segment that the snake has yet to grow.
func Body(g *game.Game, index int) []game.Point {
	snake := g.Snakes()[index]
	if g.Rules().IsBattlesnake() {
		return snake.Body()
	}
	body := make([]game.Point, 0, snake.Len())
	for segment := range snake.Segments() {
		body = append(body, segment.Point)
	}
	return body
}

// bodyOf returns a snake's cells for a state. With three snakes or more, a crashed one has left the board.
func bodyOf(g *game.Game, index int) []cell {
	if !g.Snakes()[index].Alive() && len(g.Snakes()) > match.MinSeats {
		return []cell{}
	}
	return cellsOf(Body(g, index))
}

// healthOf returns a snake's health, or nil under rules that have none.
func healthOf(g *game.Game, index int) *int {
	if !g.Rules().IsBattlesnake() {
		return nil
	}
	return new(g.Snakes()[index].Health())
}
