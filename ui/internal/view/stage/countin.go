package stage

import (
	"image"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/view/board"
)

// overlay places labels on a drawn board, each where it covers no snake and no other label.
type overlay struct {
	frame layout.Block
	// taken holds the areas that must stay uncovered.
	taken []image.Rectangle
}

// free reports whether an area lies inside the border and covers nothing that is taken.
func (o *overlay) free(area image.Rectangle) bool {
	return area.In(image.Rect(1, 1, o.frame.Width-1, o.frame.Height()-1)) && !slices.ContainsFunc(o.taken, area.Overlaps)
}

// put draws lines of equal width, and marks their area and a column on each side as taken.
func (o *overlay) put(at image.Point, lines ...string) {
	width := ansi.StringWidth(lines[0])
	for y, line := range lines {
		o.frame.Lines[at.Y+y] = layout.Cover(o.frame.Lines[at.Y+y], at.X, ansi.ResetStyle+line, width)
	}
	o.taken = append(o.taken, image.Rect(at.X-1, at.Y, at.X+width+1, at.Y+len(lines)))
}

// drawCountIn draws the countdown before a round into frame, and labels each human's snake with its name and keys.
func (s *Stage) drawCountIn(frame layout.Block, form board.Form, count int) {
	o := overlay{frame: frame}
	snakes, controls := s.Game().Snakes(), s.controls()

	// No label may cover a snake.
	for _, snake := range snakes {
		for segment := range snake.Segments() {
			if snake.Alive() {
				o.taken = append(o.taken, form.Area(segment.Point))
			}
		}
	}
	for _, seat := range s.Lineup.Humans() {
		if snake := snakes[seat]; snake.Alive() {
			name, keys := s.SeatName(seat), controls[seat]
			longestFirst := []string{name + " (" + keys + ")", keys, name, strconv.Itoa(seat + 1)}
			s.pointOut(&o, seat, form.Area(snake.Head()), longestFirst...)
		}
	}
	s.drawCount(&o, count)
}

// pointOut puts a label with an arrow beside a snake's head. It uses the first of the labels that has room, and
// prefers the side of the tail, so that the way ahead stays in sight.
func (s *Stage) pointOut(o *overlay, seat int, head image.Rectangle, labels ...string) {
	w := s.window
	style := w.On(s.Skin(seat).Body(0)).Foreground(w.In(theme.Eye).GetForeground()).Reverse(!w.Colored).Bold(true)
	type place struct {
		at   image.Point
		text string
	}
	for _, label := range labels {
		width := ansi.StringWidth(label) + 4 // The arrow and three spaces come with the label.
		middle := (head.Min.X + head.Max.X - 1) / 2
		// left returns a label that ends before column x, and right one that starts at it.
		left := func(arrow string, x, y int) place {
			return place{image.Pt(x-width, y), " " + label + " " + arrow + " "}
		}
		right := func(arrow string, x, y int) place { return place{image.Pt(x, y), " " + arrow + " " + label + " "} }

		// The first four places are above and below the head, and the last two beside it. Those that reach to the
		// left come first, because that is where the tail is, unless the snake heads left.
		places := []place{
			left(w.Signs.Down, middle+2, head.Min.Y-1), left(w.Signs.Up, middle+2, head.Max.Y),
			right(w.Signs.Down, middle-1, head.Min.Y-1), right(w.Signs.Up, middle-1, head.Max.Y),
			left(w.Signs.Right, head.Min.X, head.Min.Y), right(w.Signs.Left, head.Max.X, head.Min.Y),
		}
		if s.Game().Snakes()[seat].Heading() == game.Left {
			places[0], places[1], places[2], places[3] = places[2], places[3], places[0], places[1]
		}
		for _, p := range places {
			if o.free(image.Rect(p.at.X, p.at.Y, p.at.X+width, p.at.Y+1)) {
				o.put(p.at, style.Render(p.text))
				return
			}
		}
	}
}

// drawCount draws the count in a box, as near the middle as there is room. If there is none, it draws nothing, as the
// caption shows the count too.
func (s *Stage) drawCount(o *overlay, count int) {
	const leastRows, frameRowsPerRow = 3, 6
	w, rows := s.window, max(leastRows, o.frame.Height()/frameRowsPerRow)
	digit := w.LargeNumber(count, 2*rows, rows, w.SnakeShades())
	margin := min(2, digit.Height()) // One line of text gets a narrower left margin than a large digit.
	style := w.Plain.Border(w.Signs.Border).BorderForeground(w.Logo.GetForeground()).Padding(0, 1, 0, margin)
	box := layout.Measure(style.Render(digit.String()))
	spare := image.Pt(o.frame.Width-box.Width, o.frame.Height()-box.Height())
	middle := image.Rect(0, 0, box.Width, box.Height()).Add(spare.Div(2))

	// Try the middle, and then ever further below and above it.
	for shift := range o.frame.Height() / 2 {
		for _, area := range [...]image.Rectangle{middle.Add(image.Pt(0, shift)), middle.Sub(image.Pt(0, shift))} {
			if o.free(area) {
				o.put(area.Min, box.Lines...)
				return
			}
		}
	}
}
