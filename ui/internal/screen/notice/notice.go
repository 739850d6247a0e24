// Package notice tells the player something that is too long for a footer, such as a path.
package notice

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

const proseWidth = 60

type screen struct {
	window     *widget.Window
	title      text.Message
	paragraphs []paragraph
}

// paragraph is a sentence of ours, and then text from outside.
type paragraph struct{ lead, details string }

// New returns a notice.
func New(window *widget.Window, title text.Message, details string) nav.Screen {
	return &screen{window: window, title: title, paragraphs: []paragraph{{details: details}}}
}

// NewRepairs tells what became of a data file that was damaged, replaced or emptied.
func NewRepairs(window *widget.Window, repairs []store.Recovery) nav.Screen {
	s := &screen{window: window}
	for _, r := range repairs {
		title, sentence := data.DescribeRecovery(window.Language, r)
		s.title, s.paragraphs = title, append(s.paragraphs, paragraph{sentence, r.SetAside})
	}
	return s
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if keymap.Pressed(msg).Is(keymap.Choose, keymap.Back) {
		return nav.Pop, nil
	}
	return nav.Stay, nil
}

func (s *screen) View() widget.Page {
	w, width := s.window, proseWidth
	for _, p := range s.paragraphs {
		width = max(width, ansi.StringWidth(w.Quote(p.details))) // A path stays on one line where it can, to be copied.
	}
	width = min(width, w.Width)
	parts := []string{w.Heading(w.Say(s.title), width)}
	for _, p := range s.paragraphs {
		if p.lead != "" {
			parts = append(parts, ansi.Wrap(p.lead, width, ""))
		}
		if p.details != "" {
			parts = append(parts, ansi.Hardwrap(w.Quote(p.details), width, true))
		}
	}
	return widget.Page{Body: layout.Measure(strings.Join(parts, "\n\n")), Hints: []key.Binding{w.Hint(text.HintOK, keymap.Choose)}}
}
