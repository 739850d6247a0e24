// Package e2e holds the tests that drive the built binary on a pseudo-terminal.
package e2e
