package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/layout"
	"snake/ui/internal/tty"
)

// screen is a child model. It routes by returning its successor from Update, or
// nil to end the program. That happens within one message, so the very next key
// already goes to the new screen.
type screen interface {
	// Init runs each time that the screen comes to the front.
	Init() tea.Cmd
	Update(tea.Msg) (screen, tea.Cmd)
	View() page
}

// app is the root model. It shows one screen, and handles what is the same for
// all of them: the window, the clock, clicks, and talking to the store.
type app struct {
	env    *env
	screen screen
	held   []tea.Msg // input that came while the screen waited for the store
	done   bool
}

func newApp(e *env, opening Opening) *app {
	return &app{env: e, screen: withRecoveries(e, opening.screen(e))}
}

func (a *app) Init() tea.Cmd {
	return tea.Batch(tea.SetWindowTitle("Snake"), a.screen.Init(), a.env.store.flush())
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := a.route(msg)
	return a, tea.Batch(cmd, a.env.store.flushIfDue())
}

func (a *app) route(msg tea.Msg) tea.Cmd {
	e := a.env
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.width, e.height = msg.Width, msg.Height
	case tea.KeyMsg, tea.MouseMsg, tea.BlurMsg:
		if pressOf(msg).is(keyLeave) {
			return tea.Quit // Run saves
		}
		return a.input(msg)
	case tty.SuspendMsg:
		return tea.Batch(a.deliver(tea.BlurMsg{}), e.store.flush())
	case alarmMsg:
		if due, rearm := e.clock.ring(msg); !due {
			return rearm
		}
		return a.deliver(tickMsg{})
	case answerMsg:
		return a.answer(msg)
	case savedMsg:
		return e.store.saved(msg)
	case retryMsg:
		e.store.retry()
		return nil
	}
	return a.deliver(msg)
}

// input hands on what the player does, in order, once the screen has all that it asked for.
func (a *app) input(msg tea.Msg) tea.Cmd {
	if a.env.store.asking > 0 {
		a.held = append(a.held, msg)
		return nil
	}
	mouse, isMouse := msg.(tea.MouseMsg)
	if !isMouse {
		return a.deliver(msg)
	}
	switch {
	case mouse.Button == tea.MouseButtonWheelUp:
		return a.deliver(wheelMsg(-1))
	case mouse.Button == tea.MouseButtonWheelDown:
		return a.deliver(wheelMsg(+1))
	case mouse.Button == tea.MouseButtonRight && mouse.Action == tea.MouseActionPress:
		return a.deliver(tea.KeyMsg{Type: tea.KeyEsc})
	case mouse.Button == tea.MouseButtonLeft && mouse.Action == tea.MouseActionPress:
		if hit, ok := a.canvas().HitAt(mouse.X, mouse.Y); ok {
			return a.deliver(clickMsg(hit))
		}
	}
	return nil
}

type (
	clickMsg layout.Hit
	wheelMsg int // rows down
)

func (a *app) answer(msg answerMsg) tea.Cmd {
	a.env.store.asking--
	cmds, held := []tea.Cmd{a.deliver(msg.answer)}, a.held
	a.held = nil
	for _, msg := range held {
		cmds = append(cmds, a.input(msg))
	}
	return tea.Batch(cmds...)
}

// deliver gives a message to the screen, and follows it to the next one.
func (a *app) deliver(msg tea.Msg) tea.Cmd {
	if a.done {
		return nil
	}
	next, cmd := a.screen.Update(msg)
	switch next {
	case a.screen:
		return cmd
	case nil:
		a.done = true
		return tea.Quit
	}
	a.screen = next
	a.env.clock.stop()
	// Like a program, a screen starts by learning the size of its window.
	return tea.Batch(cmd, next.Init(), a.deliver(tea.WindowSizeMsg{Width: a.env.width, Height: a.env.height}))
}

func (a *app) View() string { return a.env.look.Finish(a.canvas().String()) }

func (a *app) canvas() layout.Canvas { return a.screen.View().draw(a.env) }
