// Package settings changes the settings and the keys. Each change is saved, and shown in the preview, at once.
package settings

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
)

// settingRows are the settings in the order of the screen.
var settingRows = []struct {
	field *prefs.Field
	topic text.Topic
}{
	{prefs.Speed, text.SetSpeed}, {prefs.BoardSize, text.SetBoard}, {prefs.Edges, text.SetEdges},
	{prefs.Food, text.SetFood}, {prefs.Start, text.SetStart}, {prefs.Ghost, text.SetGhost},

	{prefs.Theme, text.SetTheme}, {prefs.Glyphs, text.SetGlyphs}, {prefs.Skin, text.SetSkin},
	{prefs.Movement, text.SetMotion}, {prefs.Effects, text.SetEffects},
	{prefs.WideSymbols, text.SetWideSymbols},

	{prefs.Language, text.SetLanguage}, {prefs.Sound, text.SetSound},
}

// groups maps the first setting of each group to the group's heading.
var groups = map[*prefs.Field]text.Message{prefs.Speed: text.GroupGame, prefs.Theme: text.GroupLooks, prefs.Language: text.GroupOther}

type screen struct {
	store    *data.Client
	settings *data.Settings
	resolve  prefs.ConfigResolver
	list     picker.List

	personalCode string // personalCode identifies a guest (a player over SSH). Others have none.
}

// storedMsg is what the data file holds now, which another window may have changed.
type storedMsg struct {
	settings     prefs.Values
	personalCode string
}

func readStored(s store.Snapshot) tea.Msg {
	return storedMsg{settings: s.Settings(), personalCode: s.PersonalCode()}
}

// New returns the settings screen.
func New(list picker.List, client *data.Client, settings *data.Settings, resolve prefs.ConfigResolver) nav.Screen {
	return &screen{store: client, settings: settings, resolve: resolve, list: list}
}

func (s *screen) Init() tea.Cmd {
	return tea.Batch(s.list.Start(s.entries()), s.store.Follow(readStored))
}

// entries returns the rows of the screen, each with the game that its preview shows.
func (s *screen) entries() (entries []picker.Entry) {
	w, config := s.list.Window, s.resolve(prefs.GameRequest{})
	sample := withSampleLevel(config)
	if s.store.IsGuest() && s.personalCode != "" {
		code := nav.Row(w, text.PersonalCode, nav.Stay.Do)
		code.Heading, code.Value = w.Say(text.GroupGuest), s.personalCode
		entries = picker.Beside(sample, code)
	}
	for _, row := range settingRows {
		entry := s.list.SettingRow(s.settings, row.field, row.topic, config)
		entry.Heading, entry.Demo = w.Say(groups[row.field]), &sample
		if row.field == prefs.BoardSize {
			entry.Demo = &config
		}
		entries = append(entries, entry)
	}
	return append(entries, picker.Beside(sample,
		nav.Open(w, text.SetKeys, nav.Keys),
		nav.Row(w, text.SetReset, func() nav.Action {
			return s.list.Question.Confirm(w, w.Say(text.AskToReset), s.reset)
		}))...)
}

// withSampleLevel puts a config on a board that is small enough to show its
// glyphs, and has some wall to show too.
func withSampleLevel(config game.Config) game.Config {
	size := picker.SmallBoard
	sample := game.Level{Size: size, Head: game.Point{X: size.Width / 2, Y: size.Height / 2}, Direction: game.Right}
	// Two short walls, one near the top left corner and one near the bottom right.
	for x := 3; x < 8; x++ {
		sample.Walls = append(sample.Walls, game.Point{X: x, Y: 3}, game.Point{X: size.Width - 1 - x, Y: size.Height - 4})
	}
	config.Levels = []game.Level{sample}
	return config
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if stored, ok := msg.(storedMsg); ok && s.store.ReadErr() == nil {
		s.settings.Adopt(stored.settings)
		s.personalCode = stored.personalCode
	}
	return s.list.Update(msg, s.entries)
}

// reset takes every setting back to its default, also those that other screens set.
func (s *screen) reset() nav.Action {
	for _, row := range settingRows {
		s.settings.Reset(row.field)
	}
	for _, field := range []*prefs.Field{prefs.KeyBindings, prefs.TurnKeys, prefs.HoldToRun, prefs.Rival, prefs.Players, prefs.Seats, prefs.Rounds, prefs.Draft, prefs.LastGame} {
		s.settings.Reset(field)
	}
	return nav.Stay
}

func (s *screen) View() widget.Page {
	w := s.list.Window
	return s.list.Page(w.Say(text.Settings), "", s.entries(), w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right)))
}
