package draft

import (
	"cmp"
	"slices"

	"snake/game"
)

// Tool is what a stroke does.
type Tool uint8

// The tools.
const (
	Pen        Tool = iota // It lays walls along its path.
	Eraser                 // It is a pen that always erases.
	Line                   // It lays walls from the first cell to the last.
	Box                    // It lays the outline between two corners, but erases the inside too.
	Fill                   // It lays walls on all floor that joins the first cell, or erases the walls that do.
	Start                  // It moves the first start, facing the last cell. On a start, it turns that one.
	Rival                  // It is like Start, but adds a further start.
	TwoWayWarp             // It joins the first cell and the last.
	OneWayWarp             // It leads from the first cell to the last.
	RandomWarp             // It lies on the last cell.
)

// NeedsTwoCells reports whether a stroke of the tool has to end on another cell than its first.
func (t Tool) NeedsTwoCells() bool { return t == TwoWayWarp || t == OneWayWarp }

// Mirrors reports whether a mirror repeats what the tool does.
func (t Tool) Mirrors() bool { return t <= Fill }

// Stroke is one use of a tool.
type Stroke struct {
	Tool   Tool
	Erase  bool // The stroke takes away walls, warps and further starts. A tool without a shape then erases along its path.
	Mirror Mirror
	Path   []game.Point // Path has at least one point. One that is off the board stands for the nearest cell.
}

// Refusal is why a stroke changes nothing.
type Refusal uint8

// The refusals.
const (
	Accepted Refusal = iota
	CellTaken
	NoSecondCell
	TooManyStarts
	TooManyWarps
	FirstStartStays
)

// with returns the sheet after a stroke, or the same sheet and why.
func (s sheet) with(stroke Stroke) (sheet, Refusal) {
	path := make([]game.Point, len(stroke.Path))
	for i, p := range stroke.Path {
		path[i] = Nearest(s.Size, p)
	}
	stroke.Path, stroke.Erase = path, stroke.Erase || stroke.Tool == Eraser
	next, from, to := s.clone(), path[0], path[len(path)-1]
	var refusal Refusal
	switch {
	case stroke.Erase:
		refusal = next.erase(s.covered(stroke))
	case stroke.Tool == Start, stroke.Tool == Rival:
		refusal = next.placeStart(stroke.Tool == Rival, from, to)
	case stroke.Tool == TwoWayWarp:
		refusal = next.addWarp(game.Warp{Kind: game.TwoWayWarp, From: from, To: to})
	case stroke.Tool == OneWayWarp:
		refusal = next.addWarp(game.Warp{Kind: game.OneWayWarp, From: from, To: to})
	case stroke.Tool == RandomWarp:
		refusal = next.addWarp(game.Warp{Kind: game.RandomWarp, From: to})
	default:
		next.build(s.covered(stroke))
	}
	if refusal != Accepted {
		return s, refusal
	}
	return next, Accepted
}

// covered returns the cells of a stroke's shape, and their mirror images.
func (s sheet) covered(stroke Stroke) (cells []game.Point) {
	from, to := stroke.Path[0], stroke.Path[len(stroke.Path)-1]
	switch stroke.Tool {
	case Line:
		cells = line(from, to)
	case Box:
		cells = box(from, to, stroke.Erase)
	case Fill: // Each image fills its own room, which need not have the shape of the first.
		return s.joined(stroke.Mirror.Images(s.Size, from), stroke.Erase)
	default:
		for _, p := range stroke.Path {
			cells, from = append(cells, line(from, p)...), p
		}
	}
	if !stroke.Tool.Mirrors() {
		return cells
	}
	return stroke.Mirror.Images(s.Size, cells...)
}

// build lays walls around the starts and warps that are in the way.
func (s *sheet) build(cells []game.Point) {
	marked := s.marked()
	for _, p := range cells {
		*s.wall(p) = !marked[p]
	}
}

func (s *sheet) erase(cells []game.Point) Refusal {
	erased := make(map[game.Point]bool, len(cells))
	for _, p := range cells {
		*s.wall(p), erased[p] = false, true
	}
	if len(erased) == 1 && erased[s.starts[0].At] {
		return FirstStartStays
	}
	s.removeMarks(func(p game.Point) bool { return erased[p] })
	return Accepted
}

func (s *sheet) placeStart(further bool, at, toward game.Point) Refusal {
	heading, i := headingOf(at, toward), s.startAt(at)
	switch {
	case i >= 0:
		clockwise := s.starts[i].Heading%game.Left + 1
		s.starts[i].Heading = cmp.Or(heading, clockwise)
	case s.marked()[at]:
		return CellTaken
	case !further:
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

// addWarp gives a warp the first letter that is free, and keeps the warps as a file lists them.
func (s *sheet) addWarp(w game.Warp) Refusal {
	for w.Letter = 'A'; slices.ContainsFunc(s.warps, func(other game.Warp) bool { return other.Letter == w.Letter }); {
		w.Letter++
	}
	switch marked := s.marked(); {
	case w.Letter > 'Z':
		return TooManyWarps
	case slices.ContainsFunc(cellsOf(w), func(p game.Point) bool { return marked[p] }):
		return CellTaken
	case w.Kind != game.RandomWarp && w.From == w.To:
		return NoSecondCell
	case w.Kind == game.TwoWayWarp && cmp.Or(w.From.Y-w.To.Y, w.From.X-w.To.X) > 0:
		w.From, w.To = w.To, w.From
	}
	for _, p := range cellsOf(w) {
		*s.wall(p) = false
	}
	s.warps = append(s.warps, w)
	slices.SortFunc(s.warps, func(a, b game.Warp) int { return cmp.Compare(a.Letter, b.Letter) })
	return Accepted
}
