package tty

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/ui/internal/panics"
)

// Model is a Bubble Tea model whose view is the whole window. Its commands must
// not use [tea.Sequence], inside which a panic cannot be recovered.
type Model interface {
	tea.Model
	// WideSymbols reports whether the view counts ● ★ and their kind as two columns.
	WideSymbols() bool
	// TakesDrags reports whether the view needs to hear of a mouse that moves with a button held.
	TakesDrags() bool
}

// Run shows the model full screen until it quits, the player presses Ctrl+C,
// input ends, or SIGHUP, SIGTERM or SIGINT arrives. A panic in the model or in
// one of its commands ends it too, as a [*panics.Error].
//
// Run then returns within a second, with the terminal restored. No method of the
// model is running or will run again, though commands may still be under way.
func (t *Terminal) Run(title string, model Model) error {
	signal.Notify(t.endSignals, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	lipgloss.SetColorProfile(t.Profile()) // Bubbles draws with the default renderer.
	// A message passes through several goroutines in turn. Waking a second thread
	// for them would cost more than their work does.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	// Little stays alive between frames, so collecting twice as often is cheap, and saves 2 MiB.
	defer debug.SetGCPercent(debug.SetGCPercent(50))

	ctx, end := context.WithCancel(context.Background())
	defer end()
	jobs := newJobControl(t)
	defer jobs.close()
	guard := &guard{terminal: t, model: model, end: end, suspend: jobs.requestStop}
	program := tea.NewProgram(guard, tea.WithContext(ctx), tea.WithInput(nil), tea.WithoutRenderer(), tea.WithoutSignalHandler())

	input, err := t.device.open(ctx, program.Send)
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	released := make(chan struct{})
	defer close(released)
	go t.screen.serve(t.device.out, title, released, guard.fail)
	go func() {
		defer panics.Recover(guard.fail)
		forwardInput(input, escapeTimeout(os.Getenv), func(msg tea.Msg) {
			if guard.wants(msg) {
				program.Send(msg)
			}
		})
	}()
	go func() {
		defer end()
		if _, err := program.Run(); err != nil && !errors.Is(err, tea.ErrProgramKilled) {
			guard.fail(err)
		}
	}()
	go func() {
		select {
		case <-t.endSignals:
			end()
		case <-ctx.Done():
		}
	}()
	jobs.serve(ctx, program)

	err = guard.stop()
	t.release()
	return err
}

// release hands the terminal back as it was found.
func (t *Terminal) release() {
	left := t.screen.show(false)
	if !await(left, writeTimeout) {
		// Frames that nobody reads make room for the modes, in case the terminal wakes up.
		unblockOutput(t.device.out.Fd())
	}
	t.device.restore() // On Linux, only this wakes a write that was blocked.
	await(left, writeTimeout)
}

// runAsync starts work, and closes the channel when it is done.
func runAsync(work func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	return done
}

// await reports whether done closed within the limit.
func await(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
