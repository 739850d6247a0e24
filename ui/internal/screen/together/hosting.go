package together

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// Address is how guests reach the server. Its methods return "" while nothing listens.
type Address interface {
	// Line returns the ssh command that a guest types.
	Line() string
	// Fingerprint returns the fingerprint of the host key, which ssh shows a guest on the first visit.
	Fingerprint() string
}

// Host starts and stops the server of this process. Start and Stop may take a while, so they belong in commands.
type Host interface {
	Address
	// Start listens on every network interface if network is true, and otherwise only for this computer.
	Start(network bool) error
	Stop()
}

// hostedMsg reports that the server has started or stopped, or why it could not start.
type hostedMsg struct{ err error }

// isClosed reports whether this is the host's lobby, and the server has yet to be started.
func (l *lobby) isClosed() bool { return l.host != nil && l.host.Line() == "" }

// startItems returns the answers to the question of who may connect.
func (l *lobby) startItems() []nav.Item {
	start := func(network bool) func() nav.Action {
		return nav.Awaiting(l.store, func() tea.Msg { return hostedMsg{l.host.Start(network)} })
	}
	return []nav.Item{nav.Row(l.window, text.HostHere, start(false)), nav.Row(l.window, text.HostNetwork, start(true))}
}

// hostItems returns what the host can do while the server runs.
func (l *lobby) hostItems() []nav.Item {
	w := l.window
	invitation := strings.Join([]string{
		l.host.Line(),
		w.Say(text.InviteCode) + ": " + l.inviteCode,
		w.Say(text.HostKey) + ": " + l.host.Fingerprint(),
	}, "\n")
	changeCode := func() nav.Action {
		l.inviteCode = l.store.NewInviteCode()
		return nav.Stay
	}
	stop := nav.Awaiting(l.store, func() tea.Msg {
		l.host.Stop()
		return hostedMsg{}
	})
	return []nav.Item{
		nav.Row(w, text.CopyInvite, nav.Push(nav.Copy{Text: invitation}).Do),
		nav.Row(w, text.ChangeCode, changeCode),
		nav.Row(w, text.StopHosting, func() nav.Action { return l.question.Confirm(w, w.Say(text.AskToStop), stop) }),
	}
}

// invitation returns the lines that only the host sees above the menu.
func (l *lobby) invitation(width int) []string {
	w := l.window
	switch {
	case l.host == nil:
		return nil
	case l.isClosed():
		return widget.Wrap(w.Say(text.WhoMayCome), width)
	}
	lines := []string{
		w.Spread(w.Say(text.FriendsType), w.Prize.Render(l.host.Line()), width),
		w.Spread(w.Say(text.InviteCode), w.Prize.Render(w.Sanitize(l.inviteCode)), width),
	}

	label, fingerprint := w.Say(text.HostKey), l.host.Fingerprint()
	if ansi.StringWidth(label+" "+fingerprint) <= width {
		return append(lines, w.Spread(label, fingerprint, width))
	}
	return append(lines, strings.Split(ansi.Hardwrap(label+" "+fingerprint, width, true), "\n")...)
}
