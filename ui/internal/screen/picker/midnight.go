package picker

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/clock"
)

// Midnight tells a screen that shows the daily game when the UTC day has changed.
type Midnight struct{ next time.Time }

// midnightMsg only makes the screen's Update run, which then calls Passed.
type midnightMsg struct{}

// Watch records the current day, and returns a command that sends the screen a message when that day is over.
func (m *Midnight) Watch(c *clock.Clock) tea.Cmd {
	next := nextMidnight(c)
	if next.Equal(m.next) {
		return nil
	}
	m.next = next
	return c.Timer(next, midnightMsg{})
}

// Passed reports whether the day has changed since the last Watch. A screen calls it for every message, because the
// timer stands still while the computer sleeps.
func (m *Midnight) Passed(c *clock.Clock) bool {
	return !nextMidnight(c).Equal(m.next)
}

func nextMidnight(c *clock.Clock) time.Time {
	const day = 24 * time.Hour
	return c.Now().Truncate(day).Add(day)
}
