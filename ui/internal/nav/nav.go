// Package nav lets screens lead to each other without importing each other.
//
// A [Screen] returns an [Action] from Update, which may close screens and open the one that a [Route] names. The root
// model carries it out before it looks at the next message. A command would be too late for that: a quick second key
// could reach the old screen first.
//
// The package also has the two components whose choices are actions: [Menu] and [Question].
package nav

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/data"
)

// Screen is a child of the root model. It differs from a tea.Model in that Update changes the screen in place and
// returns an Action, and in that View returns a page for the root to place in the window.
type Screen interface {
	// Init runs each time that the screen comes to the front, also when a screen above it closes. The clock has been
	// stopped by then, and the results of earlier store queries may have been dropped, so Init has to restart the clock
	// and repeat its queries.
	Init() tea.Cmd
	// Update handles a message. It must not do I/O.
	Update(tea.Msg) (Action, tea.Cmd)
	// View returns what the screen shows. It must have no effects.
	View() widget.Page
}

// Saver is a screen with something to save when the program ends.
type Saver interface {
	// Save queues what is to be saved, and reports whether there was anything.
	Save() bool
}

// Drawing is a screen that is drawn on with the mouse. Only while one is in front does the terminal report drags.
type Drawing interface {
	// DrawingArea returns the part of the window in which a press of either button begins a [widget.DragMsg].
	DrawingArea() image.Rectangle
}

// Guarded is a screen on which a held key counts only once. The method is only a marker, and does nothing.
type Guarded interface{ IgnoresHeldKeys() }

// Action is a change to the stack of screens: first Close, and then Open. The program ends if that leaves the stack
// empty.
type Action struct {
	Close Closing
	// Open names the screen to open, or is nil.
	Open Route
	// Cmd is a command for the root to run. It lets a menu item start work, since Choose returns only an Action.
	Cmd tea.Cmd
}

// Closing says which screens an Action closes.
type Closing uint8

// An action closes no screen, the one in front, or all of them.
const (
	None Closing = iota
	Front
	All
)

// The actions that open no screen.
var (
	// Stay changes nothing.
	Stay = Action{}
	// Pop closes the screen in front.
	Pop = Action{Close: Front}
	// Quit ends the program.
	Quit = Action{Close: All}
)

// Run stays on the screen, and runs a command.
func Run(cmd tea.Cmd) Action { return Action{Cmd: cmd} }

// Push opens a screen over the one in front.
func Push(r Route) Action { return Action{Open: r} }

// Replace opens a screen in place of the one in front.
func Replace(r Route) Action { return Action{Close: Front, Open: r} }

// Reset opens a screen in place of all others.
func Reset(r Route) Action { return Action{Close: All, Open: r} }

// Stays reports whether the action leaves the stack as it is.
func (a Action) Stays() bool { return a.Close == None && a.Open == nil }

// Do returns the action itself, so that the method value can be an item's Choose function: Push(route).Do.
func (a Action) Do() Action { return a }

// Staying returns a Choose function that calls do and stays on the screen.
func Staying(do func()) func() Action {
	return func() Action {
		do()
		return Stay
	}
}

// Awaiting returns a Choose function that starts work with [data.Client.Await], so that input waits for its result.
func Awaiting(client *data.Client, work func() tea.Msg) func() Action {
	return func() Action { return Run(client.Await(work)) }
}
