package keymap

import "time"

const (
	// firstRepeat is longer than keyboards wait before a held key starts to repeat.
	firstRepeat = 700 * time.Millisecond
	// Keys this close together were sent at once, by a program or over a network.
	burstGap = 5 * time.Millisecond
	// RepeatWait is how long it takes to be sure that a key is not being repeated.
	RepeatWait = repeatGap
)

// Stroke is what a key is, judging by those before it.
type Stroke uint8

// The strokes.
const (
	Fresh    Stroke = iota
	Doubtful        // It is a second press, unless a Repeated follows within RepeatWait.
	Repeated
)

// Repeats tells the keys that a finger presses from those that a keyboard repeats.
type Repeats struct {
	key    Press
	at     time.Time
	stroke Stroke
}

// Note takes every key in turn.
func (r *Repeats) Note(pressed Press, now time.Time) Stroke {
	switch gap := now.Sub(r.at); {
	case pressed != r.key || gap > firstRepeat || gap < burstGap && r.stroke == Fresh:
		r.stroke = Fresh
	case r.stroke != Fresh && gap <= repeatGap:
		r.stroke = Repeated
	default:
		r.stroke = Doubtful
	}
	r.key, r.at = pressed, now
	return r.stroke
}
