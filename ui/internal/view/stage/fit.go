package stage

import (
	"github.com/charmbracelet/bubbles/key"

	"snake/game"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/board"
)

// Board holds the properties of a board that decide in which [board.Form] it can be drawn.
type Board struct {
	Size game.Size
	// Things is true if the board has items, which cannot be told apart as single pixels.
	Things bool
}

// BoardOf returns the first board of a game.
func BoardOf(config game.Config) Board {
	if len(config.Levels) == 0 {
		return Board{config.Size, board.HasThings(config, game.Level{})}
	}
	return Board{config.Levels[0].Size, board.HasThings(config, config.Levels[0])}
}

// board returns the board of the current level.
func (s *Stage) board() Board {
	g := s.Game()
	return Board{g.Size(), board.HasThings(g.Config(), g.Level())}
}

// Form returns the largest form in which the board fits the window above one line of hints, and reports whether any
// does. A form larger than [board.Wide] is chosen only if the panel fits beside it.
func (b Board) Form(w *widget.Window) (board.Form, bool) {
	if form, ok := board.LargestForm(w.Look, b.Size, w.Width-panelGap-panelWidth, w.Height-1); ok && minPanelHeight < w.Height {
		return form, true
	}
	for _, form := range board.SmallForms(w.Look, b.Things) {
		if form.Fits(b.Size, w.Width, w.Height-1) {
			return form, true
		}
	}
	return board.Narrow, false
}

// LeastWindow returns the smallest window that the board can be played in.
func (b Board) LeastWindow(w *widget.Window) game.Size {
	// The form after Wide is the smallest: Half, or Narrow if Half cannot be used. One row is added for the hints.
	width, height := board.SmallForms(w.Look, b.Things)[1].Span(b.Size)
	return game.Size{Width: width, Height: height + 1}
}

// fit returns the form in which the stage draws its board, and reports whether that fits the window.
func (s *Stage) fit() (board.Form, bool) {
	w, b := s.window, s.board()
	if s.BoardOnly {
		if form, ok := board.LargestForm(w.Look, b.Size, w.Width, w.Height-1); ok {
			return form, true
		}
	}
	return b.Form(w)
}

// form returns the form in which the board is drawn.
func (s *Stage) form() board.Form {
	form, _ := s.fit()
	return form
}

// Fits reports whether the window holds the board.
func (s *Stage) Fits() bool {
	_, ok := s.fit()
	return ok
}

// FittingBoard returns the largest board of wide cells that fits a window beside the panel. No side exceeds maxSide.
func FittingBoard(width, height, maxSide int) game.Size {
	// The frame uses two columns and two rows, the hints use one more row, and a cell is two columns wide.
	return game.Size{
		Width:  min(max((width-2-panelGap-panelWidth)/2, game.MinWidth), maxSide),
		Height: min(max(height-3, game.MinHeight), maxSide),
	}
}

// TooSmall returns the page that replaces the game in a window that is too small, and says what size it needs.
func (s *Stage) TooSmall(hints []key.Binding) widget.Page {
	least := s.board().LeastWindow(s.window)
	return s.window.Needs(least.Width, least.Height, hints)
}
