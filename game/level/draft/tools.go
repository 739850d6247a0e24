package draft

import (
	"cmp"
	"slices"

	"snake/game"
)

// Tool is what a stroke does.
type Tool uint8

// These are the tools, in the order of their keys.
const (
	Pen        Tool = iota // Pen lays walls along its path.
	Eraser                 // Eraser is a pen that always erases.
	Line                   // Line lays walls from the first cell to the last.
	Box                    // Box lays the outline between two corners. When it erases, it clears the inside too.
	Fill                   // Fill lays walls on all floor that joins the first cell. When it erases, it removes the walls that join it.
	Start                  // Start moves the player's start to the first cell, facing the last. On a start, it turns that one.
	Rival                  // Rival is like Start, but adds a further start.
	TwoWayWarp             // TwoWayWarp joins the first cell and the last.
	OneWayWarp             // OneWayWarp leads from the first cell to the last.
	RandomWarp             // RandomWarp is placed on the last cell.
)

// NeedsTwoCells reports whether a stroke of the tool has to end on another cell than its first.
func (t Tool) NeedsTwoCells() bool { return t == TwoWayWarp || t == OneWayWarp }

// Mirrors reports whether a mirror repeats what the tool does.
func (t Tool) Mirrors() bool { return t <= Fill }

// Stroke is one use of a tool.
type Stroke struct {
	Tool   Tool
	Erase  bool // Erase takes away walls, warps and further starts. A tool without a shape then erases along its path.
	Mirror Mirror
	Path   []game.Point // Path has at least one point. One that is off the board counts as the nearest cell.
}

// Refusal is why a stroke changes nothing.
type Refusal uint8

// These are the outcomes of a stroke.
const (
	Accepted        Refusal = iota // Accepted is no refusal.
	CellTaken                      // CellTaken means that a start or a warp is already there.
	NoSecondCell                   // NoSecondCell means that both ends of a warp are one cell.
	TooManyStarts                  // TooManyStarts means that every snake has its start.
	TooManyWarps                   // TooManyWarps means that every letter has its warp.
	FirstStartStays                // FirstStartStays means that the player's start cannot be erased.
)

// withStroke returns the state after a stroke. If the stroke is refused, it returns the same state and why.
func (s state) withStroke(stroke Stroke) (state, Refusal) {
	path := make([]game.Point, len(stroke.Path))
	for i, p := range stroke.Path {
		path[i] = Nearest(s.Size, p)
	}
	stroke.Path = path
	stroke.Erase = stroke.Erase || stroke.Tool == Eraser
	from, to := path[0], path[len(path)-1]
	next := s.clone()
	var refusal Refusal
	switch {
	case stroke.Erase:
		refusal = next.erase(s.cellsOfStroke(stroke))
	case stroke.Tool == Start, stroke.Tool == Rival:
		refusal = next.placeStart(stroke.Tool == Rival, from, to)
	case stroke.Tool == TwoWayWarp:
		refusal = next.addWarp(game.Warp{Kind: game.TwoWayWarp, From: from, To: to})
	case stroke.Tool == OneWayWarp:
		refusal = next.addWarp(game.Warp{Kind: game.OneWayWarp, From: from, To: to})
	case stroke.Tool == RandomWarp:
		refusal = next.addWarp(game.Warp{Kind: game.RandomWarp, From: to})
	default:
		next.build(s.cellsOfStroke(stroke))
	}
	if refusal != Accepted {
		return s, refusal
	}
	return next, Accepted
}

// cellsOfStroke returns the cells of a stroke's shape, and their mirror images.
func (s state) cellsOfStroke(stroke Stroke) (cells []game.Point) {
	from, to := stroke.Path[0], stroke.Path[len(stroke.Path)-1]
	switch stroke.Tool {
	case Line:
		cells = line(from, to)
	case Box:
		cells = box(from, to, stroke.Erase)
	case Fill: // Each image fills its own room, which need not have the shape of the first.
		return s.floodFill(stroke.Mirror.Images(s.Size, from), stroke.Erase)
	default:
		for _, p := range stroke.Path {
			cells = append(cells, line(from, p)...) // A quick mouse skips cells.
			from = p
		}
	}
	if !stroke.Tool.Mirrors() {
		return cells
	}
	return stroke.Mirror.Images(s.Size, cells...)
}

// build lays walls on the cells, except where a start or a warp is.
func (s *state) build(cells []game.Point) {
	occupied := s.occupied()
	for _, p := range cells {
		*s.wall(p) = !occupied[p]
	}
}

// erase removes the walls on the cells, and each warp and rival's start that touches them.
func (s *state) erase(cells []game.Point) Refusal {
	erased := make(map[game.Point]bool, len(cells))
	for _, p := range cells {
		*s.wall(p) = false
		erased[p] = true
	}
	if len(erased) == 1 && erased[s.starts[0].At] {
		return FirstStartStays
	}
	s.removeWarpsAndStarts(func(p game.Point) bool { return erased[p] })
	return Accepted
}

// placeStart moves the player's start to a cell or, if forRival is set, adds another snake's start there.
// It removes any wall on the cell. The start faces the cell toward. If a start is there already, it only
// turns.
func (s *state) placeStart(forRival bool, at, toward game.Point) Refusal {
	heading, i := headingOf(at, toward), s.startAt(at)
	switch {
	case i >= 0:
		s.starts[i].Heading = cmp.Or(heading, clockwise(s.starts[i].Heading))
	case s.occupied()[at]:
		return CellTaken
	case !forRival:
		s.starts[0] = game.Placement{At: at, Heading: cmp.Or(heading, s.starts[0].Heading)}
	case len(s.starts) == game.MaxSnakes:
		return TooManyStarts
	default:
		middle := Empty(s.Size).Head
		s.starts = append(s.starts, game.Placement{At: at, Heading: cmp.Or(heading, headingOf(at, middle), game.Right)})
	}
	*s.wall(at) = false
	return Accepted
}

// addWarp adds a warp under the first unused letter, and removes any walls under it. The warps stay sorted
// by letter, as a file lists them.
func (s *state) addWarp(w game.Warp) Refusal {
	for w.Letter = 'A'; slices.ContainsFunc(s.warps, func(other game.Warp) bool { return other.Letter == w.Letter }); {
		w.Letter++
	}
	switch occupied := s.occupied(); {
	case w.Letter > 'Z':
		return TooManyWarps
	case slices.ContainsFunc(cellsOf(w), func(p game.Point) bool { return occupied[p] }):
		return CellTaken
	case w.Kind != game.RandomWarp && w.From == w.To:
		return NoSecondCell
	case w.Kind == game.TwoWayWarp && cmp.Or(w.From.Y-w.To.Y, w.From.X-w.To.X) > 0:
		w.From, w.To = w.To, w.From // A file gives the two ends in reading order.
	}
	for _, p := range cellsOf(w) {
		*s.wall(p) = false
	}
	s.warps = append(s.warps, w)
	slices.SortFunc(s.warps, func(a, b game.Warp) int { return cmp.Compare(a.Letter, b.Letter) })
	return Accepted
}
