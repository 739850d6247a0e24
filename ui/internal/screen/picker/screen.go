// Package picker is a menu of games beside a preview, which several screens are made of.
package picker

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// Screen is a List that fills the window, with entries made from the store's answer T.
type Screen[T any] struct {
	List    List
	Title   text.Message
	Store   *data.Client
	Query   func(s store.Snapshot, now time.Time) T
	Entries func(T) []Entry
	// Follows has the query asked again before each key, as [data.Client.Follow] does.
	Follows bool
	// First returns where the cursor starts. Without it, that is the top.
	First func(T) int
	// Note returns what stands at the far end of the title. It may be nil.
	Note func(T) string

	// Answer is the zero T until the store has answered.
	Answer T
	loaded bool
}

// Init asks the store each time, since a game may have changed the answer.
func (s *Screen[T]) Init() tea.Cmd {
	query, now := s.Query, s.List.Clock.Now()
	ask := s.Store.Ask
	if s.Follows {
		ask = s.Store.Follow
	}
	return ask(func(stored store.Snapshot) tea.Msg { return query(stored, now) })
}

func (s *Screen[T]) entries() []Entry { return s.Entries(s.Answer) }

// Update takes the store's answer, and hands input to the list.
func (s *Screen[T]) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch answer, answered := msg.(T); {
	case answered:
		if !s.loaded && s.First != nil {
			s.List.Cursor = s.First(answer)
		}
		s.Answer, s.loaded = answer, true
		return nav.Stay, s.List.Start(s.entries())
	case !s.loaded:
		return nav.Stay, nil
	}
	return s.List.Update(msg, s.entries)
}

// View is blank until the store has answered, so that nothing wrong flashes by.
func (s *Screen[T]) View() widget.Page { return s.Page(s.List.Window.BackHints()) }

// Page is View with hints of the caller's.
func (s *Screen[T]) Page(hints []key.Binding) widget.Page {
	if !s.loaded {
		return widget.Page{}
	}
	note := ""
	if s.Note != nil {
		note = s.Note(s.Answer)
	}
	return s.List.Page(s.List.Window.Say(s.Title), note, s.entries(), hints)
}
