package together

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// Host starts and stops the server of this process. Start and Stop belong in commands.
type Host interface {
	Start(network bool) error
	Stop()
	// Line returns what a guest types, or "" while nothing listens.
	Line() string
	// Fingerprint returns that of the host key, which ssh shows a guest on the first visit, or "" while nothing listens.
	Fingerprint() string
}

// hostedMsg tells that the server has started or stopped.
type hostedMsg struct{ err error }

func (l *lobby) startItems() []nav.Item {
	start := func(network bool) func() nav.Action {
		return nav.Awaiting(l.store, func() tea.Msg { return hostedMsg{l.host.Start(network)} })
	}
	return []nav.Item{nav.Row(l.window, text.HostHere, start(false)), nav.Row(l.window, text.HostNetwork, start(true))}
}

func (l *lobby) hostItems() []nav.Item {
	w := l.window
	stop := nav.Awaiting(l.store, func() tea.Msg {
		l.host.Stop()
		return hostedMsg{}
	})
	invitation := l.host.Line() + "\n" + w.Say(text.AskInviteCode) + l.stored.code
	return []nav.Item{
		nav.Row(w, text.CopyInvite, nav.Push(nav.Copy{Text: invitation}).Do),
		nav.Row(w, text.ChangeCode, func() nav.Action {
			l.store.NewInviteCode()
			return nav.Run(l.Init())
		}),
		nav.Row(w, text.StopHosting, func() nav.Action { return l.question.Confirm(w, w.Say(text.AskToStop), stop) }),
	}
}

// invitation returns what only the host sees above the menu.
func (l *lobby) invitation(width int) []string {
	switch w := l.window; {
	case l.host == nil:
		return nil
	case l.host.Line() == "":
		return widget.Wrap(w.Say(text.WhoMayCome), width)
	default:
		return []string{
			w.Spread(w.Say(text.FriendsType), w.Prize.Render(l.host.Line()), width),
			w.Spread(w.Say(text.InviteCode), w.Prize.Render(w.Quote(l.stored.code)), width),
		}
	}
}
