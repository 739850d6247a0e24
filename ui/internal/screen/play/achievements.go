package play

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/player/achievement"
)

// noticeTime is how long a new achievement is shown.
const noticeTime = 3 * time.Second

// notices shows the achievements that a game earns, one after another, in the top border of the board.
type notices struct {
	// begun counts the achievements that have been shown or are showing.
	begun int
	// shown is the current notice, or "".
	shown string
	until time.Time
}

// readProgress reads the player's progress toward the achievements, in the background, so that no key waits for it.
func (p *play) readProgress() tea.Cmd {
	if p.store.PlayerName() == "" {
		return nil // A trial in the editor is nobody's game.
	}
	return p.store.LoadProgress()
}

// followProgress reads the progress again after a level is cleared, because stars are known only to the store.
func (p *play) followProgress(events game.Events) tea.Cmd {
	if events.Has(game.Cleared) {
		return p.readProgress()
	}
	return nil
}

// announceAchievements applies any new progress in msg, and moves on to the next notice when one has had its time. It
// runs after every message, and so needs no timer of its own.
func (p *play) announceAchievements(msg tea.Msg) {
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

// earned returns one line that sums up the game's achievements, or none.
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
