package app_test

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/app"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
	"snake/ui/internal/term/tty"
)

// stream is the far end of a terminal: it takes typed keys, and keeps all output.
type stream struct {
	io.Reader
	keys io.Writer

	mu      sync.Mutex
	output  bytes.Buffer
	written chan struct{}
}

func newStream(t *testing.T) *stream {
	input, keys := io.Pipe()
	t.Cleanup(func() { keys.Close() })
	return &stream{Reader: input, keys: keys, written: make(chan struct{}, 1)}
}

func (s *stream) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case s.written <- struct{}{}:
	default:
	}
	return s.output.Write(p)
}

func (s *stream) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

// typeAt waits for a word in the output, and then types.
func (s *stream) typeAt(t *testing.T, word, keys string) {
	t.Helper()
	for !strings.Contains(ansi.Strip(s.String()), word) {
		select {
		case <-s.written:
		case <-time.After(20 * time.Second):
			t.Fatalf("%q has not come:\n%s", word, ansi.Strip(s.String()))
		}
	}
	_, _ = io.WriteString(s.keys, keys)
}

func TestTwoProgramsRunInOneProcess(t *testing.T) {
	r := rig.New(t)
	shared := r.Options().Store
	start := func(player, language, term string, width int) (*stream, <-chan error) {
		s := newStream(t)
		r.Flags["lang"] = language
		o := r.Options()
		o.Store, o.Player, o.Messages = shared, shared.AddPlayer(player), io.Discard
		getenv := func(name string) string { return map[string]string{"TERM": term}[name] }
		o.Terminal = tty.New(t.Context(), s, func() (int, int) { return width, 24 }, getenv)
		ended := make(chan error, 1)
		go func() { ended <- app.Run(o, nav.Welcome{}) }()
		return s, ended
	}
	wide, wideEnded := start("wide", "en", "xterm-256color", 100)
	narrow, narrowEnded := start("narrow", "zh", "vt100", 30)

	wide.typeAt(t, "Settings", "")
	narrow.typeAt(t, "窗口", "\x03")
	rig.Equal(t, "the narrow one's end", <-narrowEnded, nil)
	wide.typeAt(t, "Settings", "p")
	wide.typeAt(t, "wide", "\x03")
	rig.Equal(t, "the wide one's end", <-wideEnded, nil)

	rig.Equal(t, "colour on xterm", strings.Contains(wide.String(), "38;5;"), true)
	rig.Equal(t, "colour on a VT100", strings.Contains(narrow.String(), "38;5;"), false)
	rig.Equal(t, "Chinese on the English terminal", strings.Contains(wide.String(), "窗口"), false)
}

func TestTheModelRunsUnderBubbleTeaAlone(t *testing.T) {
	r := rig.New(t, "speed", "10", "board", "small")
	s := newStream(t)
	model := app.New(r.Options(), &r.Terminal, clock.Real(), func() uint64 { return 1 }, nav.Welcome{})
	program := tea.NewProgram(model, tea.WithInput(s), tea.WithOutput(s), tea.WithAltScreen())
	ended := make(chan error, 1)
	go func() {
		_, err := program.Run()
		ended <- err
	}()
	s.typeAt(t, "Settings", "\r")
	s.typeAt(t, "Score", "\x1b[A")
	s.typeAt(t, "Play again", "\x03")
	rig.Equal(t, "the end", <-ended, nil)
}
