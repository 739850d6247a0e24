package play

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/player/achievement"
)

const noticeTime = 3 * time.Second

// notices names each achievement in turn in the board's frame, where it hides nothing.
type notices struct {
	begun int // So many of the game's achievements have had their turn.
	shown string
	until time.Time
}

// readProgress holds up no key. It runs at the start, and when the store has learnt something that the game does not tell.
func (p *play) readProgress() tea.Cmd {
	if p.store.PlayerName() == "" {
		return nil // A trial in the editor is nobody's game.
	}
	return p.store.LoadProgress()
}

func (p *play) followProgress(events game.Events) tea.Cmd {
	if events.Has(game.Cleared) {
		return p.readProgress()
	}
	return nil
}

// announce runs after every message. A notice ends with a frame that comes anyway.
func (p *play) announce(msg tea.Msg) {
	watcher, n, now := &p.match.Achievements, &p.notices, p.clock.Now()
	if progress, ok := msg.(achievement.Progress); ok {
		watcher.Update(progress)
	}
	if now.Before(n.until) {
		return
	}
	n.shown = ""
	if n.begun < len(watcher.Earned) {
		n.shown, n.until = p.window.Signs.Star+" "+p.window.Say(watcher.Earned[n.begun].Name), now.Add(noticeTime)
		n.begun++
	}
}

// earned sums up the game's achievements, in one line or none.
func (o *gameOver) earned() []string {
	w, earned := o.window, o.Match.Achievements.Earned
	if len(earned) == 0 {
		return nil
	}
	line := w.Say(text.Earned, w.Say(earned[0].Name))
	if len(earned) > 1 {
		line = w.Say(text.EarnedMany, len(earned))
	}
	return []string{w.Prize.Render(w.Signs.Star + " " + line)}
}
