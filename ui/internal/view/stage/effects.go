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

// effects are the brief responses to what happens. The small ones lie on the
// head, the frame and the panel, so they hide nothing.
type effects struct {
	flash    brief[bool]
	gain     brief[int]
	headline brief[string]
	moment   moment
}

// brief is a value that shows until a deadline.
type brief[T any] struct {
	value T
	until time.Time
}

// update drops the value when its time has come, and returns the deadline that remains.
func (b *brief[T]) update(now time.Time) time.Time {
	if !now.Before(b.until) {
		*b = brief[T]{}
	}
	return b.until
}

// note starts the effects of the move that has just been made.
func (f *effects) note(w *widget.Window, g *game.Game, events game.Events, scoreBefore, best int, now time.Time) {
	if g.BetweenRounds() || g.Status() != game.Playing {
		*f = effects{moment: endingMoment(g, now)}
		return
	}
	gain := g.Score() - scoreBefore
	if gain == 0 || len(g.Snakes()) > 1 {
		return
	}
	f.flash, f.gain = brief[bool]{gain > 0, now.Add(flashTime)}, brief[int]{gain, now.Add(gainTime)}
	switch {
	case best > 0 && scoreBefore <= best && g.Score() > best:
		f.headline = brief[string]{w.Say(text.NewBest), now.Add(headlineTime)}
		f.moment = moment{start: now, length: sweepTime, winner: true}
	case events.Has(game.AteBonus):
		f.headline = brief[string]{w.Say(text.BonusTaken, gain), now.Add(headlineTime)}
	}
}

// update returns when the effects next need a frame. While the snake moves, the small ones end with a frame that comes anyway.
func (f *effects) update(now time.Time, smooth, moving bool) time.Time {
	due := earlier(f.flash.update(now), earlier(f.gain.update(now), f.headline.update(now)))
	if momentDue := f.moment.update(now, smooth); !moving {
		return earlier(due, momentDue)
	}
	return time.Time{}
}
