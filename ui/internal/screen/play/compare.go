package play

import (
	"bytes"
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/match"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/player/data"
	"snake/ui/internal/view/stage"
)

// A game is compared with one other run: the replay that is being raced, or else the best of its high-score table. A
// ghost is such a run, drawn on the board beside the player's snake. The run is loaded in steps, each of which ends in
// one of these messages.
type (
	// bestMsg is the first place of the game's table, and the stored ghost of a race that is continued.
	bestMsg struct {
		best  store.Result
		ghost []byte
	}
	// ghostMsg is the stored ghost, decoded. It holds nil if decoding has failed.
	ghostMsg struct{ *replay.Recording }
	// splitsMsg holds the other run's split times: how long it took to eat certain numbers of foods.
	splitsMsg stage.Splits
)

// askBest starts the comparison by reading a bestMsg. Keys wait for this first step, but not for the later ones.
func (p *play) askBest() tea.Cmd {
	own := p.match.Result()
	return p.store.Ask(func(s store.Snapshot) tea.Msg { return bestMsg{data.Best(s, own.Table), s.Ghost(own.ID)} })
}

// decodeGhost plays the ghost's whole game, which may take long, so no key waits for it.
func (p *play) decodeGhost(stored []byte) tea.Cmd {
	return p.store.Background(func() tea.Msg {
		// The error is ignored, because the game can still be played without its ghost.
		ghost, _ := replay.Read(bytes.NewReader(stored))
		return ghostMsg{ghost}
	})
}

// compare takes the next step of the comparison, if the message is one of its steps. It sets bestKnown once no step is
// left.
func (p *play) compare(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case bestMsg:
		p.stage.Best = msg.best.Score
		switch {
		// In a race the other run is the ghost, which a continued race has to decode first. In any other game it is
		// the best of the table, whose replay is loaded only if it is needed.
		case p.match.Ghost != nil:
			return p.timeSplits(p.match.Ghost)
		case msg.ghost != nil:
			return p.decodeGhost(msg.ghost)
		case (msg.best.Score > 0 && p.showsBestAsGhost()) || stage.HasSplits(msg.best.Eaten):
			return p.store.LoadReplay(msg.best)
		}
	case ghostMsg:
		if msg.Recording != nil {
			p.match.Ghost = msg.Recording
			p.stage.Race(msg.Recording)
			return p.timeSplits(msg.Recording)
		}
	case data.ReplayMsg:
		if msg.Err != nil {
			break // The error is ignored, because the game can be played without the comparison.
		}
		switch {
		case !p.showsBestAsGhost(): // The replay is needed only for its splits.
		case strings.EqualFold(msg.Recording.Credit().Player, p.store.PlayerName()):
			p.stage.SetGhost(msg.Recording)
		default:
			p.stage.Race(msg.Recording) // Unlike SetGhost, Race shows whose ghost it is.
		}
		return p.timeSplits(msg.Recording)
	case splitsMsg:
		p.stage.CompareWith(stage.Splits(msg))
	default:
		return nil
	}
	p.bestKnown = true
	return nil
}

// showsBestAsGhost reports whether the table's best game runs along as a ghost. That makes sense only if both games
// have the same seed.
func (p *play) showsBestAsGhost() bool {
	return p.settings.Ghost && store.TableOf(p.Game().Config()).Seeded
}

// timeSplits works out the splits of the other run in the background, if it is long enough to have any. If it is not,
// the comparison is complete, and timeSplits sets bestKnown.
func (p *play) timeSplits(other *replay.Recording) tea.Cmd {
	p.bestKnown = !stage.HasSplits(other.Game().Eaten())
	if p.bestKnown {
		return nil
	}
	player := other.Player()
	return p.store.Background(func() tea.Msg { return splitsMsg(stage.SplitsOf(player)) })
}

// raceTitle says who has won the race.
func (o *gameOver) raceTitle() string {
	switch w := o.window; o.Match.RaceLead() {
	case +1:
		return w.Prize.Render(w.Signs.Star + " " + w.Say(text.RaceWon) + " " + w.Signs.Star)
	case -1:
		return w.Danger.Render(w.Say(text.RaceLost, cmp.Or(stage.PlayerOf(w, o.Match.Ghost), w.Say(text.TheGhost))))
	default:
		return w.Accent.Render(w.Say(text.RaceTied))
	}
}

// raceResult returns the line with the points of both sides of a race.
func (o *gameOver) raceResult() string {
	return o.window.Say(text.RaceResult, match.RacePoints(o.Game()), match.RacePoints(o.Match.Ghost.Game()))
}
