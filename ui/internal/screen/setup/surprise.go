package setup

import (
	"math/rand/v2"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/stage"
)

// mostSurpriseTwists limits a surprise to what a player can take in at a glance.
const mostSurpriseTwists = 3

// surpriseModes are the paced modes for one player, with classic twice as likely as another.
var surpriseModes = []game.Mode{game.Classic, game.Classic, game.Arcade, game.Timed}

// surprise replaces the draft (the game that is being set up) with a random game that has other twists. It leaves the
// board, the food and the speed, which are the player's settings.
func (s *screen) surprise() nav.Action {
	rng := rand.New(rand.NewPCG(s.list.Seed(), 0))
	before := s.settings.Draft
	s.change(func(r *prefs.RememberedGame) {
		for r.Twists == before.Twists {
			*r = s.randomGame(rng)
		}
	})
	s.surprised = true
	return nav.Stay
}

// randomGame returns a random game. One in three has a level, if that fits the window.
func (s *screen) randomGame(rng *rand.Rand) prefs.RememberedGame {
	drawn := prefs.RememberedGame{Mode: surpriseModes[rng.IntN(len(surpriseModes))]}
	twists := game.AllTwists()
	for _, i := range rng.Perm(len(twists))[:1+rng.IntN(mostSurpriseTwists)] {
		drawn.Twists |= game.TwistsOf(twists[i])
	}
	// Only the first half of the campaign is open enough for any twist.
	levels := level.Campaign()
	if l := levels[rng.IntN(len(levels)/2)]; rng.IntN(3) == 0 {
		if _, fits := (stage.Board{Size: l.Size, Things: true}).Form(s.window); fits {
			drawn.Level = prefs.RefTo(l)
		}
	}
	return drawn
}
