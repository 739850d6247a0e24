// Package clock paces the screen in front.
package clock

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// maxDelay is how late a tick may be. After a longer delay the player has lost track of the game.
const maxDelay = 400 * time.Millisecond

// TickMsg tells the screen in front that the time it asked for has passed.
type TickMsg struct{}

// AlarmMsg becomes a TickMsg, unless the clock has been set again since.
type AlarmMsg struct{ generation int }

// Timer returns a command that delivers a message at a given time.
type Timer func(at time.Time, msg tea.Msg) tea.Cmd

// Clock counts each deadline from the one before, so the pace does not drift.
// A command cannot be cancelled, so each carries a generation and only the newest counts.
type Clock struct {
	Now   func() time.Time
	Timer Timer

	generation int
	last, due  time.Time
	running    bool
}

// Start asks for a tick after interval, counted from now.
func (c *Clock) Start(interval time.Duration) tea.Cmd {
	c.last = c.Now()
	return c.Next(interval)
}

// Next asks for a tick after interval, counted from the last tick. It replaces a tick that is still to come.
func (c *Clock) Next(interval time.Duration) tea.Cmd {
	c.generation++
	c.due, c.running = c.last.Add(interval), true
	return c.Timer(c.due, AlarmMsg{c.generation})
}

// Stop drops the tick that is still to come.
func (c *Clock) Stop() {
	c.generation++
	c.running = false
}

// Running reports whether a tick is still to come.
func (c *Clock) Running() bool { return c.running }

// Update reports whether an alarm is a tick. For one that came too late, retry asks for another.
func (c *Clock) Update(msg AlarmMsg) (tick bool, retry tea.Cmd) {
	if msg.generation != c.generation {
		return false, nil
	}
	interval, late := c.due.Sub(c.last), c.Now().Sub(c.due)
	switch {
	case late > maxDelay:
		return false, c.Start(interval)
	case late > interval/2: // Catching up would make two moves at once.
		c.last = c.Now()
	default:
		c.last = c.due
	}
	c.running = false
	return true, nil
}
