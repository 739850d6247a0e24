package keymap

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/clock"
)

const (
	// firstRepeat is longer than keyboards wait before a held key starts to repeat.
	firstRepeat = 700 * time.Millisecond
	// burstGap is the time within which two keys must have been sent together, by a program or over a network.
	burstGap = 5 * time.Millisecond
	// repeatWait is how long it takes to be sure that a key is not being repeated.
	repeatWait = repeatGap
)

// erase holds the keys that may repeat on every screen.
var erase = Bind("backspace", "delete")

// keystroke says whether a key is a new press or a repeat, judging by the keys before it.
type keystroke uint8

const (
	fresh keystroke = iota
	// doubtful is the same key again. It counts as a second press, unless a repeat follows within repeatWait.
	doubtful
	repeated
)

// RepeatFilter makes a held key count only once on a guarded screen, such as the game-over dialog, and on the screen
// that the key leads to. Otherwise a held Enter would run through several menus.
//
// The root model calls Note and then Filter for all input, and Recheck for each [RecheckMsg].
type RepeatFilter struct {
	// key is the last key, at is when it came, and stroke is how it was classified.
	key    Press
	at     time.Time
	stroke keystroke

	// guarding is true if the key that is down was pressed or repeated on a guarded screen.
	guarding bool
	// waiting is a doubtful key that is held back until it is known to be no repeat.
	waiting tea.Msg
}

// RecheckMsg arrives when a doubtful key has waited long enough. Pass it to [RepeatFilter.Recheck].
type RecheckMsg struct{ at time.Time }

// Note classifies the next input. If a key was waiting and this input shows that it was no repeat, Note returns that
// key, and the caller must deliver it first.
func (f *RepeatFilter) Note(msg tea.Msg, now time.Time) (earlier tea.Msg) {
	earlier, f.waiting = f.waiting, nil
	pressed := Pressed(msg)
	if pressed.String() == "" {
		return earlier
	}
	switch gap := now.Sub(f.at); {
	// Another key, a long pause, or keys that arrive together all show that no key is being held.
	case pressed != f.key || gap > firstRepeat || gap < burstGap && f.stroke == fresh:
		f.stroke = fresh
	// A third press in quick succession is a repeat, and shows that the waiting second press was one too.
	case f.stroke != fresh && gap <= repeatGap:
		f.stroke, earlier = repeated, nil
	default:
		f.stroke = doubtful
	}
	f.key, f.at = pressed, now
	return earlier
}

// Filter decides about the input that Note has just seen. It returns msg if that is to be delivered now, and nil if
// it is a repeat. For a doubtful key it returns nil and a command that delivers a RecheckMsg.
func (f *RepeatFilter) Filter(msg tea.Msg, guarded bool, timer clock.Timer) (passed tea.Msg, recheck tea.Cmd) {
	if Pressed(msg).String() == "" {
		return msg, nil
	}

	// Guarding goes on for as long as the same key stays down, even on the next screen.
	f.guarding = guarded || f.guarding && f.stroke != fresh
	switch {
	case !f.guarding || f.stroke == fresh || f.key.Is(erase):
		return msg, nil
	case f.stroke == doubtful:
		f.waiting = msg
		return nil, timer(f.at.Add(repeatWait), RecheckMsg{f.at})
	}
	return nil, nil
}

// Recheck returns and clears the waiting key, if no other has come since.
func (f *RepeatFilter) Recheck(msg RecheckMsg) (key tea.Msg) {
	if msg.at.Equal(f.at) {
		key, f.waiting = f.waiting, nil
	}
	return key
}
