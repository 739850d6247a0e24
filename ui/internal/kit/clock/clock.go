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

// FrameMsg tells the screen in front that its picture is due to change between two ticks.
type FrameMsg struct{}

// AlarmMsg becomes a TickMsg or a FrameMsg, unless the clock has been set again since.
type AlarmMsg struct {
	generation int
	frame      time.Time
}

// Timer returns a command that delivers a message at a given time.
type Timer func(at time.Time, msg tea.Msg) tea.Cmd

// Clock counts each deadline from the one before, so the pace does not drift.
// A command cannot be cancelled, so each carries a generation and only the newest counts.
type Clock struct {
	Now   func() time.Time
	Timer Timer

	load       *Load // It is nil unless the clock is a guest's.
	givesWayAt time.Duration

	generation int
	last, due  time.Time
	running    bool
	frame      time.Time // It is zero unless a frame is still to come.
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
	return c.Timer(c.due, AlarmMsg{generation: c.generation})
}

// Frame asks for a FrameMsg at a time, in place of one that is still to come. The zero time asks for none.
func (c *Clock) Frame(at time.Time) tea.Cmd {
	asked := at.Equal(c.frame)
	c.frame = at
	if asked || at.IsZero() {
		return nil
	}
	return c.Timer(at, AlarmMsg{frame: at})
}

// Expect sets the span of a wait that another's clock ends.
func (c *Clock) Expect(interval time.Duration) {
	c.last = c.Now()
	c.due = c.last.Add(interval)
}

// Span returns when the wait for the next tick began, and how long it is.
func (c *Clock) Span() (start time.Time, interval time.Duration) { return c.last, c.due.Sub(c.last) }

// Stop drops the tick and the frame that are still to come.
func (c *Clock) Stop() {
	c.generation++
	c.running, c.frame = false, time.Time{}
}

// Running reports whether a tick is still to come.
func (c *Clock) Running() bool { return c.running }

// Update returns the message that an alarm stands for, or nil. For a tick that came too late, retry asks for another.
func (c *Clock) Update(msg AlarmMsg) (due tea.Msg, retry tea.Cmd) {
	switch {
	case !msg.frame.IsZero() && msg.frame.Equal(c.frame):
		c.frame = time.Time{}
		return FrameMsg{}, nil
	case !msg.frame.IsZero() || msg.generation != c.generation:
		return nil, nil
	}
	interval, late := c.due.Sub(c.last), c.Now().Sub(c.due)
	if c.load != nil {
		c.load.Note(c.Now(), late)
	}
	switch {
	case late > maxDelay:
		return nil, c.Start(interval)
	case late > interval/2: // Catching up would make two moves at once.
		c.last = c.Now()
	default:
		c.last = c.due
	}
	c.running = false
	return TickMsg{}, nil
}

// Real returns a clock that follows the time of day.
func Real() *Clock {
	timer := func(at time.Time, msg tea.Msg) tea.Cmd {
		return tea.Tick(time.Until(at), func(time.Time) tea.Msg { return msg })
	}
	return &Clock{Now: time.Now, Timer: timer}
}
