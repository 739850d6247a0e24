package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/tty"
)

// stall is how late a tick has to be for the player to have lost track of the game.
const stall = 400 * time.Millisecond

// tickMsg tells the screen in front that the time it asked for has passed.
type tickMsg struct{}

// alarmMsg becomes a tickMsg, unless the clock has been set again since.
type alarmMsg struct{ generation int }

// alarm returns a command that delivers a message at a given time.
type alarm func(at time.Time, msg tea.Msg) tea.Cmd

func alarmOn(t *tty.Terminal) alarm {
	return func(at time.Time, msg tea.Msg) tea.Cmd {
		return tea.Tick(time.Until(t.MidFrame(at)), func(time.Time) tea.Msg { return msg })
	}
}

// clock paces whichever screen is in front. Each deadline follows from the one
// before, so the pace does not drift. A command cannot be cancelled, so each
// carries a generation, and only the newest counts: the pace cannot multiply.
type clock struct {
	now   func() time.Time
	alarm alarm

	generation int
	last, due  time.Time
	running    bool
}

func newClock(now func() time.Time, a alarm) *clock { return &clock{now: now, alarm: a} }

// start asks for a tick after interval, counted from now.
func (c *clock) start(interval time.Duration) tea.Cmd {
	c.last = c.now()
	return c.next(interval)
}

// next asks for a tick after interval, counted from the last tick. Called again
// before that tick, it moves it.
func (c *clock) next(interval time.Duration) tea.Cmd {
	c.generation++
	c.due, c.running = c.last.Add(interval), true
	return c.alarm(c.due, alarmMsg{c.generation})
}

func (c *clock) stop() {
	c.generation++
	c.running = false
}

// ring reports whether an alarm is a tick. If it is put off instead, rearm brings it back.
func (c *clock) ring(msg alarmMsg) (tick bool, rearm tea.Cmd) {
	if msg.generation != c.generation {
		return false, nil
	}
	interval, late := c.due.Sub(c.last), c.now().Sub(c.due)
	switch {
	case late > stall:
		return false, c.start(interval)
	case late > interval/2: // catching up would make two moves at once
		c.last = c.now()
	default:
		c.last = c.due
	}
	c.running = false
	return true, nil
}
