package tty

import (
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/panics"
)

// saveTimeout is how long suspending waits for the model's command.
const saveTimeout = time.Second

// guard stands between Bubble Tea and the model. It turns panics into an error,
// and lets Run take the model back even from a program that is stuck.
type guard struct {
	terminal *Terminal
	end      func()
	suspend  func()
	failure  atomic.Pointer[error]

	mu      sync.Mutex // It is held while the model runs, and never while writing.
	model   tea.Model
	stopped bool
}

// Init runs just after the renderer has started its ticker.
func (g *guard) Init() tea.Cmd {
	g.terminal.frameClock = time.Now()
	var shown <-chan struct{}
	var start, resize tea.Cmd
	g.call(func() {
		shown = g.terminal.screen.show(true)
		start = g.model.Init()
		g.model, resize = g.model.Update(g.terminal.sizeMsg())
	})
	// The renderer would leave the screen blank until its first tick.
	if view := g.View(); view != "" {
		<-shown
		g.terminal.emit(strings.ReplaceAll(view, "\n", "\r\n"))
	}
	return g.wrap(tea.Batch(start, resize), new(sync.WaitGroup))
}

// filter sees each message before Bubble Tea and its renderer do.
func (g *guard) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.QuitMsg:
		_ = g.stop()
		g.end()
		return nil
	case tea.WindowSizeMsg:
		// The size is measured again, since sizes can overtake each other, and Windows reports its scrollback.
		return g.terminal.sizeMsg()
	case tea.KeyMsg:
		if msg.Type == tea.KeyCtrlZ {
			return SuspendMsg{}
		}
	}
	return msg
}

func (t *Terminal) sizeMsg() tea.WindowSizeMsg {
	width, height := t.Size()
	return tea.WindowSizeMsg{Width: width, Height: height}
}

func (g *guard) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	g.call(func() { g.model, cmd = g.model.Update(msg) })
	running := new(sync.WaitGroup)
	cmd = g.wrap(cmd, running)
	if _, ok := msg.(SuspendMsg); ok {
		go func() {
			await(runAsync(running.Wait), saveTimeout)
			g.suspend()
		}()
	}
	return g, cmd
}

func (g *guard) View() (view string) {
	g.call(func() { view = g.model.View() })
	return view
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

// wrap makes cmd, and the commands that it fans out to, catch their panics and
// count as running until they return.
func (g *guard) wrap(cmd tea.Cmd, running *sync.WaitGroup) tea.Cmd {
	if cmd == nil {
		return nil
	}
	running.Add(1)
	return func() tea.Msg {
		defer running.Done()
		defer panics.Recover(g.fail)
		msg := cmd()
		// Batch and Sequence both yield a list of commands, but the latter's type has no public name.
		list, batch := reflect.ValueOf(msg), reflect.TypeFor[tea.BatchMsg]()
		if list.Kind() != reflect.Slice || !list.CanConvert(batch) {
			return msg
		}
		var wrapped tea.BatchMsg
		for _, inner := range list.Convert(batch).Interface().(tea.BatchMsg) {
			wrapped = append(wrapped, g.wrap(inner, running))
		}
		return reflect.ValueOf(wrapped).Convert(list.Type()).Interface()
	}
}

func (g *guard) fail(err error) {
	g.failure.CompareAndSwap(nil, &err)
	g.end()
}

// stop waits for the model to return, keeps it from running again, and
// returns the first failure.
func (g *guard) stop() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.stopped = true
	if err := g.failure.Load(); err != nil {
		return *err
	}
	return nil
}
