package tty

import (
	"sync"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/term/paint"
	"snake/ui/internal/term/panics"
)

// saveTimeout is how long Ctrl+Z waits for the command that the model returns for [SuspendMsg], which saves the game.
const saveTimeout = time.Second

// resizedMsg asks for the window to be measured and redrawn. It carries no size,
// since messages from different goroutines can overtake each other.
type resizedMsg struct{}

// guard is the [tea.Model] that Bubble Tea runs, and wraps the real model. It hands each
// view to the screen, turns panics into an error, and lets Run stop the model at any time.
type guard struct {
	terminal *Terminal
	failure  atomic.Pointer[error] // failure is the first panic or error, which ends the program.
	drags    atomic.Bool           // drags is what the model's TakesDrags last returned.

	mu      sync.Mutex // mu is held while the model runs.
	model   Model
	size    tea.WindowSizeMsg
	redraw  bool // redraw makes the next frame repaint the whole window.
	stopped bool // stopped is set by stop. The model is never called after that.
}

// Init starts the model, gives it the window's size, and shows its first frame.
func (g *guard) Init() tea.Cmd {
	var start tea.Cmd
	g.call(func() { start = g.wrapCommand(g.model.Init(), nil) })
	_, resize := g.Update(resizedMsg{})
	g.View() // View is called for its side effect, which is to queue the frame.
	// Wait for the write, since on one processor the commands would otherwise run before the first frame appears.
	g.call(func() { await(g.terminal.screen.show(true), writeTimeout) })
	return tea.Batch(start, resize)
}

// Update passes a message on to the model. It also sends a [tea.BlurMsg] first if output is stalled, replaces
// resizedMsg with the window's size, and suspends the process after a [SuspendMsg] once the model has saved.
func (g *guard) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var blur tea.Cmd
	if g.terminal.screen.stalled(g.terminal.stallTimeout) {
		// Checking before each message needs no timer, and still comes before the next move.
		blur = g.wrapCommand(g.updateModel(tea.BlurMsg{}), nil)
	}
	var saving *sync.WaitGroup // saving is nil except for a SuspendMsg, whose commands it counts.
	switch msg.(type) {
	case resizedMsg:
		g.size.Width, g.size.Height = g.terminal.Size()
		msg, g.redraw = g.size, true
	case SuspendMsg:
		saving = new(sync.WaitGroup)
	}
	cmd := g.wrapCommand(g.updateModel(msg), saving)
	if saving != nil && !g.terminal.Hosting.Load() {
		go func() {
			await(runAsync(saving.Wait), saveTimeout)
			g.terminal.backend.suspend()
		}()
	}
	if blur != nil {
		cmd = tea.Batch(blur, cmd)
	}
	return g, cmd
}

// updateModel calls the model's Update, keeps the model that it returns, and returns its command.
func (g *guard) updateModel(msg tea.Msg) (cmd tea.Cmd) {
	g.call(func() {
		var next tea.Model
		next, cmd = g.model.Update(msg)
		g.model = next.(Model)
	})
	return cmd
}

// View renders the model and queues the frame on the screen. It returns "", as the program runs without Bubble Tea's renderer.
func (g *guard) View() string {
	g.call(func() {
		frame := paint.Frame{Text: g.model.View(), Width: g.size.Width, Height: g.size.Height, WideSymbols: g.model.WideSymbols()}
		g.drags.Store(g.model.TakesDrags())
		g.terminal.screen.draw(frame, g.drags.Load(), g.redraw)
		g.redraw = false
	})
	return ""
}

// wants reports whether a message should reach the model. Mouse motion does so only if the model has
// asked for drags. A Windows console reports motion whether or not it was asked to.
func (g *guard) wants(msg tea.Msg) bool {
	mouse, isMouse := msg.(tea.MouseMsg)
	isMotion := isMouse && mouse.Action == tea.MouseActionMotion
	return !isMotion || g.drags.Load()
}

// call runs method with the mutex held, and turns a panic in it into a failure. It does nothing once the program has stopped or failed.
func (g *guard) call(method func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	defer panics.Recover(g.fail)
	if !g.stopped && g.failure.Load() == nil {
		method()
	}
}

// wrapCommand makes cmd, and the commands of a batch that it returns, recover from panics.
// If running is not nil, each of these commands is added to it until it returns.
func (g *guard) wrapCommand(cmd tea.Cmd, running *sync.WaitGroup) tea.Cmd {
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
			wrapped[i] = g.wrapCommand(inner, running)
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
