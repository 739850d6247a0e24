package together

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/standings"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/presence"
)

// pageWidth is the width of the lobby, and of a room between matches.
const pageWidth = 60

// lobby is the screen behind the menu row "Play together". Its rows are in lobby_rows.go, and the host's part in
// hosting.go.
type lobby struct {
	window  *widget.Window
	store   *data.Client
	visitor *room.Visitor
	host    Host // host is nil for a guest.

	company    presence.Company
	standings  []standings.Row
	inviteCode string

	menu     nav.Menu
	question nav.Question
}

// inviteCodeMsg is the invite code as the data file has it.
type inviteCodeMsg string

// NewLobby returns the lobby. For a host, it first asks who may connect.
func NewLobby(window *widget.Window, client *data.Client, visitor *room.Visitor, host Host) nav.Screen {
	return &lobby{window: window, store: client, visitor: visitor, host: host}
}

func (l *lobby) Init() tea.Cmd {
	l.follow()
	if l.host == nil {
		return refresh(l.store, l.visitor)
	}
	if l.isClosed() {
		return nil
	}
	watchCode := l.store.Watch(func(s store.Snapshot) tea.Msg { return inviteCodeMsg(s.InviteCode()) })
	return tea.Batch(refresh(l.store, l.visitor), watchCode)
}

// refresh returns the command that brings the standings up to date for a screen that has just opened.
func refresh(client *data.Client, visitor *room.Visitor) tea.Cmd {
	return client.Background(func() tea.Msg {
		visitor.Refresh()
		return presence.ChangedMsg{}
	})
}

// follow reads the lobby again, and keeps the cursor on its row while others come and go.
// For somebody who was alone and has not moved it, the cursor goes to the row that starts a match.
func (l *lobby) follow() {
	before := l.rows()
	wanted := before[min(l.menu.Cursor, len(before)-1)].id
	wasWaiting := l.company.People != nil && l.company.IsAlone() && l.menu.Cursor == 0

	l.company, l.standings = presence.Read(l.visitor), l.visitor.Standings()
	if wasWaiting && !l.company.IsAlone() {
		wanted = rowID{kind: quickMatchRow}
	}
	after := l.rows()
	if i := slices.IndexFunc(after, func(r row) bool { return r.id == wanted }); i >= 0 {
		l.menu.Cursor = i
	}
	l.menu.Cursor = min(l.menu.Cursor, len(after)-1)
}

func (l *lobby) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case presence.ChangedMsg:
		l.follow()
		return nav.Stay, nil
	case inviteCodeMsg:
		l.inviteCode = string(msg)
	case hostedMsg:
		if msg.err != nil {
			return nav.Push(nav.Notice{Title: text.CannotHost, Details: msg.err.Error()}), nil
		}
		l.menu = nav.Menu{}
		return nav.Stay, l.Init()
	}

	switch {
	case l.question.IsOpen():
		return l.question.Update(msg), nil
	case keymap.Pressed(msg).Is(keymap.Back):
		return nav.Pop, nil
	}
	return l.menu.Update(msg, l.items()), nil
}

func (l *lobby) View() widget.Page {
	w := l.window
	width := min(w.Width, pageWidth)
	top := append([]string{w.Heading(w.Say(text.Together.Name), width)}, l.invitation(width)...)
	if !l.isClosed() {
		top = append(top, l.company.Line(w, width)) // The line is kept when it is empty, so that the rows do not jump.
	}
	return l.question.Over(w, l.menu.Page(w, top, l.items(), width))
}
