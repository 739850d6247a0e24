package app

import (
	"math"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/mouse"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// releaseInput delivers the held input in order, and stops whenever the screen in front is waiting for the store. So
// a key that is typed ahead always acts on the data that the player would have seen.
func (a *Model) releaseInput() tea.Cmd {
	var cmds []tea.Cmd
	for len(a.Held) > 0 && !a.Front().client.Waiting() {
		msg := a.Held[0]
		a.Held = a.Held[1:]
		cmds = append(cmds, a.translateInput(msg))
	}
	return tea.Batch(cmds...)
}

// translateInput works out what a key, a mouse event or a loss of focus means, and delivers the result. It maps other
// keyboard layouts to Latin keys, turns clicks into zones or keys, and drops the repeats of a held key.
func (a *Model) translateInput(msg tea.Msg) tea.Cmd {
	if event, ok := msg.(mouse.Event); ok {
		on := mouse.Surface{Screen: a.Front().number, Window: a.Window, Page: a.Page}
		if screen, draws := a.Front().Screen.(nav.Drawing); draws {
			on.Drawing = new(screen.DrawingArea())
		}
		return a.dispatchInput(a.keyboard.Read(a.mouse.Read(event, on)))
	}

	// An earlier key may have been held back as a possible repeat. If this input shows that it was a real key press, it
	// is delivered first.
	msg = a.keyboard.Read(msg)
	earlier := a.dispatchInput(a.Repeats.Note(msg, a.Clock.Now()))
	_, guarded := a.Front().Screen.(nav.Guarded)
	msg, recheck := a.Repeats.Filter(msg, guarded, a.Clock.Timer)
	return tea.Batch(earlier, a.dispatchInput(msg), recheck)
}

// dispatchInput delivers input to the screen in front, unless it is for the root: Ctrl+C, a key that scrolls a page, or a
// key for a menu that the window is too small to show.
func (a *Model) dispatchInput(msg tea.Msg) tea.Cmd {
	_, blur := msg.(tea.BlurMsg)
	// A paging key scrolls by half a window. Home and End get a step that is larger than any page.
	step, moves := widget.StepOf(msg, a.Window.Height/2, math.MaxInt32)
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Leave):
		return a.Navigate(nav.Quit)
	// These go straight to the screen. The two cases below apply only to input for menus.
	case msg == nil || blur || a.Front().ShowsGame:
	case !a.Window.HoldsMenus() && !pressed.Is(keymap.Back):
		return nil // The menu is out of sight.
	case moves && !a.TakesDrags(): // A screen that is drawn on scrolls by itself.
		if scroll, ok := a.Page().Scrolled(a.Window, step); ok {
			a.Stack[len(a.Stack)-1].scroll = scroll
			return nil
		}
	}
	return a.deliver(msg)
}
