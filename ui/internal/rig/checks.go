package rig

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// Text returns the screen as plain text, after running all pending commands.
func (r *Rig) Text() string { return ansi.Strip(r.View()) }

// View returns the screen with its styles, after running all pending commands.
func (r *Rig) View() string { return r.Settle().App.View() }

// Sees ends the test unless all the texts are on the screen.
func (r *Rig) Sees(wanted ...string) *Rig {
	r.Helper()
	shown := r.Text()
	for _, s := range wanted {
		if !strings.Contains(shown, s) {
			r.Fatalf("%q is not on the screen:\n%s", s, shown)
		}
	}
	return r
}

// Lacks ends the test if a text is on the screen.
func (r *Rig) Lacks(unwanted string) *Rig {
	r.Helper()
	if strings.Contains(r.Text(), unwanted) {
		r.Fatalf("%q is on the screen:\n%s", unwanted, r.Text())
	}
	return r
}

// Equal fails the test if got differs from want. what names the value in the message.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
