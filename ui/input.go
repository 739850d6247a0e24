package ui

import (
	"fmt"
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/widget"
)

// Two clicks this close in time, and in columns and rows, are a double click.
const doubleClickTime = 500 * time.Millisecond

var doubleClickArea = image.Rect(-2, -1, 3, 2)

// drawingZone stands for a drawing area, as no zone of a page is negative.
const drawingZone = -1

// mouseMsg is a mouse event and when it came, since it may then wait for the store.
type mouseMsg struct {
	tea.MouseMsg
	at time.Time
}

// click is a press of a mouse button, and what lay under it.
type click struct {
	at     time.Time
	place  image.Point
	target clickTarget
}

// clickTarget tells apart the things that can come to lie at one place in the window.
type clickTarget struct {
	screen *data.Client
	dialog bool
	hints  string
	zone   int
}

// takeInput hands a key, the mouse or a loss of focus to the screen in front, unless the root deals with it.
func (a *app) takeInput(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(mouseMsg); ok {
		return a.handOn(a.keyboard.Read(a.translateMouse(mouse)))
	}
	msg = a.keyboard.Read(msg)
	if pressed := keymap.Pressed(msg); pressed.String() != "" {
		return a.filterKey(msg, pressed)
	}
	return tea.Batch(a.releaseDoubtful(), a.handOn(msg))
}

func (a *app) handOn(msg tea.Msg) tea.Cmd {
	_, blur := msg.(tea.BlurMsg)
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Leave):
		return a.navigate(nav.Quit)
	case blur || a.front().showsGame:
	case !a.window.HoldsMenus() && !pressed.Is(keymap.Back):
		return nil // The menu is out of sight.
	case a.scroll(msg):
		return nil
	}
	return a.deliver(msg)
}

// translateMouse returns what the mouse means to a screen, or nil.
func (a *app) translateMouse(mouse mouseMsg) tea.Msg {
	if msg, drawn := a.drag(mouse); drawn {
		return msg
	}
	switch pressed := mouse.Action == tea.MouseActionPress; {
	case mouse.Button == tea.MouseButtonWheelUp:
		return widget.WheelMsg(-1)
	case mouse.Button == tea.MouseButtonWheelDown:
		return widget.WheelMsg(+1)
	case mouse.Button == tea.MouseButtonRight && pressed:
		return tea.KeyMsg{Type: tea.KeyEsc}
	case mouse.Button == tea.MouseButtonLeft && pressed:
		return a.click(mouse)
	}
	return nil
}

// click returns what lies under the mouse, or nil.
func (a *app) click(mouse mouseMsg) tea.Msg {
	page := a.page()
	msg := page.Click(a.window, mouse.X, mouse.Y)
	hit, _ := msg.(widget.ClickMsg)
	if a.fallsThrough(mouse, clickTarget{a.front().client, page.Dialog.Width > 0, fmt.Sprint(page.Hints), hit.Zone}) {
		return nil
	}
	return msg
}

// fallsThrough notes a click, and reports whether it ends a double click whose first half has put something else under the mouse.
func (a *app) fallsThrough(mouse mouseMsg, target clickTarget) bool {
	this, last := click{mouse.at, image.Pt(mouse.X, mouse.Y), target}, a.lastClick
	if this.at.Sub(last.at) < doubleClickTime && this.place.Sub(last.place).In(doubleClickArea) && this.target != last.target {
		a.lastClick.at = this.at
		return true
	}
	a.lastClick = this
	return false
}

// drag returns what the mouse does on a screen's drawing area, and reports whether that is where it acts.
func (a *app) drag(mouse mouseMsg) (msg tea.Msg, drawn bool) {
	screen, draws := a.front().Screen.(nav.Drawing)
	if !draws {
		return nil, false
	}
	drag := widget.DragMsg{At: image.Pt(mouse.X, mouse.Y), Right: mouse.Button == tea.MouseButtonRight}
	switch {
	case mouse.Button == tea.MouseButtonWheelLeft, mouse.Button == tea.MouseButtonWheelUp && mouse.Shift:
		return widget.SideWheelMsg(-1), true
	case mouse.Button == tea.MouseButtonWheelRight, mouse.Button == tea.MouseButtonWheelDown && mouse.Shift:
		return widget.SideWheelMsg(+1), true
	case tea.MouseEvent(mouse.MouseMsg).IsWheel():
		return nil, false
	case mouse.Action == tea.MouseActionPress:
		a.dragging = false
		if !drag.At.In(screen.DrawingArea()) || !drag.Right && mouse.Button != tea.MouseButtonLeft {
			return nil, false
		}
		a.dragging = !a.fallsThrough(mouse, clickTarget{screen: a.front().client, zone: drawingZone})
	case mouse.Action == tea.MouseActionMotion:
		drag.Phase = widget.DragMoves
	default:
		drag.Phase = widget.DragEnds
	}
	if a.dragging {
		msg, a.dragging = drag, drag.Phase != widget.DragEnds
	}
	return msg, true
}

var keyPageUp, keyPageDown = keymap.Bind("pgup"), keymap.Bind("pgdown")

// scroll moves a page that is too high for the window, and reports whether the message was for that.
func (a *app) scroll(msg tea.Msg) bool {
	by, wheel := msg.(widget.WheelMsg)
	step := int(by)
	if a.TakesDrags() {
		return false // Such a screen scrolls by itself, and need not be drawn to tell.
	}
	hidden := a.page().Hidden(a.window)
	switch pressed := keymap.Pressed(msg); {
	case hidden == 0:
		return false
	case pressed.Is(keymap.Up):
		step = -1
	case pressed.Is(keymap.Down):
		step = +1
	case pressed.Is(keyPageUp):
		step = -a.window.Height / 2
	case pressed.Is(keyPageDown):
		step = +a.window.Height / 2
	case pressed.Is(keymap.First):
		step = -hidden
	case pressed.Is(keymap.Last):
		step = +hidden
	case !wheel:
		return false
	}
	front := &a.stack[len(a.stack)-1]
	front.scroll = min(max(min(front.scroll, hidden)+step, 0), hidden)
	return true
}
