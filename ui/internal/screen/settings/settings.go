// Package settings changes the settings and the keys. Each change is saved, and shown in the preview, at once.
package settings

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/clock"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/prefs"
	"snake/ui/internal/stage"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// settingRows are the settings in the order of the screen.
var settingRows = []struct {
	field *prefs.Field
	topic text.Topic
}{
	{prefs.Speed, text.SetSpeed}, {prefs.BoardSize, text.SetBoard}, {prefs.Edges, text.SetEdges},
	{prefs.Food, text.SetFood}, {prefs.Start, text.SetStart},
	{prefs.Theme, text.SetTheme}, {prefs.Glyphs, text.SetGlyphs}, {prefs.WideSymbols, text.SetWideSymbols},
	{prefs.Language, text.SetLanguage}, {prefs.Effects, text.SetEffects}, {prefs.Bell, text.SetBell}, {prefs.Ghost, text.SetGhost},
}

type screen struct {
	window   *widget.Window
	settings *data.Settings
	plan     prefs.Planner

	list      picker.List
	size      *widget.Field // It is nil unless a custom size is being typed.
	badSize   bool
	resetting bool // Reset was chosen once, and waits to be confirmed.
}

// New returns the settings screen.
func New(list picker.List, settings *data.Settings, plan prefs.Planner) nav.Screen {
	return &screen{window: list.Window, settings: settings, plan: plan, list: list}
}

func (s *screen) Init() tea.Cmd { return s.list.StartPreview(s.entries()) }

func (s *screen) entries() (entries []picker.Entry) {
	w, config := s.window, s.plan(prefs.Plan{})
	sample := withSampleLevel(config)
	for _, row := range settingRows {
		entry := picker.Entry{Demo: &sample, Item: nav.Item{
			Label: w.Say(row.topic.Name), Value: describe.Choice(w, row.field.Get(&s.settings.Settings)), Detail: w.Say(row.topic.About),
			Adjust: func(step int) { s.settings.Choose(row.field, row.field.Neighbour(&s.settings.Settings, step)) },
		}}
		switch row.field {
		case prefs.Speed:
			entry.Detail = w.Say(row.topic.About, game.Interval(config.Speed).Milliseconds(), game.Worth(config.Speed))
		case prefs.Language:
			entry.Value = w.Say(text.LanguageName)
		case prefs.BoardSize:
			entry = picker.Entry{Item: s.boardItem(entry.Item, config.Size), Demo: &config}
		}
		entries = append(entries, entry)
	}
	keys := nav.Item{Label: w.Say(text.SetKeys.Name), Detail: w.Say(text.SetKeys.About), Choose: nav.Push(nav.Keys).Do}
	reset := nav.Item{Label: w.Say(text.SetReset.Name), Detail: w.Say(text.SetReset.About), Choose: s.reset}
	if s.resetting {
		reset.Value, reset.Detail = w.Say(text.AreYouSure), w.Danger.Render(w.Say(text.ConfirmReset))
	}
	return append(entries, picker.Entry{Item: keys, Demo: &sample}, picker.Entry{Item: reset, Demo: &sample})
}

// withSampleLevel puts a config on a board that is small enough to show its
// glyphs, and has some wall to show too.
func withSampleLevel(config game.Config) game.Config {
	size := picker.SmallBoard
	sample := game.Level{Size: size, Head: game.Point{X: size.Width / 2, Y: size.Height / 2}, Direction: game.Right}
	for x := 3; x < 8; x++ {
		sample.Walls = append(sample.Walls, game.Point{X: x, Y: 3}, game.Point{X: size.Width - 1 - x, Y: size.Height - 4})
	}
	config.Levels = []game.Level{sample}
	return config
}

func (s *screen) boardItem(item nav.Item, size game.Size) nav.Item {
	w := s.window
	item.Value = describe.Board(w, s.settings.Board, size)
	item.Choose = func() nav.Action {
		s.size, s.badSize = widget.NewField(size.String()), false
		return nav.Stay
	}
	if _, fits := stage.FormFor(w, size); !fits {
		item.Value = "! " + item.Value
		item.Detail = w.Danger.Render(w.Dotted(w.Say(text.TooSmall), w.Say(text.NeedsWindow, stage.WindowFor(w, size))))
	}
	return item
}

func (s *screen) reset() nav.Action {
	if s.resetting = !s.resetting; !s.resetting {
		for _, row := range settingRows {
			s.settings.Reset(row.field)
		}
		s.settings.Reset(prefs.KeyBindings)
		s.settings.Reset(prefs.TurnKeys)
		s.settings.Reset(prefs.HoldToRun)
	}
	return nav.Stay
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if _, tick := msg.(clock.TickMsg); s.size != nil && !tick {
		return nav.Stay, s.updateSize(msg)
	}
	if keymap.Pressed(msg).Is(keymap.Back) {
		return nav.Pop, nil
	}
	action, cmd := s.list.Update(msg, s.entries)
	s.resetting = s.resetting && s.list.Cursor == len(s.entries())-1
	return action, cmd
}

func (s *screen) updateSize(msg tea.Msg) tea.Cmd {
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Escape):
		s.size = nil
	case pressed.Is(keymap.Enter):
		if s.badSize = s.settings.Set(prefs.BoardSize, s.size.Value()) != nil; !s.badSize {
			s.size = nil
			return s.list.StartPreview(s.entries())
		}
	default:
		s.size.Update(msg)
	}
	return nil
}

func (s *screen) View() widget.Page {
	w := s.window
	page := widget.Page{
		Body:  s.list.View(w.Say(text.Settings), s.entries()),
		Hints: w.MenuHints(w.Hint(text.HintChange, keymap.Left, keymap.Right), w.Hint(text.HintBack, keymap.Back)),
	}
	if s.size != nil {
		style := w.Muted
		if s.badSize {
			style = w.Danger
		}
		allowed := w.Say(text.SizeRange, game.Size{Width: game.MinWidth, Height: game.MinHeight}, game.Size{Width: game.MaxSide, Height: game.MaxSide})
		page.Dialog = w.Dialog(w.Strong.Render(w.Say(text.CustomSize)), "", s.size.View(w), style.Render(allowed))
		page.Hints = []key.Binding{w.Hint(text.HintOK, keymap.Enter), w.Hint(text.HintCancel, keymap.Escape)}
	}
	return page
}
