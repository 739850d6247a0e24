// Package notice holds the screens that tell the player one thing and are closed with Enter: a message that is too
// long for the footer (notice.go), the result of copying a text (copy.go), and the export of pictures (picture.go).
package notice

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// proseWidth is the width to which sentences are wrapped.
const proseWidth = 60

// screen is a notice. The other screens of this package embed it, and fill it in when their work is done.
type screen struct {
	window     *widget.Window
	title      text.Message
	paragraphs []paragraph
	// command holds the parts of a shell command that is shown last, or is nil.
	command []string
}

// paragraph is a sentence of the game's own, followed by text from outside, such as a path or an error. Either may be
// empty.
type paragraph struct{ lead, details string }

// New returns a notice.
func New(window *widget.Window, n nav.Notice) nav.Screen {
	return &screen{window: window, title: n.Title, paragraphs: []paragraph{{n.Lead, n.Details}}}
}

// NewRepairs returns the notice that reports what was done with a data file that was damaged, replaced or emptied.
func NewRepairs(window *widget.Window, repairs []store.Recovery) nav.Screen {
	s := &screen{window: window}
	for _, r := range repairs {
		title, sentence := data.DescribeRecovery(window.Language, r)
		s.title, s.paragraphs = title, append(s.paragraphs, paragraph{sentence, r.SetAside})
	}
	return s
}

func (s *screen) Init() tea.Cmd { return nil }

// Update closes the notice at Enter or Esc.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if keymap.Pressed(msg).Is(keymap.Choose, keymap.Back) {
		return nav.Pop, nil
	}
	return nav.Stay, nil
}

// View draws the title and the paragraphs.
func (s *screen) View() widget.Page {
	w, width := s.window, proseWidth
	for _, p := range s.paragraphs {
		width = max(width, ansi.StringWidth(w.Sanitize(p.details))) // A path stays on one line where it can, to be copied.
	}
	width = min(width, w.Width)
	parts := []string{w.Heading(w.Say(s.title), width)}
	for _, p := range s.paragraphs {
		if p.lead != "" {
			parts = append(parts, strings.Join(widget.Wrap(p.lead, width), "\n"))
		}
		if p.details != "" {
			parts = append(parts, strings.Join(widget.Wrap(w.Sanitize(p.details), width), "\n"))
		}
	}
	if s.command != nil {
		parts = append(parts, s.commandLines(width))
	}
	return widget.Page{Body: layout.Measure(strings.Join(parts, "\n\n")), Hints: []key.Binding{w.Hint(text.HintOK, keymap.Choose)}}
}

// commandLines breaks the command with backslashes, so that it still runs when it is selected and pasted.
func (s *screen) commandLines(width int) string {
	lines := []string{s.command[0]}
	for _, part := range s.command[1:] {
		part, last := s.window.Sanitize(part), &lines[len(lines)-1]
		if ansi.StringWidth(*last+" "+part+text.LineContinued) <= width {
			*last += " " + part
		} else {
			*last += text.LineContinued
			lines = append(lines, "  "+part)
		}
	}
	lines = strings.Split(ansi.Hardwrap(strings.Join(lines, "\n"), width, true), "\n")
	for i, line := range lines {
		lines[i] = s.window.Strong.Render(line)
	}
	return strings.Join(lines, "\n")
}
