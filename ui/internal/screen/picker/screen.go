// Package picker is a menu with a live preview beside it, in which the autopilot plays the game under the cursor.
//
// [List] is the component, which a screen embeds and hands its entries. [Screen] is a whole screen for the common
// case of one query to the store and one list. This is the only package under screen that other screens may import.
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

// Screen is a nav.Screen that shows one List, whose entries are made from the result of one store query. T is the type
// of that result, which reaches Update as a message.
type Screen[T any] struct {
	List  List
	Title text.Message
	Store *data.Client
	// Query reads the result from the store. It runs in a command, and so must not touch the screen.
	Query func(s store.Snapshot, now time.Time) T
	// Entries makes the entries from the result.
	Entries func(T) []Entry
	// Follows repeats the query before each key, for a list that another window may change. See [data.Client.Follow].
	Follows bool
	// First returns the entry on which the cursor starts. If it is nil, that is the first.
	First func(T) int
	// Note returns the text at the right end of the title line. It may be nil.
	Note func(T) string

	// Answer is the latest result of Query. It is the zero T until the first has arrived.
	Answer T
	loaded bool
}

// Init runs the query. It does so each time that the screen comes to the front, as a game may have changed the result.
func (s *Screen[T]) Init() tea.Cmd {
	query, now := s.Query, s.List.Clock.Now()
	ask := s.Store.Ask
	if s.Follows {
		ask = s.Store.Follow
	}
	return ask(func(stored store.Snapshot) tea.Msg { return query(stored, now) })
}

func (s *Screen[T]) entries() []Entry { return s.Entries(s.Answer) }

// Update keeps the query result, and hands input to the list.
func (s *Screen[T]) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch result, isResult := msg.(T); {
	case isResult:
		if !s.loaded && s.First != nil {
			s.List.Cursor = s.First(result)
		}
		s.Answer, s.loaded = result, true
		return nav.Stay, s.List.Start(s.entries())
	case !s.loaded:
		return nav.Stay, nil
	}
	return s.List.Update(msg, s.entries)
}

// View draws the list. It is blank until the query result has arrived, so that nothing wrong flashes by.
func (s *Screen[T]) View() widget.Page { return s.Page(s.List.Window.BackHints()) }

// Page is View with the caller's own key hints.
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
