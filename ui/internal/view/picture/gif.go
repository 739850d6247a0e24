package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"

	"snake/game"
)

const (
	// An animation takes longest at most. Of that, the last position stays for rest.
	longest, rest = 30 * time.Second, 3 * time.Second
	// A game that is too long has this much of its end at the real pace, and a frame every fastFrame before.
	realEnd, fastFrame = 5 * time.Second, 80 * time.Millisecond
	// glideFrame is the least time for a frame of a glide.
	glideFrame = 50 * time.Millisecond
	// tick is the unit of a GIF's delays.
	tick = 10 * time.Millisecond
)

// animation keeps of each frame only what differs from the one before.
type animation struct {
	gif.GIF
	shown   []uint8
	palette color.Palette // Its last colour is clear.
	length  time.Duration
}

// GIF returns the whole game, and tells its progress in percent.
func (s *Subject) GIF(progress func(percent int)) []byte {
	a := animation{palette: append(slices.Clip(s.canvas.Palette), color.Transparent)}
	duration := min(s.recording.Game().Elapsed()+rest, longest)
	add := func(frame, frames int, stays time.Duration) {
		s.draw(frame, frames)
		a.add(s.canvas, stays)
		progress(min(99, int(100*a.length/duration)))
	}
	const fastFrames = int((longest - rest - realEnd) / fastFrame)
	start := s.realPaceFrom()
	for i := range min(fastFrames, start) {
		s.seek(start * i / min(fastFrames, start))
		add(0, 0, fastFrame)
	}
	for s.seek(start); s.player.Game().Moves() < s.player.Len(); s.stage.Step() {
		g := s.player.Game()
		frames := max(1, int(g.Interval()/glideFrame))
		if g.BetweenRounds() || g.Status() != game.Playing {
			frames = 1
		}
		for frame := range frames {
			add(frame, frames, g.Interval()/time.Duration(frames))
		}
	}
	s.stage.Rest()
	add(0, 0, max(tick, min(rest, longest-a.length)))
	var file bytes.Buffer
	a.Config = image.Config{ColorModel: a.palette, Width: s.canvas.Rect.Dx(), Height: s.canvas.Rect.Dy()}
	_ = gif.EncodeAll(&file, &a.GIF) // A buffer takes every write.
	progress(100)
	return file.Bytes()
}

// realPaceFrom returns the first move that is shown at its real pace.
func (s *Subject) realPaceFrom() int {
	whole := s.recording.Game().Elapsed()
	if whole <= longest-rest {
		return 0
	}
	// No move takes less time than one at the highest speed.
	s.seek(s.player.Len() - int(realEnd/game.Interval(game.MaxSpeed)))
	for whole-s.player.Game().Elapsed() > realEnd {
		s.player.Step()
	}
	return s.player.Game().Moves()
}

func (a *animation) add(canvas *image.Paletted, stays time.Duration) {
	frame := image.NewPaletted(canvas.Rect, a.palette)
	for i, c := range canvas.Pix {
		if a.shown != nil && c == a.shown[i] {
			c = uint8(len(a.palette) - 1)
		}
		frame.Pix[i] = c
	}
	a.shown = append(a.shown[:0], canvas.Pix...)
	// Counting from the whole length keeps the rounding of delays from adding up.
	a.Image, a.Delay = append(a.Image, frame), append(a.Delay, int((a.length+stays)/tick-a.length/tick))
	a.length += stays
}
