package draft

import (
	"slices"

	"snake/game"
)

// MaxGoal is the highest goal that a level file may have.
const MaxGoal = game.MaxSide * game.MaxSide

// Settings are the parts of a level that are set, and not drawn. They mean what they do in a [game.Level].
type Settings struct {
	Name, Author, Lesson string
	Size                 game.Size
	Goal, Speed          int
	Edges                game.Edges
	Twists               game.Twists
}

// clamped returns the settings with each number within its range.
func (s Settings) clamped() Settings {
	s.Size = game.Size{Width: min(max(s.Size.Width, 1), game.MaxSide), Height: min(max(s.Size.Height, 1), game.MaxSide)}
	s.Goal = min(max(s.Goal, 0), MaxGoal)
	s.Speed = min(max(s.Speed, 0), game.MaxSpeed)
	return s
}

// Nearest returns the cell of a board that is closest to a point.
func Nearest(size game.Size, p game.Point) game.Point {
	return game.Point{X: min(max(p.X, 0), size.Width-1), Y: min(max(p.Y, 0), size.Height-1)}
}

// startsOf returns all starts of a level, the player's first.
func startsOf(l game.Level) []game.Placement {
	return append([]game.Placement{{At: l.Head, Heading: l.Direction}}, l.Starts...)
}

// state is a level at one moment of a draft's history, in a form that is quick to change. The history shares its
// slices, so only a clone may be changed.
type state struct {
	Settings
	walls  []bool           // walls has one value for each cell, row by row.
	starts []game.Placement // starts has the player's start first, and is never empty.
	warps  []game.Warp
}

func stateOf(l game.Level) state {
	s := state{
		Settings: Settings{
			Name: l.Name, Author: l.Author, Lesson: l.Lesson,
			Size: l.Size, Goal: l.Goal, Speed: l.Speed, Edges: l.Edges, Twists: l.Twists,
		},
		walls:  make([]bool, l.Size.Width*l.Size.Height),
		starts: startsOf(l),
		warps:  slices.Clone(l.Warps),
	}
	for _, p := range l.Walls {
		*s.wall(p) = true
	}
	return s
}

func (s state) level() game.Level {
	l := game.Level{
		Name: s.Name, Author: s.Author, Lesson: s.Lesson,
		Size: s.Size, Goal: s.Goal, Speed: s.Speed, Edges: s.Edges, Twists: s.Twists,
		Head: s.starts[0].At, Direction: s.starts[0].Heading,
	}
	l.Starts = append(l.Starts, s.starts[1:]...)
	l.Warps = append(l.Warps, s.warps...)
	for i, wall := range s.walls {
		if wall {
			l.Walls = append(l.Walls, game.Point{X: i % s.Size.Width, Y: i / s.Size.Width})
		}
	}
	return l
}

func (s state) clone() state {
	return state{s.Settings, slices.Clone(s.walls), slices.Clone(s.starts), slices.Clone(s.warps)}
}

func (s state) equal(other state) bool {
	return s.Settings == other.Settings && slices.Equal(s.walls, other.walls) &&
		slices.Equal(s.starts, other.starts) && slices.Equal(s.warps, other.warps)
}

// wall returns a pointer to the entry of s.walls for a cell, so that the caller can read or set it.
func (s state) wall(p game.Point) *bool { return &s.walls[p.Y*s.Size.Width+p.X] }

// row returns one row of walls.
func (s state) row(y int) []bool { return s.walls[y*s.Size.Width:][:s.Size.Width] }

// startAt returns the index of the start on a cell, or -1.
func (s state) startAt(p game.Point) int {
	return slices.IndexFunc(s.starts, func(start game.Placement) bool { return start.At == p })
}

// cellsOf returns the entrances of a warp, and the exit of a one-way warp.
func cellsOf(w game.Warp) []game.Point {
	if w.Kind == game.OneWayWarp {
		return append(w.Entrances(), w.To)
	}
	return w.Entrances()
}

// occupied returns the cells that hold a start or a part of a warp.
func (s state) occupied() map[game.Point]bool {
	cells := map[game.Point]bool{}
	for _, start := range s.starts {
		cells[start.At] = true
	}
	for _, w := range s.warps {
		for _, p := range cellsOf(w) {
			cells[p] = true
		}
	}
	return cells
}

// removeWarpsAndStarts removes each warp and each rival's start that has a cell for which shouldRemove reports true. The
// player's start always stays.
func (s *state) removeWarpsAndStarts(shouldRemove func(game.Point) bool) {
	s.warps = slices.DeleteFunc(s.warps, func(w game.Warp) bool { return slices.ContainsFunc(cellsOf(w), shouldRemove) })
	rivals := slices.DeleteFunc(s.starts[1:], func(start game.Placement) bool { return shouldRemove(start.At) })
	s.starts = s.starts[:1+len(rivals)]
}

// withSettings returns a copy with other settings. If the size changes, the top left of the board is kept.
// The player's start moves to the nearest cell of the new board and replaces whatever is there. Warps and
// other starts that no longer fit are removed.
func (s state) withSettings(settings Settings) state {
	next := s.clone()
	next.Settings = settings
	next.walls = make([]bool, settings.Size.Width*settings.Size.Height)
	for y := range min(s.Size.Height, next.Size.Height) {
		copy(next.row(y), s.row(y))
	}
	head := Nearest(next.Size, s.starts[0].At)
	next.starts[0].At = head
	*next.wall(head) = false
	next.removeWarpsAndStarts(func(p game.Point) bool { return p == head || !next.Size.Contains(p) })
	return next
}
