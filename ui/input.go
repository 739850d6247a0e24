package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/mouse"
	"snake/ui/internal/nav"
)

// releaseInput hands on what the player has done, in order, for as long as the screen has all that it asked for.
func (a *app) releaseInput() tea.Cmd {
	var cmds []tea.Cmd
	for len(a.held) > 0 && !a.front().client.Waiting() {
		msg := a.held[0]
		a.held = a.held[1:]
		cmds = append(cmds, a.takeInput(msg))
	}
	return tea.Batch(cmds...)
}

// takeInput works out what a key, the mouse or a loss of focus means.
func (a *app) takeInput(msg tea.Msg) tea.Cmd {
	if event, ok := msg.(mouse.Event); ok {
		on := mouse.Surface{Screen: a.front().number, Window: a.window, Page: a.page}
		if screen, draws := a.front().Screen.(nav.Drawing); draws {
			on.Drawing = new(screen.DrawingArea())
		}
		return a.handOn(a.keyboard.Read(a.mouse.Read(event, on)))
	}
	msg = a.keyboard.Read(msg)
	earlier := a.handOn(a.repeats.Note(msg, a.clock.Now()))
	_, guarded := a.front().Screen.(nav.Guarded)
	msg, recheck := a.repeats.Filter(msg, guarded, a.clock.Timer)
	return tea.Batch(earlier, a.handOn(msg), recheck)
}

// handOn gives input to the screen in front, unless the root deals with it.
func (a *app) handOn(msg tea.Msg) tea.Cmd {
	_, blur := msg.(tea.BlurMsg)
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Leave):
		return a.navigate(nav.Quit)
	case msg == nil || blur || a.front().showsGame:
	case !a.window.HoldsMenus() && !pressed.Is(keymap.Back):
		return nil // The menu is out of sight.
	case !a.TakesDrags(): // A screen that is drawn on scrolls by itself.
		if scroll, ok := a.page().Scrolled(a.window, msg); ok {
			a.stack[len(a.stack)-1].scroll = scroll
			return nil
		}
	}
	return a.deliver(msg)
}
