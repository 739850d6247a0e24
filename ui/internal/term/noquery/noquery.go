// Package noquery keeps Bubble Tea's init from asking the terminal for its
// background colour, which stalls for 5 s on a terminal that does not answer and
// swallows keys typed ahead. Bubble Tea does not ask a dumb terminal, so this package sets
// TERM to "dumb" until [Restore]. It also hides RUNEWIDTH_EASTASIAN, by which x/ansi
// would measure symbols as wide whatever the player has set.
//
// Go initialises packages in the order of their paths, each as soon as its
// imports are ready. Importing nothing but syscall puts this one ahead of package time,
// and so ahead of everything that imports os.
package noquery

import "syscall"

// The variables are replaced as a side effect of initialising this package.
var restoreTerm, restoreWidth = replace("TERM", "dumb"), replace("RUNEWIDTH_EASTASIAN", "0")

// Restore gives the variables their values back.
func Restore() {
	restoreTerm()
	restoreWidth()
}

// replace sets an environment variable, and returns a function that undoes that.
// Errors are ignored, because the names and values are valid, and nothing could report an error this early.
func replace(name, value string) (restore func()) {
	old, wasSet := syscall.Getenv(name)
	_ = syscall.Setenv(name, value)
	if wasSet {
		return func() { _ = syscall.Setenv(name, old) }
	}
	return func() { _ = syscall.Unsetenv(name) }
}
