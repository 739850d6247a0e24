package room

import (
	"slices"
	"time"

	"snake/game/match"
)

// countdownSeconds is the longest that those who are ready wait for the others.
const countdownSeconds = 15

// Readiness says whether a member wants to play in the next match.
type Readiness uint8

// The kinds of readiness.
const (
	// NotReady members watch.
	NotReady Readiness = iota

	// InLine members play without having to say so: they arrived during a match, waited through it, or
	// steered in it. They do not end the countdown early, which leaves time to read the last result.
	InLine

	// Ready members have asked for the match to start.
	Ready
)

// SetReady says that the visitor wants the next match to start, or that they will sit it out.
func (v *Visitor) SetReady(ready bool) {
	defer v.lobby.lock()()
	if v.room == nil {
		return
	}
	v.member().readiness = NotReady
	if ready {
		v.member().readiness = Ready
	}
	v.room.update()
}

// present returns the members whose connection is not silent, in the order in which they get seats.
func (r *room) present() []*member {
	return slices.DeleteFunc(r.queue(), func(m *member) bool { return !m.isPresent() })
}

// queue returns the members in the order in which they get seats. Those in the running match come last.
func (r *room) queue() []*member {
	var waiting, playing []*member
	for _, m := range r.members {
		if r.match.seatOf(m.player.ID) >= 0 {
			playing = append(playing, m)
		} else {
			waiting = append(waiting, m)
		}
	}
	return append(waiting, playing...)
}

// wantsSeat reports whether the member takes a seat when their turn comes.
func (m *member) wantsSeat() bool { return m.readiness != NotReady && m.canPlay() }

// nextPlayers returns the people who would play if the match started now.
func (r *room) nextPlayers() []*member {
	players := slices.DeleteFunc(r.queue(), func(m *member) bool { return !m.wantsSeat() })
	return players[:min(len(players), r.seats)]
}

// everyoneIsReady reports whether all who are due a seat have asked for the match to start.
func (r *room) everyoneIsReady() bool {
	present := r.present()
	due := present[:min(len(present), r.seats)]
	return !slices.ContainsFunc(due, func(m *member) bool { return m.readiness != Ready || !m.canPlay() })
}

// updateCountdown starts, stops or cuts short the countdown, as the members' readiness calls for.
func (r *room) updateCountdown() {
	people := len(r.nextPlayers())
	switch {
	case people == 0 || people+len(r.Computers) < match.MinSeats || r.lobby.closed:
		r.stopCountdown()
	case r.everyoneIsReady():
		r.startMatch()
	case r.secondsLeft == 0:
		r.countDownTo(r.lobby.Clock.Now().Add(countdownSeconds*time.Second), countdownSeconds)
	}
}

// countDownTo publishes secondsLeft, and calls itself again each second. At the time start, it starts the match.
func (r *room) countDownTo(start time.Time, secondsLeft int) {
	if secondsLeft == 0 {
		r.startMatch()
		r.update()
		return
	}
	r.secondsLeft = secondsLeft
	r.readers.notify()
	next := start.Add(-time.Duration(secondsLeft-1) * time.Second)
	r.nextSecond.start(r.lobby, next.Sub(r.lobby.Clock.Now()), func() { r.countDownTo(start, secondsLeft-1) })
}

func (r *room) stopCountdown() {
	r.nextSecond.stop()
	r.secondsLeft = 0
}

// requeue sends those who have played to the back of the queue. Whoever pressed no key in the
// match has to get ready again, and so do all of its players if the match ended without a result.
func (r *room) requeue(wasFinished bool) {
	r.members = r.queue()
	for _, m := range r.members {
		seat := r.match.seatOf(m.player.ID)
		switch {
		case seat < 0: // This member did not play. Ready drops to InLine, and NotReady stays.
			m.readiness = min(m.readiness, InLine)
		case wasFinished && r.match.seats[seat].pressedKey:
			m.readiness = InLine
		default:
			m.readiness = NotReady
		}
	}
}
