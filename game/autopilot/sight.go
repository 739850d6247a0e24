package autopilot

import (
	"slices"

	"snake/game"
)

// sight is a View that also tells what the things on the board do. It is a type
// of its own, as a new method of View would break those who implement it.
type sight interface {
	View
	Probe(snake int, from game.Point, d game.Direction) game.Outcome
	ItemAt(game.Point) (game.Item, bool)
	Visible(game.Point) bool
	Danger(game.Point) int
	IsHole(game.Point) bool
	WarpAt(game.Point) (game.Warp, bool)
	Paired() bool
	Drift(food game.Point) (by game.Point, movesLeft int)
	TurningToStone(snake int) int
	Incidents() []game.Incident
}

var _ sight = (*game.Game)(nil)

func sightOf(v View) sight {
	if s, ok := v.(sight); ok {
		return s
	}
	return bareView{v}
}

// bareView shows a View that has no further methods as a game without items.
type bareView struct{ View }

func (b bareView) Probe(_ int, from game.Point, d game.Direction) game.Outcome {
	to := b.Next(from, d)
	onto := b.At(to)
	o := game.Outcome{Lands: to, Onto: onto, Grows: onto == game.Food || b.Snakes()[0].Growth() > 0}
	switch onto {
	case game.Food:
		o.Lands = twinOf(b, to)
	case game.Body:
		o.Fatal = o.Grows || to != tailOf(b.Snakes()[0])
	default:
		o.Fatal = onto != game.Floor && onto != game.Bonus
	}
	return o
}

func (bareView) ItemAt(game.Point) (game.Item, bool) { return game.Item{}, false }
func (bareView) WarpAt(game.Point) (game.Warp, bool) { return game.Warp{}, false }
func (bareView) Visible(game.Point) bool             { return true }
func (bareView) Danger(game.Point) int               { return 0 }
func (bareView) IsHole(game.Point) bool              { return false }
func (b bareView) Paired() bool                      { return b.Mode().Paired() }
func (bareView) Drift(game.Point) (game.Point, int)  { return game.Point{}, 0 }
func (bareView) TurningToStone(int) int              { return 0 }
func (bareView) Incidents() []game.Incident          { return nil }

// twinOf returns the twin of a food, or the food itself if it has none.
func twinOf(v sight, food game.Point) game.Point {
	if twin := slices.Index(v.Food(), food) ^ 1; v.Paired() && twin >= 0 && twin < len(v.Food()) {
		return v.Food()[twin]
	}
	return food
}

func tailOf(s *game.Snake) (tail game.Point) {
	for segment := range s.Segments() {
		tail = segment.Point
	}
	return tail
}
