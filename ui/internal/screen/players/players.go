// Package players is the screen on which players are switched, added, renamed, merged and removed.
package players

import (
	"slices"
	"strconv"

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

	// withDigits is how many players, from the top, have a digit as their key.
	withDigits = 9
)

// player is a row of the list.
type player struct {
	store.Player
	games int
}

// playersMsg is the list as the store has it.
type playersMsg []player

type screen struct {
	window *widget.Window
	store  *data.Client

	// game is the finished game to reassign to the chosen player, or nil if the screen only switches players.
	game *store.Result

	players  playersMsg
	menu     nav.Menu
	question nav.Question

	// keepsCursor makes the cursor stay on its row when the list is reloaded, as it should when another window has
	// changed the players. Init clears it, so that after a change made here the cursor goes to the current player.
	keepsCursor bool
}

// New returns the list of players.
func New(window *widget.Window, client *data.Client, route nav.Players) nav.Screen {
	return &screen{window: window, store: client, game: route.Game}
}

// IgnoresHeldKeys makes the screen a [nav.Guarded].
func (s *screen) IgnoresHeldKeys() {}

func (s *screen) Init() tea.Cmd {
	s.keepsCursor = false
	isGuest := s.store.IsGuest()
	return s.store.Follow(func(stored store.Snapshot) tea.Msg {
		// A guest is shown no other player to act on, and a player without a name is the only one.
		listed := []store.Player{stored.Player()}
		if !isGuest && stored.Player().Name != "" {
			listed = stored.Players()
		}
		var players playersMsg
		for _, p := range listed {
			players = append(players, player{Player: p, games: stored.As(p.ID).Stats().Games})
		}
		return players
	})
}

// index returns the row of a player, or -1.
func (s *screen) index(id store.PlayerID) int {
	return slices.IndexFunc(s.players, func(p player) bool { return p.ID == id })
}

// nameOf returns a player's name as the screen shows it.
func (s *screen) nameOf(p store.Player) string { return s.window.PlayerName(s.store.NameOf(p)) }

// items returns a row for each player, and then the actions.
func (s *screen) items() []nav.Item {
	var items []nav.Item
	for i := range s.players {
		items = append(items, s.playerItem(i))
	}
	if !s.store.IsGuest() {
		items = append(items, s.actionItem(text.NewPlayer, "n", s.askToAdd))
	}
	items = append(items, s.actionItem(text.RenamePlayer, "r", s.askToRename))
	items[len(s.players)].Gap = true
	if len(s.players) > 1 && s.game == nil {
		items = append(items, s.actionItem(text.MergePlayers, "m", s.askToMerge), s.actionItem(text.RemovePlayer, "x", s.askToRemove))
	}
	return items
}

func (s *screen) playerItem(i int) nav.Item {
	w, p := s.window, s.players[i]
	name := s.nameOf(p.Player)
	item := nav.Item{
		Label:  "   " + name,
		Value:  s.summary(p),
		Detail: w.Say(text.PlayAsOne, name),
		Choose: func() nav.Action { return s.choose(p.Player) },
	}
	if i < withDigits {
		digit := strconv.Itoa(i + 1)
		item.Label, item.Shortcut = digit+"  "+name, keymap.Bind(digit)
	}
	if s.game != nil {
		item.Detail = w.Say(text.GiveToOne, name)
	}
	return item
}

// summary says how many games a player has, and whether they are the one who is playing.
func (s *screen) summary(p player) string {
	w := s.window
	games := w.Say(text.GameCount, p.games)
	if p.games == 1 {
		games = w.Say(text.OneGame)
	}
	switch {
	case p.ID != s.store.Player().ID:
		return games
	case w.Width < listWidth:
		return w.Say(text.IsPlaying)
	}
	return w.Dotted(w.Say(text.IsPlaying), games)
}

func (s *screen) actionItem(topic text.Topic, shortcut string, ask func() nav.Action) nav.Item {
	item := nav.Row(s.window, topic, ask)
	item.Shortcut = keymap.Bind(shortcut)
	return item
}

// choose switches to a player, who also gets the game if there is one.
func (s *screen) choose(p store.Player) nav.Action {
	if s.game != nil {
		s.store.GiveScore(*s.game, p.ID)
	}
	s.store.SwitchPlayer(p)
	return nav.Pop
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case playersMsg:
		s.show(msg)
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

// show replaces the list, and decides where the cursor goes.
func (s *screen) show(players playersMsg) {
	old, cursor := s.players, s.menu.Cursor
	s.players = players
	playing := max(0, s.index(s.store.Player().ID))
	switch {
	case old == nil:
		s.menu.Cursor = (playing + 1) % len(players) // Enter then switches to the next player.
	case s.keepsCursor && cursor >= len(old):
		s.menu.Cursor = min(cursor-len(old)+len(players), len(s.items())-1) // The cursor stays on its action.
	case s.keepsCursor && s.index(old[cursor].ID) >= 0:
		s.menu.Cursor = s.index(old[cursor].ID)
	default:
		s.menu.Cursor = playing
	}
	s.keepsCursor = true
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
