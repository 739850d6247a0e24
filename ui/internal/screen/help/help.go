// Package help says how to play: on a first run, and from the menu.
package help

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// textWidth is the greatest width of the text.
const textWidth = 64

// screen shows the short introduction of a first run, or else the full help.
type screen struct {
	window   *widget.Window
	settings *data.Settings
	firstRun bool
}

// New returns the help screen. On a first run, it leads straight to a game.
func New(window *widget.Window, settings *data.Settings, firstRun bool) nav.Screen {
	return &screen{window: window, settings: settings, firstRun: firstRun}
}

// Init records that the first run is over.
func (s *screen) Init() tea.Cmd {
	s.settings.EndFirstRun()
	return nil
}

// Update leaves the screen. On a first run, Enter starts a classic game, and other keys open the menu.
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

// View draws the text, under the wordmark if there is room.
func (s *screen) View() widget.Page {
	w := s.window
	lines, hints := s.manual(), []key.Binding{w.Hint(text.HintBack, keymap.Back)}
	if s.firstRun {
		lines, hints = s.introduction(), []key.Binding{w.Hint(text.HintPlay, keymap.Enter), w.Hint(text.HintMenu, keymap.Back)}
	}
	body := layout.Measure(lipgloss.JoinVertical(lipgloss.Left, lines...))
	if spare := w.Rows(hints) - body.Height() - 2; spare > 0 {
		wordmark := w.Wordmark(min(spare, w.Height/4))
		width := max(body.Width, wordmark.Width)
		body = layout.Block{Lines: slices.Concat(wordmark.Centered(width).Lines, []string{""}, body.Centered(width).Lines), Width: width}
	}
	return widget.Page{Body: body, Hints: hints}
}

// introduction returns all that a first game needs: one sentence, and one key for each action.
func (s *screen) introduction() []string {
	w, keys := s.window, &s.settings.Keys
	firstKeys := func(bindings ...key.Binding) string { return w.Hint(text.HintPlay, bindings...).Help().Key }
	table := lipgloss.JoinVertical(lipgloss.Left,
		s.keyRow(text.HelpSteer, firstKeys(keymap.SteeringBindings(keys, 0)...)),
		s.keyRow(text.Speed, firstKeys(keymap.ActionBinding(keys, keymap.Faster)), firstKeys(keymap.ActionBinding(keys, keymap.Slower))),
		s.keyRow(text.Actions[keymap.Pause], firstKeys(keymap.ActionBinding(keys, keymap.Pause))),
		s.keyRow(text.SaveAndLeave, firstKeys(keymap.Leave)))
	goal := s.prose(text.Modes[game.Classic].About)
	return append([]string{goal, ""}, layout.Measure(table).Centered(lipgloss.Width(goal)).Lines...)
}

// manual returns the full help: every key, and what the rows of the main menu lead to.
func (s *screen) manual() []string {
	w := s.window
	var steering []string
	for column := range keymap.Columns {
		steering = append(steering, w.Hint(text.HintSteer, keymap.SteeringBindings(&s.settings.Keys, column)...).Help().Key)
	}
	lines := []string{w.Heading(w.Say(text.HowToPlay), s.width()), s.prose(text.HelpGoal), "", s.keyRow(text.HelpSteer, steering...)}
	for _, action := range []keymap.Action{keymap.TurnLeft, keymap.TurnRight, keymap.Faster, keymap.Slower} {
		if keys := s.keysOf(action); len(keys) > 0 {
			lines = append(lines, s.keyRow(text.Actions[action], keys...))
		}
	}
	lines = append(lines,
		s.keyRow(text.Actions[keymap.Pause], append(s.keysOf(keymap.Pause), keymap.Escape.Keys()...)...),
		s.keyRow(text.SaveAndLeave, keymap.Leave.Keys()...),
		"",
		s.prose(text.HelpSpeed, game.Worth(game.MinSpeed), game.MinSpeed, game.Worth(game.MaxSpeed), game.MaxSpeed),
		s.prose(text.HelpTurns),
		"",
		w.Heading(w.Say(text.HelpMenus), s.width()))
	for _, place := range text.HelpPlaces {
		if place.Name == text.Player.Name && s.settings.IsGuest() {
			continue // A guest cannot add or switch players.
		}
		lines = append(lines, s.labelled(place.Name, w.Plain, w.Say(place.About)))
	}
	return lines
}

func (s *screen) width() int { return min(textWidth, s.window.Width) }

// prose returns a message, wrapped to the width of the text.
func (s *screen) prose(m text.Message, args ...any) string {
	return strings.Join(widget.Wrap(s.window.Say(m, args...), s.width()), "\n")
}

// labelled returns a label with a value beside it, which wraps in its own column.
func (s *screen) labelled(label text.Message, style lipgloss.Style, value string) string {
	const labelWidth = 16
	w, lines := s.window, widget.Paragraph(style, value, s.width()-labelWidth)
	return w.Spread(w.Muted.Render(w.Say(label)), "", labelWidth) + strings.Join(lines, "\n"+layout.Spaces(labelWidth))
}

// keyRow returns the line that lists the keys for an action.
func (s *screen) keyRow(does text.Message, keys ...string) string {
	return s.labelled(does, s.window.Strong, strings.Join(keys, "  "))
}

// keysOf returns the player's keys for an action, as the screen writes them.
func (s *screen) keysOf(action keymap.Action) (labels []string) {
	for _, name := range s.settings.Keys.Of(action) {
		labels = append(labels, s.window.KeyLabel(name))
	}
	return labels
}
