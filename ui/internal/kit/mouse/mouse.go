// Package mouse turns the terminal's mouse events into the clicks, drags and wheel turns that screens answer to.
package mouse

import (
	"fmt"
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/widget"
)

// DoubleClickTime is the most time between the halves of a double click.
const DoubleClickTime = 500 * time.Millisecond

// focusClickTime is the most time between a window's gain of focus and the click that caused it.
const focusClickTime = 250 * time.Millisecond

// doubleClickArea is how far the mouse may slip between them.
var doubleClickArea = image.Rect(-2, -1, 3, 2)

// drawingZone stands for a drawing area, as no zone of a page is negative.
const drawingZone = -1

// Event is a mouse event and when it came, since it may then wait for the store.
type Event struct {
	tea.MouseMsg
	At time.Time
}

// Surface is what the mouse is over.
type Surface struct {
	Screen  int // Each screen that opens has a number of its own.
	Window  *widget.Window
	Page    func() widget.Page // It is drawn only for a click.
	Drawing *image.Rectangle   // It is nil unless the screen is drawn on.
}

// Mouse remembers what it takes to tell a double click and a drag. The zero value is ready for use.
type Mouse struct {
	last     click
	dragging bool
	// Terminals report the click that gives a window its focus before the gain, or after it.
	blurred   bool
	focusedAt time.Time
}

// click is a press of a mouse button, and what lay under it.
type click struct {
	at     time.Time
	place  image.Point
	target target
}

// target tells apart the things that can come to lie at one place in the window.
type target struct {
	screen, zone int
	dialog       bool
	hints        string
}

// Blur notes that the window has lost its focus.
func (m *Mouse) Blur() { m.blurred = true }

// Focus notes that the window has gained it.
func (m *Mouse) Focus(now time.Time) { m.blurred, m.focusedAt = false, now }

// Read returns what an event means to a screen, or nil.
func (m *Mouse) Read(e Event, on Surface) tea.Msg {
	if on.Drawing != nil {
		if msg, drawn := m.drag(e, on); drawn {
			return msg
		}
	}
	switch pressed := e.Action == tea.MouseActionPress; {
	case e.Button == tea.MouseButtonWheelUp:
		return widget.WheelMsg(-1)
	case e.Button == tea.MouseButtonWheelDown:
		return widget.WheelMsg(+1)
	case e.Button == tea.MouseButtonRight && pressed:
		return tea.KeyMsg{Type: tea.KeyEsc}
	case e.Button == tea.MouseButtonLeft && pressed:
		return m.click(e, on)
	}
	return nil
}

func (m *Mouse) click(e Event, on Surface) tea.Msg {
	page := on.Page()
	msg := page.Click(on.Window, e.X, e.Y)
	hit, _ := msg.(widget.ClickMsg)
	_, steers := msg.(widget.BackdropClickMsg)
	focuses := m.blurred || e.At.Sub(m.focusedAt) < focusClickTime
	m.blurred, m.focusedAt = false, time.Time{}
	if m.fallsThrough(e, target{on.Screen, hit.Zone, page.Dialog.Width > 0, fmt.Sprint(page.Hints)}) || steers && focuses {
		return nil
	}
	return msg
}

// fallsThrough notes a click, and reports whether it ends a double click whose first half has put something else under the mouse.
func (m *Mouse) fallsThrough(e Event, t target) bool {
	this := click{e.At, image.Pt(e.X, e.Y), t}
	if this.at.Sub(m.last.at) < DoubleClickTime && this.place.Sub(m.last.place).In(doubleClickArea) && t != m.last.target {
		m.last.at = this.at
		return true
	}
	m.last = this
	return false
}

// drag returns what the mouse does on a drawing area, and reports whether that is where it acts.
func (m *Mouse) drag(e Event, on Surface) (msg tea.Msg, drawn bool) {
	drag := widget.DragMsg{At: image.Pt(e.X, e.Y), Right: e.Button == tea.MouseButtonRight}
	switch {
	case e.Button == tea.MouseButtonWheelLeft, e.Button == tea.MouseButtonWheelUp && e.Shift:
		return widget.SideWheelMsg(-1), true
	case e.Button == tea.MouseButtonWheelRight, e.Button == tea.MouseButtonWheelDown && e.Shift:
		return widget.SideWheelMsg(+1), true
	case tea.MouseEvent(e.MouseMsg).IsWheel():
		return nil, false
	case e.Action == tea.MouseActionPress:
		m.dragging = false
		if !drag.At.In(*on.Drawing) || !drag.Right && e.Button != tea.MouseButtonLeft {
			return nil, false
		}
		m.dragging = !m.fallsThrough(e, target{screen: on.Screen, zone: drawingZone})
	case e.Action == tea.MouseActionMotion:
		drag.Phase = widget.DragMoves
	default:
		drag.Phase = widget.DragEnds
	}
	if m.dragging {
		msg, m.dragging = drag, drag.Phase != widget.DragEnds
	}
	return msg, true
}
