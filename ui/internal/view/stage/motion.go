package stage

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/board"
)

// shortestFrame limits the glide to 60 frames a second.
const shortestFrame = time.Second / 60

// glide is how far the snakes are on their way to the next move.
//
// At the moment of a move the tip of a head is in the middle of its new cell, and by the next move
// it has reached the middle of the following one. So the picture never lags behind the rules.
type glide struct {
	// underWay is true if the snakes have just made a move, and are not starting from a standstill.
	underWay bool
	// frame is the current one of the frames that the move is divided into. Both are 0 while the snakes stand still.
	frame, frames int
	// next and ghostNext hold the turns that will be taken in the next move, as far as they are known.
	next      [theme.Skins]game.Direction
	ghostNext game.Direction
}

// Animate advances the glide and the effects to the present, and returns the command that asks for the next frame. A
// screen calls it after each message. moving is true if the snakes will move at the clock's next tick.
func (s *Stage) Animate(moving bool) tea.Cmd {
	now, smooth := s.clock.Now(), s.settings.Motion == prefs.Smooth && s.clock.HasTime()
	due := s.effects.update(now, smooth, moving)
	s.glide = glide{underWay: s.glide.underWay}
	if g := s.Game(); moving && smooth && g.Status() == game.Playing && !g.BetweenRounds() {
		due = earlier(due, s.advanceGlide(now))
	}
	return s.clock.Frame(due)
}

// advanceGlide sets the frame of the glide from the clock. It returns when the next frame is due, or the zero time if
// the next move comes first.
func (s *Stage) advanceGlide(now time.Time) time.Time {
	for i := range s.Game().Snakes() {
		s.glide.next[i] = s.source.Next(i)
	}
	if s.ghost != nil {
		s.glide.ghostNext = s.ghost.Next(0)
	}

	// A move has one frame for each step that the form can show, as far as the frame rate allows.
	start, interval := s.clock.Span()
	frames := max(1, min(s.form().Steps(s.window.Look), int(interval/shortestFrame)))
	if s.MaxGlideFrames > 0 {
		frames = min(frames, s.MaxGlideFrames)
	}
	step := max(1, interval/time.Duration(frames))
	frame := min(max(int(now.Sub(start)/step), 0), frames-1)
	s.glide.frame, s.glide.frames = frame, frames
	if frame == frames-1 {
		return time.Time{}
	}
	return start.Add(step * time.Duration(frame+1))
}

// pose returns the pose of snake i, in a form whose cells have the given number of steps. With byKey, a queued turn
// swings the tip of the head round at once, so that the player sees that the key has been accepted. A head never glides
// into what would kill it.
func (gl glide) pose(g *game.Game, i, steps int, byKey bool) board.Pose {
	snake := g.Snakes()[i]
	pose, turns := board.Pose{Next: snake.Heading()}, false
	if next := gl.next[i]; next != game.Straight && next != pose.Next && g.Allows(i, next) {
		pose.Next, turns = next, true
	}
	if gl.frames <= 1 {
		return pose
	}

	// gone is how many steps of the move have passed. The head starts half a cell back, so that its tip lies in the
	// middle of its cell at the moment of the move.
	gone := gl.frame * steps / gl.frames
	pose.Head = gone - steps/2
	switch {
	case turns && byKey:
		// Push the tip at least one step into the turn, if the cell has enough steps for that.
		pose.Head = max(pose.Head, min(1, steps-2))
	case !gl.underWay:
		// A snake that starts from a standstill is wholly in its cell already.
		pose.Head = max(pose.Head, 0)
	}

	// The tail stays in place if the next move makes the snake grow or crash.
	switch outcome := g.Probe(i, snake.Head(), pose.Next); {
	case outcome.Fatal:
		pose.Head = min(pose.Head, 0)
	case !outcome.Grows:
		pose.Tail = gone
	}
	return pose
}

// earlier returns the earlier of two times, where the zero time means never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// SceneAt sets the glide to one of the frames between two moves, and returns the board at that frame, with the given
// number of steps to a cell. It lets an exported image glide without a clock.
func (s *Stage) SceneAt(frame, frames, steps int) board.Scene {
	s.glide.frame, s.glide.frames = frame, frames
	for i := range s.Game().Snakes() {
		s.glide.next[i] = s.source.Next(i)
	}
	return s.scene(steps, false)
}
