package keymap

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/clock"
)

const (
	// firstRepeat is longer than keyboards wait before a held key starts to repeat.
	firstRepeat = 700 * time.Millisecond
	// Keys this close together were sent at once, by a program or over a network.
	burstGap = 5 * time.Millisecond
	// RepeatWait is how long it takes to be sure that a key is not being repeated.
	RepeatWait = repeatGap
)

var erase = Bind("backspace", "delete")

// stroke is what a key is, judging by those before it.
type stroke uint8

const (
	fresh    stroke = iota
	doubtful        // It is a second press, unless a repeat follows within RepeatWait.
	repeated
)

// RepeatFilter keeps the repeats of a held key from a guarded screen, and from the screen that the key leads to.
type RepeatFilter struct {
	key    Press
	at     time.Time
	stroke stroke

	guarding bool    // The key that is down has met a guarded screen.
	waiting  tea.Msg // This key waits until it is known to be no repeat.
}

// RecheckMsg belongs to RepeatFilter.Recheck.
type RecheckMsg struct{ at time.Time }

// Note takes all input in turn. It returns the key that was waiting, if this input shows that it was no repeat.
func (f *RepeatFilter) Note(msg tea.Msg, now time.Time) (earlier tea.Msg) {
	earlier, f.waiting = f.waiting, nil
	pressed := Pressed(msg)
	if pressed.String() == "" {
		return earlier
	}
	switch gap := now.Sub(f.at); {
	case pressed != f.key || gap > firstRepeat || gap < burstGap && f.stroke == fresh:
		f.stroke = fresh
	case f.stroke != fresh && gap <= repeatGap:
		f.stroke, earlier = repeated, nil
	default:
		f.stroke = doubtful
	}
	f.key, f.at = pressed, now
	return earlier
}

// Filter returns the input that was last noted, or nil if it is dropped or has to wait for recheck.
func (f *RepeatFilter) Filter(msg tea.Msg, guarded bool, timer clock.Timer) (passed tea.Msg, recheck tea.Cmd) {
	if Pressed(msg).String() == "" {
		return msg, nil
	}
	f.guarding = guarded || f.guarding && f.stroke != fresh
	switch {
	case !f.guarding || f.stroke == fresh || f.key.Is(erase):
		return msg, nil
	case f.stroke == doubtful:
		f.waiting = msg
		return nil, timer(f.at.Add(RepeatWait), RecheckMsg{f.at})
	}
	return nil, nil
}

// Recheck returns the waiting key, if no other has come since.
func (f *RepeatFilter) Recheck(msg RecheckMsg) (key tea.Msg) {
	if msg.at.Equal(f.at) {
		key, f.waiting = f.waiting, nil
	}
	return key
}
