package stage

import (
	"time"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
)

// How long each effect shows.
const (
	flashTime    = 200 * time.Millisecond
	gainTime     = 800 * time.Millisecond
	headlineTime = 1500 * time.Millisecond
)

// effects holds the short responses to what happens in a game. Apart from the animation they are drawn on the head, the
// border and the panel, so they hide nothing that the player needs to see.
type effects struct {
	// flash lights up the head that has just eaten.
	flash expiring[bool]
	// gain is the points just won or lost, which the panel shows beside the score.
	gain expiring[int]
	// headline is shown in the top border.
	headline  expiring[string]
	animation animation
}

// expiring is a value that is reset to zero at a deadline.
type expiring[T any] struct {
	value T
	until time.Time
}

// update resets the value if its deadline has passed. It returns the deadline, or the zero time if there is none.
func (b *expiring[T]) update(now time.Time) time.Time {
	if !now.Before(b.until) {
		*b = expiring[T]{}
	}
	return b.until
}

// start starts the effects of the move that has just been made. best is the score to beat.
func (f *effects) start(w *widget.Window, g *game.Game, events game.Events, scoreBefore, best int, now time.Time) {
	// The end of a round or a game replaces every other effect.
	if g.BetweenRounds() || g.Status() != game.Playing {
		*f = effects{animation: endingAnimation(g, now)}
		return
	}

	// The other effects are about points, which only a lone snake shows.
	gain := g.Score() - scoreBefore
	if gain == 0 || len(g.Snakes()) > 1 {
		return
	}
	f.flash = expiring[bool]{gain > 0, now.Add(flashTime)}
	f.gain = expiring[int]{gain, now.Add(gainTime)}
	switch {
	case best > 0 && scoreBefore <= best && g.Score() > best:
		f.headline = expiring[string]{w.Say(text.NewBest), now.Add(headlineTime)}
		f.animation = animation{start: now, length: sweepTime, winner: true}
	case events.Has(game.AteBonus):
		f.headline = expiring[string]{w.Say(text.BonusTaken, gain), now.Add(headlineTime)}
	}
}

// update ends the effects whose time is up, and returns when the next frame is needed. While the snakes are moving it
// asks for none, because each move draws a frame anyway.
func (f *effects) update(now time.Time, smooth, moving bool) time.Time {
	due := earlier(f.flash.update(now), earlier(f.gain.update(now), f.headline.update(now)))
	due = earlier(due, f.animation.update(now, smooth))
	if moving {
		return time.Time{}
	}
	return due
}
