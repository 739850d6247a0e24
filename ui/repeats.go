package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
)

// repeatFilter keeps the repeats of a held key from a [nav.Guarded] screen, and from the screen that the key leads to.
type repeatFilter struct {
	keymap.Repeats
	guarding bool      // The key that is down has met such a screen.
	doubtful tea.Msg   // This key waits until it is known to be no repeat.
	since    time.Time // This is when it came.
}

// pressedAgainMsg tells that no repeat has followed the doubtful key of that time.
type pressedAgainMsg time.Time

var keyErase = keymap.Bind("backspace", "delete")

// filterKey hands on a key, drops it, or lets it wait.
func (a *app) filterKey(msg tea.Msg, pressed keymap.Press) tea.Cmd {
	f, now := &a.repeats, a.clock.Now()
	stroke := f.Note(pressed, now)
	if stroke == keymap.Repeated {
		f.doubtful = nil
	}
	earlier := a.releaseDoubtful()
	_, guarded := a.front().Screen.(nav.Guarded)
	f.guarding = guarded || f.guarding && stroke != keymap.Fresh
	switch {
	case !f.guarding || stroke == keymap.Fresh || pressed.Is(keyErase):
		return tea.Batch(earlier, a.handOn(msg))
	case stroke == keymap.Doubtful:
		f.doubtful, f.since = msg, now
		return tea.Batch(earlier, a.clock.Timer(now.Add(keymap.RepeatWait), pressedAgainMsg(now)))
	}
	return nil
}

func (a *app) releaseDoubtful() tea.Cmd {
	msg := a.repeats.doubtful
	if a.repeats.doubtful = nil; msg == nil {
		return nil
	}
	return a.handOn(msg)
}
