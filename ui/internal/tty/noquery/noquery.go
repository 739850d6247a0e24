// Package noquery keeps Bubble Tea's init from asking the terminal for its
// background colour, which stalls for 5 s on a terminal that does not answer and
// swallows keys typed ahead. Nobody asks a dumb terminal, so TERM says "dumb"
// until [Restore].
//
// Go initialises packages in the order of their paths, each as soon as its
// imports are ready. Importing nothing but syscall puts this one ahead of time,
// and so of everything that imports os.
package noquery

import "syscall"

var term, termWasSet = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// Restore gives TERM its value back.
func Restore() {
	if termWasSet {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
