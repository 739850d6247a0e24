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

// An animation has up to three parts: a time-lapse, moves at their real pace, and a rest on the last position.
// A game that is short enough has no time-lapse.
const (
	// maxDuration limits the whole animation.
	maxDuration = 30 * time.Second
	// finalRest is how long the last position is shown before the animation loops.
	finalRest = 3 * time.Second
	// realPaceEnding is how much of a long game is shown at its real pace.
	realPaceEnding = 5 * time.Second
	// timeLapseFrame is how long each frame of the time-lapse is shown.
	timeLapseFrame = 80 * time.Millisecond
	// maxTimeLapseFrames fills the time that the other two parts leave.
	maxTimeLapseFrames = int((maxDuration - finalRest - realPaceEnding) / timeLapseFrame)
	// glideFrame is the shortest time for a frame between two moves.
	glideFrame = 50 * time.Millisecond
	// delayUnit is the unit in which a GIF file stores the delay of a frame.
	delayUnit = 10 * time.Millisecond
)

// GIF returns the whole game as an animation of at most 30 seconds. It calls progress with the percentage done.
func (s *Subject) GIF(progress func(percent int)) []byte {
	firstRealMove, realPaceTime := s.realPacePart()
	timeLapseFrames := min(maxTimeLapseFrames, firstRealMove)
	duration := time.Duration(timeLapseFrames)*timeLapseFrame + realPaceTime + finalRest

	a := animation{palette: append(slices.Clip(s.canvas.Palette), color.Transparent)}
	addFrame := func(frame, frames int, delay time.Duration) {
		s.draw(frame, frames)
		a.add(s.canvas, delay)
		progress(min(99, int(100*a.duration/duration)))
	}

	for i := range timeLapseFrames {
		s.seek(firstRealMove * i / timeLapseFrames)
		addFrame(0, 0, timeLapseFrame)
	}

	s.seek(firstRealMove)
	for s.player.Game().Moves() < s.player.Len() {
		g := s.player.Game()
		frames := max(1, int(g.Interval()/glideFrame))
		if g.BetweenRounds() || g.Status() != game.Playing {
			frames = 1 // Nothing glides.
		}
		for frame := range frames {
			addFrame(frame, frames, g.Interval()/time.Duration(frames))
		}
		s.stage.Step()
	}

	s.stage.StopAnimation()
	addFrame(0, 0, finalRest)

	var file bytes.Buffer
	a.Config = image.Config{ColorModel: a.palette, Width: s.canvas.Rect.Dx(), Height: s.canvas.Rect.Dy()}
	_ = gif.EncodeAll(&file, &a.GIF) // The error is ignored, because writing to a buffer cannot fail.
	progress(100)
	return file.Bytes()
}

// realPacePart returns the first move that is shown at its real pace, and how long the moves from there on take. It
// leaves the player at the end of the game. It adds up the intervals of the moves, because the game's own clock stands
// still in step mode.
func (s *Subject) realPacePart() (firstMove int, duration time.Duration) {
	// Even at the highest speed, no earlier move can be in this part.
	mostMoves := int(maxDuration / game.Interval(game.MaxSpeed))
	firstMove = max(0, s.player.Len()-mostMoves)

	var intervals []time.Duration
	s.seek(firstMove)
	for s.player.Game().Moves() < s.player.Len() {
		interval := s.player.Game().Interval()
		intervals = append(intervals, interval)
		duration += interval
		s.player.Step()
	}
	if duration <= maxDuration-finalRest {
		return firstMove, duration
	}
	for duration > realPaceEnding {
		duration -= intervals[0]
		intervals = intervals[1:]
		firstMove++
	}
	return firstMove, duration
}

// animation collects the frames of a GIF. Each frame holds only the rectangle that differs from the frame before.
type animation struct {
	gif.GIF
	shown    []uint8       // shown holds the pixels that a viewer sees after the last frame.
	palette  color.Palette // palette is the canvas's palette, followed by a transparent colour.
	duration time.Duration // duration is the sum of the delays so far.
}

// add appends the canvas as a frame that is shown for delay.
func (a *animation) add(canvas *image.Paletted, delay time.Duration) {
	transparent := uint8(len(a.palette) - 1)
	frame := image.NewPaletted(a.changedArea(canvas), a.palette)
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			i := canvas.PixOffset(x, y)
			pixel := canvas.Pix[i]
			if a.shown != nil && pixel == a.shown[i] {
				pixel = transparent // Runs of transparent pixels compress well.
			}
			frame.SetColorIndex(x, y, pixel)
		}
	}
	a.shown = append(a.shown[:0], canvas.Pix...)

	// Rounding the running total, and not each delay, keeps the rounding errors from adding up.
	start, end := a.duration/delayUnit, (a.duration+delay)/delayUnit
	a.Image = append(a.Image, frame)
	a.Delay = append(a.Delay, int(end-start))
	a.duration += delay
}

// changedArea returns the smallest rectangle around the pixels that differ from the last frame.
func (a *animation) changedArea(canvas *image.Paletted) image.Rectangle {
	if a.shown == nil {
		return canvas.Rect
	}
	var area image.Rectangle
	for i, pixel := range canvas.Pix {
		if pixel != a.shown[i] {
			x, y := i%canvas.Stride, i/canvas.Stride
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1) // A frame needs at least one pixel.
	}
	return area
}
