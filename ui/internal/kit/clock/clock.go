// Package clock paces a game and its animation with Bubble Tea commands.
//
// Each session has one [Clock], which serves the screen in front. The screen asks for a [TickMsg] when the next move
// is due, and for a [FrameMsg] when the picture changes between two moves. Both travel as an [AlarmMsg], which the
// root model passes to [Clock.Update]. Tests replace the clock's Now and Timer, and so never sleep.
package clock

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// maxDelay is how late a tick may be. After a longer stall the player has lost track of the game, so the tick is
// dropped and the wait starts again.
const maxDelay = 400 * time.Millisecond

// TickMsg tells the screen in front that the time it asked for has passed.
type TickMsg struct{}

// FrameMsg tells the screen in front that its picture is due to change between two ticks.
type FrameMsg struct{}

// AlarmMsg is what a clock's timer delivers. [Clock.Update] turns it into a TickMsg or a FrameMsg, or drops it if the
// clock has been set again since.
type AlarmMsg struct {
	// generation identifies the request for a tick.
	generation int
	// frame is the time of the frame that was asked for, or zero if the alarm is for a tick.
	frame time.Time
}

// Timer returns a command that delivers a message at a given time.
type Timer func(at time.Time, msg tea.Msg) tea.Cmd

// Clock schedules ticks and frames. It counts each tick from when the last one was due, and not from when it arrived,
// so the pace does not drift.
//
// A Bubble Tea command cannot be cancelled. So each request for a tick gets a new generation, and an alarm of an
// older generation is ignored. A Clock may be used only from the program's Update goroutine.
type Clock struct {
	Now   func() time.Time
	Timer Timer

	// load is the load of the server that a guest plays on, or nil for a local player.
	load *Load
	// debtLimit is the server's debt above which this clock has no time for optional work.
	debtLimit time.Duration

	generation int
	// last is when the wait for the next tick began, and due is when it ends.
	last, due time.Time
	running   bool
	// frame is the time of the pending frame, or zero if there is none.
	frame time.Time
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
	alreadyAsked := at.Equal(c.frame)
	c.frame = at
	if alreadyAsked || at.IsZero() {
		return nil
	}
	return c.Timer(at, AlarmMsg{frame: at})
}

// Expect starts a wait without asking for a tick. A screen in a room uses it, where the room makes the moves, so that
// [Clock.Span] still says how far the snakes have glided.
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

// Update returns the TickMsg or FrameMsg that an alarm was set for, or nil if the alarm is out of date. If a tick has
// come too late to be played, it returns a command that asks for a new one instead.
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
