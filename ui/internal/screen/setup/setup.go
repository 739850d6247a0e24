// Package setup is the "New game" screen, on which a player puts a game together, and the two screens behind it: the
// list of levels (levels.go) and one seat of a match (seat.go).
package setup

import (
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

// draftMenu is what "New game" and its list of levels share. The draft is the game that the player is putting together.
// It is kept in the settings, as Draft, so either screen can change it.
type draftMenu struct {
	window   *widget.Window
	store    *data.Client
	settings *data.Settings
	resolve  prefs.ConfigResolver
	list     picker.List
}

// Init reads the levels. The result arrives as a [data.AllLevelsMsg].
func (m *draftMenu) Init() tea.Cmd { return m.store.LoadAllLevels() }

// change edits the draft, and saves it in the settings.
func (m *draftMenu) change(edit func(*prefs.RememberedGame)) {
	draft := m.settings.Draft
	edit(&draft)
	m.settings.Choose(prefs.Draft, draft.String())
}

// screen is the New game screen.
type screen struct {
	draftMenu
	// levels holds every level that can be chosen. It is nil until they have been read.
	levels []game.Level
	// asked is the table whose best score was queried last, and best is the result.
	asked store.TableID
	best  bestMsg
	// surprised is set once "Surprise me" has been used, so that its row describes the result.
	surprised bool
	room      *roomChoice // room is nil unless the game is for a room.
}

// bestMsg is the first place of the chosen game's table.
type bestMsg store.Result

// New returns the New game screen.
func New(list picker.List, client *data.Client, settings *data.Settings, resolve prefs.ConfigResolver) nav.Screen {
	return newScreen(list, client, settings, resolve)
}

func newScreen(list picker.List, client *data.Client, settings *data.Settings, resolve prefs.ConfigResolver) *screen {
	return &screen{draftMenu: draftMenu{list.Window, client, settings, resolve, list}}
}

// request returns the game that the choices add up to.
func (s *screen) request() prefs.GameRequest {
	request := s.settings.Draft.Request(s.levels)
	if s.room != nil {
		request.Lineup, request.Seed = s.room.lineup(), s.room.seed
	}
	return request
}

// askBest reads the best score of the chosen game's table.
func (s *screen) askBest() tea.Cmd {
	table := store.TableOf(s.resolve(s.request()))
	s.asked = table
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return bestMsg(data.Best(stored, table)) })
}

// Update keeps the query results, and passes input to the list. When a choice leads to another table, it asks for
// that table's best score.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.AllLevelsMsg:
		s.levels = distinct(msg).Levels()
		return nav.Stay, tea.Batch(s.askBest(), s.list.Start(s.entries()))
	case bestMsg:
		s.best = msg
		return nav.Stay, nil
	}
	if s.levels == nil {
		return nav.Stay, nil
	}
	action, cmd := s.list.Update(msg, s.entries)
	if store.TableOf(s.resolve(s.request())) != s.asked {
		cmd = tea.Batch(cmd, s.askBest())
	}
	return action, cmd
}

// View draws the list, once the levels have been read.
func (s *screen) View() widget.Page {
	w := s.window
	if s.levels == nil {
		return widget.Page{}
	}
	hints := w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right), w.Hint(text.HintPlay, keyPlay))
	list := s.list
	if s.room != nil {
		return list.Page(w.Say(s.room.title), "", s.entries(), w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right)))
	}
	list.Skins = skinsOf(s.settings)
	return list.Page(w.Say(text.NewGame.Name), s.bestNote(), s.entries(), hints)
}

// bestNote returns the best score for the far end of the title, or says why there is none.
func (s *screen) bestNote() string {
	switch w := s.window; {
	case !s.settings.Draft.Mode.Ranked():
		return w.Muted.Render(w.Say(text.Unranked))
	case s.best.Score == 0:
		return w.Muted.Render(w.Say(text.NoBestYet))
	default:
		return w.Prize.Render(w.Signs.Star + " " + describe.BestFor(w, s.store.PlayerName(), store.Result(s.best)))
	}
}
