package app

import (
	"time"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/term/link"
)

// Remote is the server's side of the session of a guest, who plays over SSH.
type Remote interface {
	link.Link
	// SetUnattended lifts the limit on the time without a key press, or puts it back.
	SetUnattended(unattended bool)
	// SetLanguage chooses the language of what the server says when the visit ends.
	SetLanguage(text.Language)
}

// updateRemote tells the server what the screen in front needs of it.
func (a *Model) updateRemote() {
	if a.remote == nil {
		return
	}
	live, canBeLive := a.Front().Screen.(nav.Live)
	a.remote.SetLive(canBeLive && live.IsLive())
	_, unattended := a.Front().Screen.(nav.Unattended)
	a.remote.SetUnattended(unattended)
	a.remote.SetLanguage(a.Window.Language)
}

// codeReminderTime is how long a new guest's personal code stays under the menus. After that it is in their settings.
const codeReminderTime = 2 * time.Minute

// codeReminder is a personal code that a guest has just been given.
type codeReminder struct {
	code  string // The code is "" for everybody else.
	until time.Time
}

// codeReminderLine returns the line that shows a new personal code, or "". The line is never shown over a game or on
// the big screen.
func (a *Model) codeReminderLine() string {
	_, unattended := a.Front().Screen.(nav.Unattended)
	if a.newCode.code == "" || unattended || a.Front().ShowsGame || a.Clock.Now().After(a.newCode.until) {
		return ""
	}
	w := a.Window
	line := w.Say(text.NewCodeReminder, a.newCode.code)
	if longer := w.Dotted(line, w.Say(text.NewCodeAdvice)); ansi.StringWidth(longer) <= w.Width {
		line = longer
	}
	return w.Prize.Render(line)
}
