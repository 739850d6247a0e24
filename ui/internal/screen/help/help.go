// Package help says how to play: on a first run, and from the menu.
package help

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/nav"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

const textWidth = 64

type screen struct {
	window   *widget.Window
	settings *data.Settings
	firstRun bool
}

// New returns the help screen. On a first run, it leads straight to a game.
func New(window *widget.Window, settings *data.Settings, firstRun bool) nav.Screen {
	return &screen{window: window, settings: settings, firstRun: firstRun}
}

func (s *screen) Init() tea.Cmd {
	s.settings.EndFirstRun()
	return nil
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch pressed := keymap.Pressed(msg); {
	case s.firstRun && pressed.Is(keymap.Enter):
		return nav.Replace(nav.Play{}), nil
	case s.firstRun && pressed.Is(keymap.Choose, keymap.Back, keymap.Up, keymap.Down):
		return nav.Replace(nav.Welcome{}), nil
	case pressed.Is(keymap.Choose, keymap.Back):
		return nav.Pop, nil
	}
	return nav.Stay, nil
}

func (s *screen) View() widget.Page {
	w := s.window
	width := min(textWidth, w.Width)
	var steering []string
	for column := range prefs.Columns {
		steering = append(steering, w.Hint(text.HintSteer, keymap.Steering(&s.settings.Keys, column)...).Help().Key)
	}
	labelled := func(label text.Message, style lipgloss.Style, value string) string {
		const labelWidth = 16
		lines := widget.Paragraph(style, value, width-labelWidth)
		return w.Spread(w.Muted.Render(w.Say(label)), "", labelWidth) + strings.Join(lines, "\n"+layout.Spaces(labelWidth))
	}
	row := func(does text.Message, keys ...string) string {
		return labelled(does, w.Strong, strings.Join(keys, "  "))
	}
	prose := func(m text.Message, args ...any) string {
		return strings.Join(widget.Wrap(w.Say(m, args...), width), "\n")
	}
	keysOf := func(action prefs.Action) (labels []string) {
		for _, name := range s.settings.Keys.Of(action) {
			labels = append(labels, w.KeyLabel(name))
		}
		return labels
	}
	lines := []string{w.Heading(w.Say(text.HowToPlay), width), prose(text.HelpGoal), "", row(text.HelpSteer, steering...)}
	for _, action := range []prefs.Action{prefs.TurnLeft, prefs.TurnRight, prefs.Faster, prefs.Slower} {
		if keys := keysOf(action); len(keys) > 0 {
			lines = append(lines, row(text.Actions[action], keys...))
		}
	}
	lines = append(lines,
		row(text.Actions[prefs.Pause], append(keysOf(prefs.Pause), keymap.Escape.Keys()...)...),
		row(text.SaveAndLeave, keymap.Leave.Keys()...),
		"",
		prose(text.HelpSpeed, game.Worth(game.MinSpeed), game.MinSpeed, game.Worth(game.MaxSpeed), game.MaxSpeed),
		prose(text.HelpTurns))

	hints := []key.Binding{w.Hint(text.HintBack, keymap.Back)}
	if s.firstRun {
		hints = []key.Binding{w.Hint(text.HintPlay, keymap.Enter), w.Hint(text.HintMenu, keymap.Back)}
	} else {
		lines = append(lines, "", w.Heading(w.Say(text.HelpMenus), width))
		for _, place := range text.HelpPlaces {
			lines = append(lines, labelled(place.Name, w.Plain, w.Say(place.About)))
		}
	}
	body := layout.Measure(lipgloss.JoinVertical(lipgloss.Left, lines...))
	if spare := w.Rows(hints) - body.Height() - 2; spare > 0 {
		wordmark := w.Wordmark(min(spare, w.Height/4))
		width = max(width, wordmark.Width)
		body = layout.Block{Lines: slices.Concat(wordmark.Centered(width).Lines, []string{""}, body.Centered(width).Lines), Width: width}
	}
	return widget.Page{Body: body, Hints: hints}
}
