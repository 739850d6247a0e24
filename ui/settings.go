package ui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// settingRows are the settings in the order of the screen.
var settingRows = []struct {
	field *prefs.Field
	about text.Topic
}{
	{prefs.Speed, text.SetSpeed}, {prefs.BoardSize, text.SetBoard}, {prefs.Edges, text.SetEdges},
	{prefs.Food, text.SetFood}, {prefs.Start, text.SetStart},
	{prefs.Theme, text.SetTheme}, {prefs.Glyphs, text.SetGlyphs}, {prefs.WideSymbols, text.SetWideSymbols},
	{prefs.Language, text.SetLanguage}, {prefs.Effects, text.SetEffects}, {prefs.Bell, text.SetBell}, {prefs.Ghost, text.SetGhost},
}

// settings changes the settings. Each change is saved, and shown in the preview, at once.
type settings struct {
	env       *env
	back      screen
	list      previewMenu
	size      *field // while a custom size is typed
	badSize   bool
	resetting bool // asked once, and waits to be asked again
}

func newSettings(e *env, back screen) screen { return &settings{env: e, back: back} }

func (s *settings) Init() tea.Cmd { return s.list.refresh(s.env, s.items()) }

func (s *settings) items() (items []item) {
	e := s.env
	config := e.config(prefs.Plan{})
	sample := func() source { return newDemo(withSampleLevel(config)) }
	for _, row := range settingRows {
		it := item{
			label: e.say(row.about.Name), value: e.choice(row.field.Get(&e.settings)), detail: e.say(row.about.Rule), preview: sample,
			adjust: func(step int) { e.choose(row.field, row.field.Neighbour(&e.settings, step)) },
		}
		switch row.field {
		case prefs.Speed:
			it.detail = e.say(row.about.Rule, game.Interval(config.Speed).Milliseconds(), game.Worth(config.Speed))
		case prefs.Language:
			it.value = e.say(text.LanguageName)
		case prefs.BoardSize:
			it = s.boardItem(it, config)
		}
		items = append(items, it)
	}
	reset := item{label: e.say(text.SetReset.Name), detail: e.say(text.SetReset.Rule), preview: sample, open: s.reset}
	if s.resetting {
		reset.value, reset.detail = e.say(text.AreYouSure), e.look.Danger.Render(e.say(text.ConfirmReset))
	}
	return append(items,
		item{label: e.say(text.SetKeys.Name), detail: e.say(text.SetKeys.Rule), preview: sample, open: func() screen { return newRebind(e, s) }},
		reset)
}

// withSampleLevel puts a config on a board that is small enough to show its
// glyphs, and has some wall to show too.
func withSampleLevel(config game.Config) game.Config {
	size := previewBoard
	sample := game.Level{Size: size, Head: game.Point{X: size.Width / 2, Y: size.Height / 2}, Direction: game.Right}
	for x := 3; x < 8; x++ {
		sample.Walls = append(sample.Walls, game.Point{X: x, Y: 3}, game.Point{X: size.Width - 1 - x, Y: size.Height - 4})
	}
	config.Levels = []game.Level{sample}
	return config
}

func (s *settings) boardItem(it item, config game.Config) item {
	e := s.env
	it.value = e.boardNote(e.settings.Board, config.Size)
	it.preview = func() source { return newDemo(config) }
	it.open = func() screen {
		s.size, s.badSize = newField(config.Size.String()), false
		return s
	}
	if _, fits := e.formFor(config.Size); !fits {
		it.value = "! " + it.value
		it.detail = e.look.Danger.Render(e.dotted(e.say(text.TooSmall), e.say(text.NeedsWindow, e.windowFor(config.Size))))
	}
	return it
}

func (s *settings) reset() screen {
	if s.resetting = !s.resetting; !s.resetting {
		for _, row := range settingRows {
			s.env.reset(row.field)
		}
		s.env.reset(prefs.KeyBindings)
	}
	return s
}

func (s *settings) Update(msg tea.Msg) (screen, tea.Cmd) {
	if _, tick := msg.(tickMsg); s.size != nil && !tick {
		return s, s.updateSize(msg)
	}
	if pressOf(msg).is(keyBack) {
		return s.back, nil
	}
	row := s.list.cursor
	next, cmd := s.list.update(s.env, s, msg, s.items)
	s.resetting = s.resetting && (s.list.cursor == row || s.list.cursor == len(s.items())-1)
	return next, cmd
}

func (s *settings) updateSize(msg tea.Msg) tea.Cmd {
	switch pressed := pressOf(msg); {
	case pressed.is(keyEscape):
		s.size = nil
	case pressed.is(keyEnter):
		if s.badSize = s.env.set(prefs.BoardSize, s.size.value()) != nil; !s.badSize {
			s.size = nil
			return s.list.refresh(s.env, s.items())
		}
	default:
		s.size.update(msg)
	}
	return nil
}

func (s *settings) View() page {
	e := s.env
	view := page{
		body:  s.list.view(e, e.say(text.Settings), s.items()),
		hints: e.menuHints(e.hint(text.HintChange, keyLeft, keyRight), e.hint(text.HintBack, keyBack)),
	}
	if s.size != nil {
		style := e.look.Muted
		if s.badSize {
			style = e.look.Danger
		}
		allowed := e.say(text.SizeRange, game.Size{Width: game.MinWidth, Height: game.MinHeight}, game.Size{Width: game.MaxSide, Height: game.MaxSide})
		view.dialog = e.dialog(e.look.Strong.Render(e.say(text.CustomSize)), "", s.size.view(e), style.Render(allowed))
		view.hints = []key.Binding{e.hint(text.HintOK, keyEnter), e.hint(text.HintCancel, keyEscape)}
	}
	return view
}
