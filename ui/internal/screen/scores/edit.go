package scores

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/keymap"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// editor is the dialog that gives a score to another player, or deletes it.
type editor struct {
	score   store.Result
	step    editStep
	menu    widget.Menu[tea.Cmd]
	name    *widget.Field
	confirm widget.Confirm
}

type editStep uint8

const (
	choosing editStep = iota
	naming
	confirming
)

// change is what Undo takes back. It holds the score as it was.
type change struct {
	score   store.Result
	givenTo string // It is empty if the score was deleted.
}

func (s *screen) editItems() (items []widget.Item[tea.Cmd]) {
	w, e := s.window, s.editor
	for _, player := range s.players {
		if !strings.EqualFold(player, e.score.Name) {
			items = append(items, widget.Item[tea.Cmd]{Label: w.Say(text.GiveTo, nameOf(w, player)), Choose: func() tea.Cmd { return s.give(player) }})
		}
	}
	return append(items,
		widget.Item[tea.Cmd]{Label: w.Say(text.GiveToNew), Choose: func() tea.Cmd {
			e.step, e.name = naming, widget.NewField("")
			return nil
		}},
		widget.Item[tea.Cmd]{Label: w.Say(text.DeleteScore), Shortcut: keymap.Bind("x", "delete"), Choose: func() tea.Cmd {
			e.step = confirming
			return nil
		}})
}

func (s *screen) edit(msg tea.Msg) tea.Cmd {
	switch e, pressed := s.editor, keymap.Pressed(msg); {
	case e.step == confirming:
		switch e.confirm.Update(s.window, msg) {
		case widget.Yes:
			s.store.DeleteScore(e.score)
			return s.changed(change{score: e.score})
		case widget.No:
			s.editor = nil
		case widget.Undecided:
		}
	case pressed.Is(keymap.Escape), e.step == choosing && pressed.Is(keymap.Back):
		s.editor = nil
	case e.step == choosing:
		return e.menu.Update(msg, s.editItems())
	case !pressed.Is(keymap.Enter):
		e.name.Update(msg)
	case text.Name(e.name.Value()) != "":
		return s.give(text.Name(e.name.Value()))
	}
	return nil
}

func (s *screen) give(to string) tea.Cmd {
	score := s.editor.score
	s.store.GiveScore(score, to)
	return s.changed(change{score, to})
}

func (s *screen) changed(c change) tea.Cmd {
	s.editor, s.changes, s.seek = nil, append(s.changes, c), c.score.ID
	return s.load(s.rules)
}

// undo takes the last change back, and shows its table.
func (s *screen) undo() tea.Cmd {
	if len(s.changes) == 0 {
		return nil
	}
	last := s.changes[len(s.changes)-1]
	s.changes, s.seek = s.changes[:len(s.changes)-1], last.score.ID
	if last.givenTo == "" {
		s.store.RestoreScore(last.score)
	} else {
		s.store.GiveScore(last.score, last.score.Name)
	}
	return s.load(last.score.Rules)
}

// lastChange says what Undo would take back.
func (s *screen) lastChange() string {
	w, last := s.window, s.changes[len(s.changes)-1]
	if last.givenTo == "" {
		return w.Say(text.ScoreDeleted, last.score.Score, nameOf(w, last.score.Name))
	}
	return w.Say(text.ScoreGiven, last.score.Score, nameOf(w, last.givenTo))
}

// overlay lays the editor over the table.
func (s *screen) overlay(page widget.Page) widget.Page {
	w, e := s.window, s.editor
	lines := []string{w.Strong.Render(w.Dotted(nameOf(w, e.score.Name), w.Say(text.PointCount, e.score.Score))), ""}
	cancel := w.Hint(text.HintCancel, keymap.Escape)
	switch e.step {
	case confirming:
		confirm := e.confirm
		confirm.Question = lines[0] + "\n" + w.Say(text.AskDeleteScore)
		return confirm.Over(w, page)
	case naming:
		page.Hints = []key.Binding{w.Hint(text.HintOK, keymap.Enter), cancel}
		page.Dialog = w.Dialog(append(lines, w.Say(text.NameTitle)+" "+e.name.View(w))...)
	case choosing:
		page.Hints = w.MenuHints(cancel)
		page.Dialog = w.Dialog(slices.Concat(lines, dialogMenu(w, &e.menu, s.editItems()))...)
	}
	return page
}

// dialogMenu draws a menu under a dialog's title, as high as the window allows.
func dialogMenu[T any](w *widget.Window, menu *widget.Menu[T], items []widget.Item[T]) []string {
	const around = 6 // The frame, the title and the hints.
	return strings.Split(menu.View(w, items, widget.DialogWidth, min(w.Height, widget.StandardHeight)-around), "\n")
}
