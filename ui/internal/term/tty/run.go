package tty

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/term/panics"
)

// Model is a Bubble Tea model whose view is the whole window. Its commands must
// not use [tea.Sequence], inside which a panic cannot be recovered.
type Model interface {
	tea.Model
	// WideSymbols reports whether the view counts characters of ambiguous width, such as ● and ★, as two columns.
	WideSymbols() bool
	// TakesDrags reports whether the model wants mouse motion while a button is held. Only an editor
	// does, so it also makes several lines of text that arrive at once count as a paste.
	TakesDrags() bool
}

// Run shows the model full screen until it quits, the player presses Ctrl+C, input ends,
// or SIGHUP, SIGTERM or SIGINT reaches a local terminal. A panic in the model or in
// one of its commands ends it too, as a [*panics.Error].
//
// Run then returns within two seconds, with the terminal restored. No method of the
// model is running or will run again, though commands may still be under way.
func (t *Terminal) Run(title string, model Model) error {
	defer t.end()
	guard := t.guard
	guard.model = model
	reading, stopReading := context.WithCancel(context.Background())
	defer stopReading()
	input, err := t.backend.start(reading, t)
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	// Three goroutines do the work: one writes the output, one reads the input, and one runs Bubble Tea.
	released := make(chan struct{})
	defer close(released)
	go t.screen.serve(t.backend, title, released, guard.fail)
	button := make(heldButton, 1)
	go func() {
		defer panics.Recover(guard.fail)
		forwardInput(input, escapeTimeout(t.getenv), guard.drags.Load, func(msg tea.Msg) {
			button.note(msg)
			if t.withinLimit(msg) && guard.wants(msg) {
				t.Send(msg)
			}
		})
	}()
	go func() {
		defer t.end()
		if _, err := t.program.Run(); err != nil && !errors.Is(err, tea.ErrProgramKilled) {
			guard.fail(err)
		}
	}()
	t.backend.serve(t) // This blocks until the program has ended.

	err = guard.stop()
	button.awaitRelease()
	stopReading()
	t.backend.release(t.screen)
	return err
}

// withinLimit reports whether input may reach the model, and ends the program of a remote terminal that floods it.
func (t *Terminal) withinLimit(msg tea.Msg) bool {
	if t.limit == nil {
		return true
	}
	allowed, err := t.limit.check(msg)
	if err != nil {
		t.guard.fail(err)
	}
	return allowed
}

// runAsync runs work in a new goroutine, and returns a channel that closes when work has returned.
func runAsync(work func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	return done
}

// await waits for done to close, at most for limit, and reports whether it closed.
func await(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
