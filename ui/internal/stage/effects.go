package stage

import (
	"time"

	"snake/game"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// How long each effect shows.
const (
	chewFor = 200 * time.Millisecond
	gainFor = 800 * time.Millisecond
	newsFor = 1500 * time.Millisecond
)

// effects are the brief responses to what happens. They last a number of moves
// and lie on the head, the frame and the panel, so they need no timer, hide
// nothing and hold up no key.
type effects struct {
	gained                          int
	headline                        string
	chewUntil, gainUntil, newsUntil int // These are move numbers.
}

func (f *effects) note(w *widget.Window, g *game.Game, events game.Events, scoreBefore, best int) {
	until := func(d time.Duration) int { return g.Moves() + max(1, int(d/game.Interval(g.Speed()))) }
	if g.Score() == scoreBefore {
		return
	}
	f.gained, f.chewUntil, f.gainUntil = g.Score()-scoreBefore, until(chewFor), until(gainFor)
	switch {
	case best > 0 && scoreBefore <= best && g.Score() > best:
		f.headline, f.newsUntil = w.Say(text.NewBest), until(newsFor)
	case events.Has(game.AteBonus):
		f.headline, f.newsUntil = w.Say(text.BonusTaken, f.gained), until(newsFor)
	}
}

// lasts reports whether an effect still shows. None outlasts the game, or it would stay for good.
func lasts(until int, g *game.Game) bool { return g.Moves() < until && g.Status() == game.Playing }

func (f *effects) chewing(g *game.Game) bool { return lasts(f.chewUntil, g) }

// gain returns the points that have just been won, or 0.
func (f *effects) gain(g *game.Game) int {
	if lasts(f.gainUntil, g) {
		return f.gained
	}
	return 0
}

func (f *effects) news(g *game.Game) string {
	if lasts(f.newsUntil, g) {
		return f.headline
	}
	return ""
}
