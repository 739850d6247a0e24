// Package achievements shows every achievement with its progress.
package achievements

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/achievement"
	"snake/ui/internal/player/data"
)

// The widths of the list and of its columns.
const (
	widest     = 100
	nameWidth  = 16
	countWidth = len("1000/1000")
	// From this width on, an achievement's description is on the same line as its name.
	oneLineWidth = 78
)

type screen struct {
	window *widget.Window
	store  *data.Client
	// progress is nil until the query result has arrived.
	progress *achievement.Progress
}

// New returns the achievements screen. It has no cursor, so the root model scrolls it.
func New(window *widget.Window, client *data.Client) nav.Screen {
	return &screen{window: window, store: client}
}

// Init reads the player's progress.
func (s *screen) Init() tea.Cmd {
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return achievement.Read(stored) })
}

// Update keeps the query result, and closes the screen on Esc or Enter.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if progress, ok := msg.(achievement.Progress); ok {
		s.progress = &progress
	}
	if keymap.Pressed(msg).Is(keymap.Back, keymap.Choose) {
		return nav.Pop, nil
	}
	return nav.Stay, nil
}

// View lists the achievements by group.
func (s *screen) View() widget.Page {
	if s.progress == nil {
		return widget.Page{}
	}
	w, width := s.window, min(widest, s.window.Width-2)
	var lines []string
	earned, all := 0, 0
	for _, group := range achievement.Groups {
		lines = append(lines, "", w.Subheading(w.Say(group.Name), width))
		for _, a := range group.Members {
			all++
			if a.IsEarned(*s.progress) {
				earned++
			}
			lines = append(lines, s.rows(a, width)...)
		}
	}
	heading := w.HeadingWith(w.Say(text.Achievements.Name), " "+w.Strong.Render(w.Say(text.EarnedOf, earned, all)), width)
	return widget.Page{
		Body:  layout.Block{Lines: slices.Insert(lines, 0, heading), Width: width},
		Hints: []key.Binding{w.Hint(text.HintBack, keymap.Back)},
	}
}

// rows draws one achievement with its progress: on one line, or in a narrow window with its description below.
func (s *screen) rows(a *achievement.Achievement, width int) []string {
	w, reached := s.window, a.ProgressCount(*s.progress)
	name, style := "  "+w.Strong.Render(w.Say(a.Name)), w.Logo
	if reached == a.Goal {
		name, style = w.Prize.Render(w.Signs.Star+" "+w.Say(a.Name)), w.Prize
	}
	// The gauge rounds up, so it is kept short of full until the goal is reached.
	percent := reached * 100 / a.Goal
	if reached < a.Goal {
		const nearlyFull = 90
		least := min(reached, 1) // Any progress at all shows as at least 1%.
		percent = min(max(percent, least), nearlyFull)
	}
	progress := fmt.Sprintf("%*s %s", countWidth, fmt.Sprint(reached, "/", a.Goal), w.Gauge(style, percent, 100))
	about := w.Say(a.About, a.Goal)
	if width >= oneLineWidth {
		return []string{w.Spread(w.Spread(name, "", nameWidth)+w.Muted.Render(about), progress, width)}
	}
	lines := []string{w.Spread(name, progress, width)}
	for _, line := range widget.Paragraph(w.Muted, about, width-2) {
		lines = append(lines, "  "+line)
	}
	return lines
}
