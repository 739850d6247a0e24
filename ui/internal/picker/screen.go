// Package picker is a menu of games beside a preview, which several screens are made of.
package picker

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// Screen is a List that fills the window, with entries made from the store's answer T.
type Screen[T any] struct {
	List    List
	Title   text.Message
	Store   *data.Client
	Query   data.Query
	Entries func(T) []Entry
	// First returns where the cursor starts. Without it, that is the top.
	First func(T) int

	// Answer is the zero T until the store has answered.
	Answer T
	loaded bool
}

// Init asks the store each time, since a game may have changed the answer.
func (s *Screen[T]) Init() tea.Cmd { return s.Store.Ask(s.Query) }

func (s *Screen[T]) entries() []Entry { return s.Entries(s.Answer) }

// Update takes the store's answer, and hands input to the list.
func (s *Screen[T]) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch answer, answered := msg.(T); {
	case answered:
		if !s.loaded && s.First != nil {
			s.List.Cursor = s.First(answer)
		}
		s.Answer, s.loaded = answer, true
		return nav.Stay, s.List.StartPreview(s.entries())
	case !s.loaded:
		return nav.Stay, nil
	case keymap.Pressed(msg).Is(keymap.Back):
		return nav.Pop, nil
	}
	return s.List.Update(msg, s.entries)
}

// View is blank until the store has answered, so that nothing wrong flashes by.
func (s *Screen[T]) View() widget.Page {
	if !s.loaded {
		return widget.Page{}
	}
	w := s.List.Window
	return widget.Page{Body: s.List.View(w.Say(s.Title), s.entries()), Hints: w.MenuHints(w.Hint(text.HintBack, keymap.Back))}
}
