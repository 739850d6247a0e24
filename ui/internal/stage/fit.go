package stage

import (
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/ui/internal/board"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// FormFor returns the largest form in which a board and the footer fit the window. Above 2 pixels a cell, the panel has to fit too.
func FormFor(w *widget.Window, size game.Size) (board.Form, bool) {
	if form, ok := board.LargestForm(w.Look, size, w.Width-panelGap-panelWidth, w.Height-1); ok && minPanelHeight < w.Height {
		return form, true
	}
	for _, form := range board.SmallForms(w.Look) {
		if form.Fits(size, w.Width, w.Height-1) {
			return form, true
		}
	}
	return board.Narrow, false
}

func (s *Stage) form() board.Form {
	form, _ := FormFor(s.window, s.Game().Size())
	return form
}

// Fits reports whether the window holds the board.
func (s *Stage) Fits() bool {
	_, ok := FormFor(s.window, s.Game().Size())
	return ok
}

// WindowFor returns the smallest window that a board can be played in.
func WindowFor(w *widget.Window, size game.Size) game.Size {
	width, height := board.SmallForms(w.Look)[1].Span(size)
	return game.Size{Width: width, Height: height + 1}
}

// FittingBoard returns the most wide cells that fit a window beside the panel.
func FittingBoard(width, height int) game.Size {
	return game.Size{
		Width:  min(max((width-2-panelGap-panelWidth)/2, game.MinWidth), game.MaxSide),
		Height: min(max(height-3, game.MinHeight), game.MaxSide),
	}
}

// TooSmall says what window the board needs.
func (s *Stage) TooSmall(hints []key.Binding) widget.Page {
	w := s.window
	message := lipgloss.JoinVertical(lipgloss.Center,
		w.Danger.Render(w.Say(text.TooSmall)),
		layout.Focus(w.Say(text.NeedsWindow, WindowFor(w, s.Game().Size()))),
		w.Muted.Render(w.Say(text.HasWindow, game.Size{Width: w.Width, Height: w.Height})))
	return widget.Page{Body: layout.Measure(message), Hints: hints}
}
