// Package players is where players are switched, added, renamed, merged and removed.
package players

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

const (
	listWidth = 48
	numbered  = 9 // So many players have a digit as their key.
)

type player struct {
	name  string
	games int
}

type playersMsg []player

type screen struct {
	window *widget.Window
	store  *data.Client
	game   *store.Result // The chosen player gets this game, if there is one.

	players  playersMsg
	menu     nav.Menu
	question nav.Question
}

// New returns the list of players.
func New(window *widget.Window, client *data.Client, route nav.Players) nav.Screen {
	return &screen{window: window, store: client, game: route.Game}
}

// IgnoresHeldKeys makes the screen a [nav.Guarded].
func (s *screen) IgnoresHeldKeys() {}

func (s *screen) Init() tea.Cmd {
	unnamed, isGuest := s.store.Player(), s.store.IsGuest()
	return s.store.Ask(func(stored store.Snapshot) tea.Msg {
		names := stored.Players()
		if isGuest {
			names = []string{cmp.Or(stored.Player(), unnamed)} // A guest is shown no other player to act on.
		} else if stored.Player() == "" {
			names = append(names, unnamed)
		}
		var players playersMsg
		for _, name := range names {
			players = append(players, player{name, stored.As(name).Stats().Games})
		}
		return players
	})
}

func (s *screen) index(name string) int {
	return slices.IndexFunc(s.players, func(p player) bool { return strings.EqualFold(p.name, name) })
}

func (s *screen) show(name string) string { return s.window.PlayerName(name) }

func (s *screen) items() (items []nav.Item) {
	w := s.window
	for i, p := range s.players {
		item := nav.Item{
			Label: "   " + s.show(p.name), Value: s.note(i), Detail: w.Say(text.PlayAsOne, s.show(p.name)),
			Choose: func() nav.Action { return s.choose(p.name) },
		}
		if i < numbered {
			digit := strconv.Itoa(i + 1)
			item.Label, item.Shortcut = digit+"  "+s.show(p.name), keymap.Bind(digit)
		}
		if s.game != nil {
			item.Detail = w.Say(text.GiveToOne, s.show(p.name))
		}
		items = append(items, item)
	}
	if !s.store.IsGuest() {
		items = append(items, s.action(text.NewPlayer, "n", s.askToAdd))
	}
	items = append(items, s.action(text.RenamePlayer, "r", s.askToRename))
	items[len(s.players)].Gap = true
	if len(s.players) > 1 && s.game == nil {
		items = append(items, s.action(text.MergePlayers, "m", s.askToMerge), s.action(text.RemovePlayer, "x", s.askToRemove))
	}
	return items
}

func (s *screen) note(i int) string {
	w := s.window
	games := w.Say(text.GameCount, s.players[i].games)
	if s.players[i].games == 1 {
		games = w.Say(text.OneGame)
	}
	if i != s.index(s.store.Player()) {
		return games
	}
	if w.Width < listWidth {
		return w.Say(text.IsPlaying)
	}
	return w.Dotted(w.Say(text.IsPlaying), games)
}

func (s *screen) action(topic text.Topic, shortcut string, ask func() nav.Action) nav.Item {
	item := nav.Row(s.window, topic, ask)
	item.Shortcut = keymap.Bind(shortcut)
	return item
}

func (s *screen) choose(name string) nav.Action {
	if s.game != nil {
		s.store.GiveScore(*s.game, name)
	}
	s.store.SwitchPlayer(name)
	return nav.Pop
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case playersMsg:
		first := s.players == nil
		s.players = msg
		s.menu.Cursor = max(0, s.index(s.store.Player()))
		if first { // Enter then switches to the next player.
			s.menu.Cursor = (s.menu.Cursor + 1) % len(msg)
		}
		return nav.Stay, nil
	case renameMsg:
		return s.rename(msg), s.Init()
	}
	switch {
	case s.players == nil:
		return nav.Stay, nil
	case s.question.IsOpen():
		return s.question.Update(msg), nil
	case keymap.Pressed(msg).Is(keymap.Back):
		return nav.Pop, nil
	}
	return s.menu.Update(msg, s.items()), nil
}

func (s *screen) View() widget.Page {
	if s.players == nil {
		return widget.Page{}
	}
	if s.question.IsOpen() { // A list that peeks out around a dialog of the same names would only confuse.
		return s.question.Over(s.window, widget.Page{})
	}
	w, title := s.window, text.Players
	if s.game != nil {
		title = text.WhoPlayed
	}
	width := min(listWidth, w.Width)
	return s.menu.Page(w, []string{w.Heading(w.Say(title), width)}, s.items(), width)
}
