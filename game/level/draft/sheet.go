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

func (s Settings) limited() Settings {
	s.Size = game.Size{Width: min(max(s.Size.Width, 1), game.MaxSide), Height: min(max(s.Size.Height, 1), game.MaxSide)}
	s.Goal, s.Speed = min(max(s.Goal, 0), MaxGoal), min(max(s.Speed, 0), game.MaxSpeed)
	return s
}

// Nearest returns the cell of a board that is closest to a point.
func Nearest(size game.Size, p game.Point) game.Point {
	return game.Point{X: min(max(p.X, 0), size.Width-1), Y: min(max(p.Y, 0), size.Height-1)}
}

// StartsOf returns all starts of a level, the player's first.
func StartsOf(l game.Level) []game.Placement {
	return append([]game.Placement{{At: l.Head, Heading: l.Direction}}, l.Starts...)
}

// sheet is one state of a draft. The history shares its slices, so only a clone may be changed.
type sheet struct {
	Settings
	walls  []bool
	starts []game.Placement // There is at least one.
	warps  []game.Warp
}

func sheetOf(l game.Level) sheet {
	s := sheet{
		Settings: Settings{Name: l.Name, Author: l.Author, Lesson: l.Lesson, Size: l.Size, Goal: l.Goal, Speed: l.Speed, Edges: l.Edges, Twists: l.Twists},
		walls:    make([]bool, l.Size.Width*l.Size.Height), starts: StartsOf(l), warps: slices.Clone(l.Warps),
	}
	for _, p := range l.Walls {
		*s.wall(p) = true
	}
	return s
}

func (s sheet) level() game.Level {
	l := game.Level{
		Name: s.Name, Author: s.Author, Lesson: s.Lesson, Size: s.Size, Goal: s.Goal, Speed: s.Speed, Edges: s.Edges, Twists: s.Twists,
		Head: s.starts[0].At, Direction: s.starts[0].Heading,
	}
	l.Starts, l.Warps = append(l.Starts, s.starts[1:]...), append(l.Warps, s.warps...)
	for i, wall := range s.walls {
		if wall {
			l.Walls = append(l.Walls, game.Point{X: i % s.Size.Width, Y: i / s.Size.Width})
		}
	}
	return l
}

func (s sheet) clone() sheet {
	return sheet{s.Settings, slices.Clone(s.walls), slices.Clone(s.starts), slices.Clone(s.warps)}
}

func (s sheet) equal(other sheet) bool {
	return s.Settings == other.Settings && slices.Equal(s.walls, other.walls) && slices.Equal(s.starts, other.starts) && slices.Equal(s.warps, other.warps)
}

func (s sheet) wall(p game.Point) *bool { return &s.walls[p.Y*s.Size.Width+p.X] }

// startAt returns the index of the start on a cell, or -1.
func (s sheet) startAt(p game.Point) int {
	return slices.IndexFunc(s.starts, func(start game.Placement) bool { return start.At == p })
}

// cellsOf returns the entrances of a warp, and the exit of a one-way warp.
func cellsOf(w game.Warp) []game.Point {
	if w.Kind == game.OneWayWarp {
		return append(w.Entrances(), w.To)
	}
	return w.Entrances()
}

// marked returns the cells that hold a start or a part of a warp.
func (s sheet) marked() map[game.Point]bool {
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

// removeMarks takes away the warps, and the starts but the first, that have a cell which is to go.
func (s *sheet) removeMarks(goes func(game.Point) bool) {
	s.warps = slices.DeleteFunc(s.warps, func(w game.Warp) bool { return slices.ContainsFunc(cellsOf(w), goes) })
	rivals := slices.DeleteFunc(s.starts[1:], func(start game.Placement) bool { return goes(start.At) })
	s.starts = s.starts[:1+len(rivals)]
}

// withSettings keeps the top left of a board whose size changes. The first start moves onto the new board.
func (s sheet) withSettings(settings Settings) sheet {
	next := s.clone()
	next.Settings, next.walls = settings, make([]bool, settings.Size.Width*settings.Size.Height)
	for y := range min(s.Size.Height, next.Size.Height) {
		copy(next.walls[y*next.Size.Width:][:next.Size.Width], s.walls[y*s.Size.Width:][:s.Size.Width])
	}
	head := Nearest(next.Size, s.starts[0].At)
	next.starts[0].At, *next.wall(head) = head, false
	next.removeMarks(func(p game.Point) bool { return p == head || !next.Size.Contains(p) })
	return next
}
