// Package welcome is the main menu, and its submenu "More".
package welcome

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/screen/presence"
)

// screen is the main menu. Its rows are in rows.go.
type screen struct {
	list     picker.List
	store    *data.Client
	settings *data.Settings
	resolve  prefs.ConfigResolver
	visitor  *room.Visitor

	levels   []game.Level // levels is read only if the last game was played on one.
	summary  summaryMsg
	company  presence.Company
	midnight picker.Midnight
	strength match.Driver // strength is that of the computer in the row Versus computer.
}

// summaryMsg is what the menu shows of the player's games.
type summaryMsg struct {
	best           store.Result
	daily          data.Daily
	saved          data.SavedGames
	severalPlayers bool // severalPlayers is true if the data file has more than one player.
}

// Finish decodes the unfinished games, which makes the summary a [data.Finisher].
func (m summaryMsg) Finish() tea.Msg {
	m.saved = m.saved.Decode()
	return m
}

// New returns the main menu.
func New(list picker.List, client *data.Client, settings *data.Settings, resolve prefs.ConfigResolver, visitor *room.Visitor) nav.Screen {
	s := &screen{list: list, store: client, settings: settings, resolve: resolve, visitor: visitor, strength: match.Normal}
	if computers := settings.Lineup.Computers(); len(computers) > 0 {
		s.strength = computers[0]
	}
	return s
}

// demo returns the game that the autopilot plays beside the menu.
func demo() game.Config {
	config := game.DefaultConfig()
	config.Size, config.Speed = picker.MastheadBoard, 7
	return config
}

func (s *screen) lastGame() prefs.GameRequest { return s.settings.LastGame.Request(s.levels) }

// lastTable returns the score table of the game that the row Play starts.
func (s *screen) lastTable() store.TableID { return store.TableOf(s.resolve(s.lastGame())) }

func (s *screen) Init() tea.Cmd {
	s.readCompany()
	start := tea.Batch(s.list.Start(s.entries()), s.midnight.Watch(s.list.Clock))
	if s.settings.LastGame.Level != (prefs.LevelRef{}) {
		return tea.Batch(start, s.store.LoadAllLevels())
	}
	return tea.Batch(start, s.ask())
}

// readCompany reads who else is on the server. It also stops the preview while there is a crowd, because that many
// previews would cost the server more than everything else in the menus.
func (s *screen) readCompany() {
	const crowd = 30
	s.company = presence.Read(s.visitor)
	s.list.IsStill = len(s.company.People) > crowd
}

// ask reads the summary, and keeps it up to date.
func (s *screen) ask() tea.Cmd {
	table, now := s.lastTable(), s.list.Clock.Now()
	return tea.Batch(s.midnight.Watch(s.list.Clock), s.store.Follow(func(stored store.Snapshot) tea.Msg {
		return summaryMsg{
			best:           data.Best(stored, table),
			daily:          data.TodaysDaily(stored, now),
			saved:          data.ReadSavedGames(stored),
			severalPlayers: len(stored.Players()) > 1,
		}
	}))
}

// show replaces the summary, which may add or remove rows, and keeps the cursor on its row. If that row has gone, the
// cursor returns to Play.
func (s *screen) show(summary summaryMsg) {
	label := s.entries()[s.list.Cursor].Label
	s.summary = summary
	s.list.Cursor = slices.IndexFunc(s.entries(), func(e picker.Entry) bool { return e.Label == label })
	if s.list.Cursor < 0 {
		s.list.Cursor = min(1, len(summary.saved)) // Play comes after Continue, if there is a saved game.
	}
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.AllLevelsMsg:
		s.levels = msg.Levels()
		return nav.Stay, s.ask()
	case presence.ChangedMsg:
		s.readCompany()
		return nav.Stay, nil
	case summaryMsg:
		s.show(msg)
		if repairs := s.store.Recoveries(); len(repairs) > 0 {
			return nav.Push(nav.Repairs(repairs)), nil
		}
	}
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Players):
		return nav.Push(nav.Players{}), nil
	case pressed.Is(presence.KeyMatch) && !s.company.IsAlone():
		return nav.Push(nav.QuickMatch), nil
	case pressed.Is(keymap.Escape):
		return nav.Stay, nil // One Esc too many must not quit.
	}
	action, cmd := s.list.Update(msg, s.entries)
	if action.Stays() && s.midnight.Passed(s.list.Clock) {
		cmd = tea.Batch(cmd, s.ask())
	}
	return action, cmd
}

func (s *screen) View() widget.Page {
	w := s.list.Window
	hints := []key.Binding{w.Hint(text.HintPlayers, keymap.Players), w.Hint(text.HintQuit, keymap.Quit)}
	if !s.company.IsAlone() {
		hints = slices.Insert(hints, 0, w.Hint(text.HintMatch, presence.KeyMatch))
	}
	list := s.list
	list.Byline = s.company.Line(w, w.Width)
	return list.Masthead(s.entries(), w.MenuHints(hints...))
}
