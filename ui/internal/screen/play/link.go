package play

import (
	"time"

	"snake/ui/internal/nav"
)

// IsLive makes the screen a [nav.Live]. It reports false only while the snake waits for a key, and the player has been
// heard from since the last move.
func (p *play) IsLive() bool { return p.phase != ready || !p.match.Confirmed() }

// finishIfConfirmed scores a game that has ended. A guest (a player over SSH) may have crashed only because the network
// was silent, so their game waits on its last frame until their connection has answered a probe.
func (p *play) finishIfConfirmed() nav.Action {
	if p.match.Confirmed() {
		return finish(p.match, p.stage)
	}
	p.clock.Stop()
	p.match.Link.Probe()
	return nav.Stay
}

// pauseForSilence undoes the moves that were made since the guest was last heard, and pauses, which saves the game.
func (p *play) pauseForSilence(since time.Time) nav.Action {
	if !p.IsLive() {
		return nav.Stay
	}
	earlier := p.match.Rewound(since)
	// The screen is rebuilt around the rewound match. In the phase counting, it resumes with a countdown.
	*p = *newPlay(p.window, p.clock, p.store, p.settings, p.sound, earlier)
	p.phase, p.lesson = counting, ""
	return p.pause()
}
