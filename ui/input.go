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
		msg = a.translateMouse(mouse)
	}
	msg = a.keyboard.Read(msg)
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

// click drops the second half of a double click if the first has put something else under the mouse.
func (a *app) click(mouse mouseMsg) tea.Msg {
	page := a.page()
	msg := page.Click(a.window, mouse.X, mouse.Y)
	hit, _ := msg.(widget.ClickMsg)
	this := click{mouse.at, image.Pt(mouse.X, mouse.Y), clickTarget{a.front().client, page.Dialog.Width > 0, fmt.Sprint(page.Hints), hit.Zone}}
	last := a.lastClick
	if this.at.Sub(last.at) < doubleClickTime && this.place.Sub(last.place).In(doubleClickArea) && this.target != last.target {
		a.lastClick.at = this.at
		return nil
	}
	a.lastClick = this
	return msg
}

var keyPageUp, keyPageDown = keymap.Bind("pgup"), keymap.Bind("pgdown")

// scroll moves a page that is too high for the window, and reports whether the message was for that.
func (a *app) scroll(msg tea.Msg) bool {
	by, wheel := msg.(widget.WheelMsg)
	step := int(by)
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
