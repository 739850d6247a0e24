// Package nav is how screens lead to each other without knowing each other, and the menus in which a player chooses that.
// A screen returns an Action from Update, so the very next key goes to the new screen.
package nav

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/data"
)

// Screen is a child of the root model.
type Screen interface {
	// Init runs each time that the screen comes to the front.
	Init() tea.Cmd
	Update(tea.Msg) (Action, tea.Cmd)
	View() widget.Page
}

// Saver is a screen with something to save when the program ends.
type Saver interface {
	// Save reports whether there was anything to save.
	Save() bool
}

// Drawing is a screen that is drawn on with the mouse. Only while one is in front does the terminal report drags.
type Drawing interface {
	// DrawingArea returns the part of the window in which a press of either button begins a [widget.DragMsg].
	DrawingArea() image.Rectangle
}

// Guarded is a screen on which a held key counts only once.
type Guarded interface{ IgnoresHeldKeys() }

// Action is a change to the stack of screens. The program ends when the stack is empty.
type Action struct {
	Close Closing
	Open  Route   // Open is nil if no screen opens.
	Cmd   tea.Cmd // It is the work that a choice in a menu has started.
}

// Closing says which screens an Action closes.
type Closing uint8

// The closings.
const (
	None Closing = iota
	Front
	All
)

// The actions that open no screen.
var (
	Stay = Action{}
	Pop  = Action{Close: Front}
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

// Do returns the action as the Choose function of an Item.
func (a Action) Do() Action { return a }

// Staying makes the Choose function of an Item from something that opens no other screen.
func Staying(do func()) func() Action {
	return func() Action {
		do()
		return Stay
	}
}

// Awaiting makes the Choose function of an Item from work for [data.Client.Await].
func Awaiting(client *data.Client, work func() tea.Msg) func() Action {
	return func() Action { return Run(client.Await(work)) }
}
