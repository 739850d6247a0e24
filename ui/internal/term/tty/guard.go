package tty

import (
	"sync"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/term/paint"
	"snake/ui/internal/term/panics"
)

// saveTimeout is how long suspending waits for the model's command.
const saveTimeout = time.Second

// resizedMsg asks for the window to be measured and redrawn. It carries no size,
// since messages from different goroutines can overtake each other.
type resizedMsg struct{}

// guard stands between Bubble Tea and the model. It hands each view to the
// screen, turns panics into an error, and lets Run stop the model at any time.
type guard struct {
	terminal *Terminal
	failure  atomic.Pointer[error] // failure is the first panic or error, which ends the program.
	drags    atomic.Bool           // drags is what the model's TakesDrags last returned.

	mu      sync.Mutex // mu is held while the model runs.
	model   Model
	size    tea.WindowSizeMsg
	redraw  bool // redraw makes the next frame repaint the whole window.
	stopped bool
}

// Init starts the model, gives it the window's size, and shows its first frame.
func (g *guard) Init() tea.Cmd {
	var start tea.Cmd
	g.call(func() { start = g.wrap(g.model.Init(), nil) })
	_, resize := g.Update(resizedMsg{})
	g.View()
	// On one processor, the commands would otherwise run before the first frame is written.
	g.call(func() { await(g.terminal.screen.show(true), writeTimeout) })
	return tea.Batch(start, resize)
}

// Update passes a message on to the model. It also measures a resized window, and suspends the process once the model has saved.
func (g *guard) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var blur tea.Cmd
	if g.terminal.screen.stalled(g.terminal.stallTimeout) {
		// Checking before each message needs no timer, and still comes before the next move.
		blur = g.wrap(g.update(tea.BlurMsg{}), nil)
	}
	var running *sync.WaitGroup
	switch msg.(type) {
	case resizedMsg:
		g.size.Width, g.size.Height = g.terminal.Size()
		msg, g.redraw = g.size, true
	case SuspendMsg:
		running = new(sync.WaitGroup)
	}
	cmd := g.wrap(g.update(msg), running)
	if running != nil && !g.terminal.Hosting.Load() {
		go func() {
			await(runAsync(running.Wait), saveTimeout)
			g.terminal.backend.suspend()
		}()
	}
	if blur != nil {
		cmd = tea.Batch(blur, cmd)
	}
	return g, cmd
}

func (g *guard) update(msg tea.Msg) (cmd tea.Cmd) {
	g.call(func() {
		var next tea.Model
		next, cmd = g.model.Update(msg)
		g.model = next.(Model)
	})
	return cmd
}

// View returns nothing, as the program runs without Bubble Tea's renderer.
func (g *guard) View() string {
	g.call(func() {
		frame := paint.Frame{Text: g.model.View(), Width: g.size.Width, Height: g.size.Height, WideSymbols: g.model.WideSymbols()}
		g.drags.Store(g.model.TakesDrags())
		g.terminal.screen.draw(frame, g.drags.Load(), g.redraw)
		g.redraw = false
	})
	return ""
}

// wants reports whether a message is of use to the model. A Windows console reports drags unasked.
func (g *guard) wants(msg tea.Msg) bool {
	mouse, ok := msg.(tea.MouseMsg)
	return !ok || mouse.Action != tea.MouseActionMotion || g.drags.Load()
}

// call runs a method of the model, unless the model has stopped or panicked.
func (g *guard) call(method func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	defer panics.Recover(g.fail)
	if !g.stopped && g.failure.Load() == nil {
		method()
	}
}

// wrap makes cmd, and the commands of a batch, recover from panics. If running is
// not nil, it counts them until they return.
func (g *guard) wrap(cmd tea.Cmd, running *sync.WaitGroup) tea.Cmd {
	if cmd == nil {
		return nil
	}
	if running != nil {
		running.Add(1)
	}
	return func() tea.Msg {
		if running != nil {
			defer running.Done()
		}
		defer panics.Recover(g.fail)
		msg := cmd()
		batch, ok := msg.(tea.BatchMsg)
		if !ok {
			return msg
		}
		wrapped := make(tea.BatchMsg, len(batch))
		for i, inner := range batch {
			wrapped[i] = g.wrap(inner, running)
		}
		return wrapped
	}
}

// fail ends the program, and keeps the error unless there has been one before.
func (g *guard) fail(err error) {
	g.failure.CompareAndSwap(nil, &err)
	g.terminal.end()
}

// stop waits for the model to return, keeps it from running again, and returns
// the first failure.
func (g *guard) stop() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.stopped = true
	if err := g.failure.Load(); err != nil {
		return *err
	}
	return nil
}
