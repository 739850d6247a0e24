// Package welcome is the main menu, and the menu of what has no place on it.
package welcome

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

type screen struct {
	list     picker.List
	store    *data.Client
	settings *data.Settings
	plan     prefs.ConfigResolver

	levels   []game.Level
	summary  summaryMsg
	midnight picker.Midnight
}

// summaryMsg is what the menu shows of the player's games.
type summaryMsg struct {
	best   store.Result
	daily  data.Daily
	saved  data.SavedGames
	shared bool // There is more than one player.
}

func (m summaryMsg) Finish() tea.Msg {
	m.saved = m.saved.Decode()
	return m
}

// New returns the main menu.
func New(list picker.List, client *data.Client, settings *data.Settings, plan prefs.ConfigResolver) nav.Screen {
	return &screen{list: list, store: client, settings: settings, plan: plan}
}

func demo() game.Config {
	config := game.DefaultConfig()
	config.Size, config.Speed = picker.MastheadBoard, 7
	return config
}

func (s *screen) lastGame() prefs.GameRequest { return s.settings.LastGame.Request(s.levels) }

func (s *screen) rules() store.TableID { return store.TableOf(s.plan(s.lastGame())) }

func (s *screen) Init() tea.Cmd {
	start := tea.Batch(s.list.Start(s.entries()), s.midnight.Watch(s.list.Clock))
	if s.settings.LastGame.Level != (prefs.LevelRef{}) {
		return tea.Batch(start, s.store.LoadAllLevels())
	}
	return tea.Batch(start, s.ask())
}

func (s *screen) ask() tea.Cmd {
	rules, now := s.rules(), s.list.Clock.Now()
	return tea.Batch(s.midnight.Watch(s.list.Clock), s.store.Follow(func(stored store.Snapshot) tea.Msg {
		return summaryMsg{
			best:   data.Best(stored, rules),
			daily:  data.TodaysDaily(stored, now),
			saved:  data.ReadSavedGames(stored),
			shared: len(stored.Players()) > 1,
		}
	}))
}

func (s *screen) entries() []picker.Entry {
	w := s.list.Window
	daily := nav.Open(w, text.Modes[game.Daily], nav.Daily)
	daily.Value = s.dailyNote()
	scores := nav.Open(w, text.Topic{Name: text.HighScores, About: text.AboutScores}, nav.Scores{Table: s.rules(), LastPlayed: true})
	more := nav.Open(w, text.More, nav.More)
	if s.store.IsGuest() {
		more.Detail = w.Say(text.MoreForGuests)
	}
	scores.Value, more.Gap = describe.BestFor(w, s.store.PlayerName(), s.summary.best), true
	var items []nav.Item
	if len(s.summary.saved) > 0 {
		items = append(items, s.continueItem())
	}
	items = append(items, s.playItem(), nav.Open(w, text.NewGame, nav.NewGame), nav.Open(w, text.Modes[game.Campaign], nav.Campaign), daily, nav.Open(w, text.Together, nav.Together))
	secondGroup := len(items)
	if s.summary.shared {
		items = append(items, s.playerItem())
	}
	quit := nav.Item{Label: w.Say(text.Quit), Detail: w.Say(text.AboutQuit), Shortcut: keymap.Quit, Choose: nav.Quit.Do}
	items = append(items, scores, nav.Open(w, text.Topic{Name: text.Settings, About: text.AboutSettings}, nav.Settings), more, quit)
	items[secondGroup].Gap = true
	return picker.Beside(demo(), items...)
}

// show keeps the cursor on its row while others come and go. If that row goes, it returns to Play.
func (s *screen) show(summary summaryMsg) {
	label := s.entries()[s.list.Cursor].Label
	s.summary = summary
	s.list.Cursor = slices.IndexFunc(s.entries(), func(e picker.Entry) bool { return e.Label == label })
	if s.list.Cursor < 0 {
		s.list.Cursor = min(1, len(summary.saved))
	}
}

// playItem starts a game with Enter, and changes its speed with left and right.
func (s *screen) playItem() nav.Item {
	w, plan := s.list.Window, s.lastGame()
	config := s.plan(plan)
	item := nav.Item{Label: w.Say(text.Play), Detail: describe.Planned(w, config), Choose: nav.Push(nav.Play{Request: plan}).Do}
	if !config.Mode.Manual() {
		item.Value = w.Say(text.SpeedIs, config.Speed)
		item.Adjust = func(step int) { s.settings.Adjust(prefs.Speed, step) }
	}
	return item
}

func (s *screen) playerItem() nav.Item {
	w := s.list.Window
	item := nav.Open(w, text.Player, nav.Players{})
	item.Value = w.PlayerName(s.store.PlayerName())
	return item
}

func (s *screen) dailyNote() string {
	switch w, daily := s.list.Window, s.summary.daily; {
	case daily.Score > 0:
		return w.Dotted(describe.BestFor(w, s.store.PlayerName(), daily.Result), w.Say(text.StreakIs, daily.Streak))
	case daily.Streak > 0:
		return w.Say(text.StreakIs, daily.Streak)
	default:
		return ""
	}
}

func (s *screen) continueItem() nav.Item {
	w, saved := s.list.Window, s.summary.saved
	item := nav.Item{Label: w.Say(text.Continue)}
	if len(saved) > 1 {
		item.Value, item.Detail, item.Choose = w.Say(text.GameCount, len(saved)), w.Say(text.AboutContinue), nav.Push(nav.SavedGames).Do
		return item
	}
	item.Value = w.Say(text.PointCount, saved[0].Score)
	_, item.Detail = describe.SavedGame(w, saved[0], s.list.Clock.Now())
	if saved[0].Err == nil {
		item.Choose = nav.Push(nav.Continue{Game: saved[0]}).Do
	}
	return item
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.AllLevelsMsg:
		s.levels = msg.Levels()
		return nav.Stay, s.ask()
	case summaryMsg:
		s.show(msg)
		if repairs := s.store.Recoveries(); len(repairs) > 0 {
			return nav.Push(nav.Repairs(repairs)), nil
		}
	}
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Players):
		return nav.Push(nav.Players{}), nil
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
	return s.list.Masthead(s.entries(), w.MenuHints(w.Hint(text.HintPlayers, keymap.Players), w.Hint(text.HintQuit, keymap.Quit)))
}
