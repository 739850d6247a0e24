// Package panics turns a panic into an error that carries its stack.
package panics

import (
	"fmt"
	"runtime/debug"
)

// Error is a recovered panic. Its message is one line, without the stack.
type Error struct {
	Cause string // Cause is the value that was passed to panic, as text.
	Stack []byte // Stack is the trace of the goroutine that panicked.
}

func (e *Error) Error() string { return fmt.Sprintf("internal error: %q", e.Cause) }

// Recover passes a panic on to report as an [*Error]. It must be deferred directly.
func Recover(report func(error)) {
	if cause := recover(); cause != nil {
		report(&Error{Cause: fmt.Sprint(cause), Stack: debug.Stack()})
	}
}
