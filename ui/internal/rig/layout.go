package rig

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// DialogMustBeWhole checks that every line of the dialog is on the screen.
func (r *Rig) DialogMustBeWhole() {
	r.Helper()
	shown := r.Text()
	for line := range strings.Lines(ansi.Strip(r.App.Page().Dialog.String())) {
		if !strings.Contains(shown, strings.TrimSpace(line)) || strings.Contains(line, r.App.Window.Signs.Ellipsis) {
			r.Fatalf("the dialog's line %q is cut short:\n%s", line, shown)
		}
	}
}

// MustBeWhole ends the test if anything on the screen is cut off, missing or garbled. It returns the screen as plain
// text.
func (r *Rig) MustBeWhole() string {
	r.Helper()
	p, w := r.Settle().App.Page(), r.App.Window
	shown := ansi.Strip(p.Draw(w).String())
	for _, block := range []layout.Block{p.Body, p.Dialog} {
		if lipgloss.Width(block.String()) > w.Width || block.Height() > w.Rows(p.Hints) && p.Hidden(w) == 0 {
			r.Fatalf("the page is larger than %dx%d:\n%s", w.Width, w.Height, ansi.Strip(block.String()))
		}
	}
	for _, hint := range p.Hints {
		if does := hint.Help().Desc; p.Status == "" && does != w.Say(text.HintMove) && !strings.Contains(shown, does) {
			r.Fatalf("the hint %q is missing:\n%s", does, shown)
		}
	}
	if strings.Contains(shown, w.Signs.Ellipsis) || strings.Contains(shown, "%!") {
		r.Fatalf("text is cut short or garbled:\n%s", shown)
	}
	return shown
}
