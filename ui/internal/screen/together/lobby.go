// Package together holds the screens for playing with people at other terminals: the lobby, and a room.
package together

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/match"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/remote/room"
)

// ChangedMsg tells the screen in front that the lobby or its room has changed.
type ChangedMsg struct{}

const (
	pageWidth  = 60
	ladderSize = 10
)

type lobby struct {
	window  *widget.Window
	store   *data.Client
	visitor *room.Visitor
	host    Host // It is nil for a guest.

	overview room.Overview
	stored   storedMsg
	menu     nav.Menu
	question nav.Question
}

type storedMsg struct {
	code   string
	ladder []rung
}

// rung is how a player has done against other people.
type rung struct {
	name string
	store.MatchRecord
}

// NewLobby returns the lobby. For a host, it first asks who may connect.
func NewLobby(window *widget.Window, client *data.Client, visitor *room.Visitor, host Host) nav.Screen {
	return &lobby{window: window, store: client, visitor: visitor, host: host}
}

func (l *lobby) Init() tea.Cmd {
	l.visitor.Become(room.Person{Name: l.store.PlayerName(), Store: l.store.Store})
	l.overview = l.visitor.Overview()
	return l.store.Ask(func(s store.Snapshot) tea.Msg { return storedMsg{s.InviteCode(), readLadder(s)} })
}

func readLadder(s store.Snapshot) (ladder []rung) {
	for _, p := range s.Players() {
		if record, played := s.As(p.ID).Stats().Matches[match.Guest.String()]; played {
			ladder = append(ladder, rung{p.Name, record})
		}
	}
	slices.SortStableFunc(ladder, func(a, b rung) int { return cmp.Or(b.Won-a.Won, a.Lost-b.Lost) })
	return ladder[:min(len(ladder), ladderSize)]
}

func (l *lobby) items() (items []nav.Item) {
	if l.host != nil && l.host.Line() == "" {
		return l.startItems()
	}
	w := l.window
	group := func(heading text.Message, members ...nav.Item) {
		if len(members) > 0 {
			members[0].Heading = w.Say(heading)
		}
		items = append(items, members...)
	}
	group(text.GroupRooms, append(l.roomItems(), nav.Open(w, text.OpenRoom, nav.NewRoom))...)
	group(text.GroupHere, l.peopleItems()...)
	var ladder []nav.Item
	for i, r := range l.stored.ladder {
		ladder = append(ladder, nav.Item{Label: fmt.Sprint(i+1, ". ", w.PlayerName(r.name)), Value: fmt.Sprint(r.Won, " : ", r.Lost), Choose: nav.Stay.Do})
	}
	group(text.GroupLadder, ladder...)
	if l.host != nil {
		group(text.GroupHosting, l.hostItems()...)
	}
	return items
}

func (l *lobby) roomItems() (items []nav.Item) {
	w := l.window
	for _, r := range l.overview.Rooms {
		item := nav.Item{Label: w.PlayerName(r.Name), Value: w.Say(text.PeopleCount, r.People), Detail: describeRules(w, r.Options)}
		if r.Playing {
			item.Value = w.Dotted(item.Value, w.Say(text.MatchRuns))
		}
		item.Choose = nav.Push(nav.Room{Name: r.Name}).Do
		items = append(items, item)
	}
	return items
}

func (l *lobby) peopleItems() (items []nav.Item) {
	w := l.window
	for _, person := range l.overview.People {
		item := nav.Item{Label: w.PlayerName(person.Name) + " ", Choose: nav.Stay.Do} // The space tells it from a room of that name.
		if person.Room != "" {
			item.Value = w.Say(text.InRoom, w.PlayerName(person.Room))
		}
		if person.SendAway != nil {
			item.Detail = w.Say(text.AboutGuest)
			item.Choose = func() nav.Action {
				return l.question.Confirm(w, w.Say(text.AskSendAway, w.PlayerName(person.Name)), nav.Staying(person.SendAway))
			}
		}
		items = append(items, item)
	}
	return items
}

// follow keeps the cursor on its row while others come and go.
func (l *lobby) follow() {
	before := l.items()
	label := before[min(l.menu.Cursor, len(before)-1)].Label
	l.overview = l.visitor.Overview()
	l.menu.Cursor = max(0, slices.IndexFunc(l.items(), func(it nav.Item) bool { return it.Label == label }))
}

func (l *lobby) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case ChangedMsg:
		l.follow()
	case storedMsg:
		l.stored = msg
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
	w, width := l.window, min(l.window.Width, pageWidth)
	top := append([]string{w.Heading(w.Say(text.Together.Name), width)}, l.invitation(width)...)
	return l.question.Over(w, l.menu.Page(w, top, l.items(), width))
}
