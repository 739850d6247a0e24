package app

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// Layer is an open screen, together with what the root keeps about it.
type Layer struct {
	nav.Screen
	// number is unique within the session, so that the mouse can tell one screen from the next.
	number int
	// client is the screen's own connection to the store, which identifies the screen that a query result is for.
	client *data.Client
	// ShowsGame exempts the screen from scrolling and from the smallest window for menus. A game has its own rules
	// for both.
	ShowsGame bool
	// scroll is the first line that is shown of a page that is too high.
	scroll int
}

// Front returns the screen that is shown.
func (a *Model) Front() Layer { return a.Stack[len(a.Stack)-1] }

// push builds the screen for a route, and puts it in front. A trial of a level gets a store that is thrown away.
func (a *Model) push(route nav.Route) {
	client := a.Store.NewClient()
	if _, trial := route.(nav.Trial); trial {
		client = a.Store.Scratch().NewClient()
	}
	a.opened++
	a.Stack = append(a.Stack, Layer{
		Screen:    a.screenFor(route, client),
		number:    a.opened,
		client:    client,
		ShowsGame: nav.ShowsGame(route),
	})
}

// pushRepairs opens a notice if the data file has been repaired or replaced since the last call.
func (a *Model) pushRepairs() {
	if repairs := a.Store.Recoveries(); len(repairs) > 0 {
		a.push(nav.Repairs(repairs))
	}
}

// Navigate carries out an action: it closes screens, opens one, and starts the screen that is then in front. Closing
// the last screen quits the program.
func (a *Model) Navigate(action nav.Action) tea.Cmd {
	kept := len(a.Stack)
	switch action.Close {
	case nav.Front:
		kept--
	case nav.All:
		kept = 0
	case nav.None: // Every screen stays open.
	}
	if kept == 0 && action.Open == nil {
		a.done = true // The stack stays as it is, for Run to save from.
		return tea.Quit
	}
	a.Clock.Stop()
	a.Stack = slices.Delete(a.Stack, kept, len(a.Stack))
	if action.Open != nil {
		a.push(action.Open)
	}
	if _, menu := action.Open.(nav.Welcome); menu {
		a.pushRepairs() // On the main menu, a notice interrupts no game.
	}
	// Like a program, a screen starts by learning the size of its window.
	return tea.Batch(a.Front().Init(), a.deliver(tea.WindowSizeMsg{Width: a.Window.Width, Height: a.Window.Height}))
}

// Save lets each open screen save its game, and reports whether any had one.
func (a *Model) Save() (saved bool) {
	for _, l := range a.Stack {
		if saver, ok := l.Screen.(nav.Saver); ok && saver.Save() {
			saved = true
		}
	}
	return saved
}

// hasDraft reports whether an open editor has changes that are not saved to a file.
func (a *Model) hasDraft() bool {
	return slices.ContainsFunc(a.Stack, func(l Layer) bool {
		editor, ok := l.Screen.(interface{ HasDraft() bool })
		return ok && editor.HasDraft()
	})
}
