// Package mouse turns the terminal's mouse events into the clicks, drags and wheel turns that screens handle.
package mouse

import (
	"fmt"
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/widget"
)

// DoubleClickTime is the longest time between the two clicks of a double click.
const DoubleClickTime = 500 * time.Millisecond

// focusClickTime is the longest time between a window gaining focus and the click that gave it the focus.
const focusClickTime = 250 * time.Millisecond

// doubleClickArea is how far the mouse may slip between the two clicks of a double click.
var doubleClickArea = image.Rect(-2, -1, 3, 2)

// drawingZone is the zone of a click on a drawing area. No zone of a page is negative.
const drawingZone = -1

// Event is a mouse event with the time at which it came. The time is kept because input may be queued while a screen
// waits for the store.
type Event struct {
	tea.MouseMsg
	At time.Time
}

// Surface describes the screen that the mouse is over.
type Surface struct {
	// Screen identifies the screen. Each screen that is opened gets a new number.
	Screen int
	Window *widget.Window
	// Page returns what the screen shows. It is called only for a click, as drawing takes time.
	Page func() widget.Page
	// Drawing is the area in which the player can draw by dragging, or nil.
	Drawing *image.Rectangle
}

// Mouse remembers the state that is needed to detect a double click and a drag. The zero value is ready for use.
type Mouse struct {
	last     click
	dragging bool
	// blurred and focusedAt detect the click that only gives the window its focus. Terminals report that click either
	// before the gain of focus or after it.
	blurred   bool
	focusedAt time.Time
}

// click is a press of a mouse button, and what was under it.
type click struct {
	at     time.Time
	place  image.Point
	target target
}

// target identifies what was under a click. If it differs at the same place, the screen has changed in between.
type target struct {
	screen, zone int
	dialog       bool
	hints        string
}

// Blur notes that the window has lost its focus.
func (m *Mouse) Blur() { m.blurred = true }

// Focus notes that the window has gained the focus.
func (m *Mouse) Focus(now time.Time) { m.blurred, m.focusedAt = false, now }

// Read returns the message that an event means for a screen, or nil if it means nothing. The right button means Esc.
func (m *Mouse) Read(e Event, on Surface) tea.Msg {
	if on.Drawing != nil {
		if msg, handled := m.drag(e, on); handled {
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

// click returns the message for a press of the left button. A click that only focuses the window does not steer.
func (m *Mouse) click(e Event, on Surface) tea.Msg {
	page := on.Page()
	msg := page.Click(on.Window, e.X, e.Y)
	hit, _ := msg.(widget.ClickMsg)
	_, steers := msg.(widget.BackdropClickMsg)
	focuses := m.blurred || e.At.Sub(m.focusedAt) < focusClickTime
	m.blurred, m.focusedAt = false, time.Time{}
	under := target{screen: on.Screen, zone: hit.Zone, dialog: page.Dialog.Width > 0, hints: fmt.Sprint(page.Hints)}
	drop := m.recordClick(e, under)
	if drop || steers && focuses {
		return nil
	}
	return msg
}

// recordClick records a click, and reports whether to drop it. That is so for the second half of a double click
// whose first half has opened something else under the mouse.
func (m *Mouse) recordClick(e Event, t target) (drop bool) {
	this := click{e.At, image.Pt(e.X, e.Y), t}
	double := this.at.Sub(m.last.at) < DoubleClickTime && this.place.Sub(m.last.place).In(doubleClickArea)
	if double && t != m.last.target {
		m.last.at = this.at
		return true
	}
	m.last = this
	return false
}

// drag handles an event on a screen with a drawing area. If handled is false, the event is an ordinary click or turn of
// the wheel. Otherwise msg is its meaning, which may be nil.
func (m *Mouse) drag(e Event, on Surface) (msg tea.Msg, handled bool) {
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
		drop := m.recordClick(e, target{screen: on.Screen, zone: drawingZone})
		m.dragging = !drop
	case e.Action == tea.MouseActionMotion:
		drag.Phase = widget.DragMoves
	default:
		drag.Phase = widget.DragEnds
	}
	if m.dragging {
		msg = drag
		m.dragging = drag.Phase != widget.DragEnds
	}
	return msg, true
}
