package room

import (
	"snake/game/match"
	"snake/store"
)

// Status is a room at one moment, as one visitor sees it.
type Status struct {
	Options

	// Members lists those present, in the order in which they get seats.
	Members []Member

	// Next is the lineup if the next match started now.
	Next match.Lineup

	// SecondsLeft is the countdown to the next match, or 0 if none runs.
	SecondsLeft int

	// Bells rises by one each time that a person who waits alone here should hear the bell.
	Bells int

	LastMatch []Placing // LastMatch is the latest result, best first.
	Match     *Progress // Match is nil between matches.
}

// Member is a person in a room.
type Member struct {
	store.Player
	Readiness Readiness

	// Turn says when a member who wants a seat gets one: 1 in the next match, 2 in the one after that,
	// and so on. It is 0 for anyone else.
	Turn int

	// HasPressedKey is set once a member who plays in the running match has pressed a key in it.
	HasPressedKey bool

	IsOwn      bool // IsOwn marks the visitor who asked.
	IsOpener   bool
	IsTooSmall bool // IsTooSmall is set if none of their windows can show the board.
}

// Own returns the visitor's own entry, or the zero Member if they only watch from outside.
func (s Status) Own() Member {
	for _, m := range s.Members {
		if m.IsOwn {
			return m
		}
	}
	return Member{}
}

// Status returns the visitor's room and subscribes to its next change. It returns the zero Status if they are in none.
func (v *Visitor) Status() Status {
	defer v.lobby.lock()()
	if v.room == nil {
		return Status{}
	}
	return v.room.status(v, v.member())
}

// Spectate returns a room as somebody outside it sees it, or false if none has that name.
// The visitor is not listed there, and takes no seat.
func (v *Visitor) Spectate(name string) (Status, bool) {
	defer v.lobby.lock()()
	r := v.lobby.roomNamed(name)
	if r == nil {
		return Status{}, false
	}
	return r.status(v, nil), true
}

// status subscribes a reader, and returns the room as they see it. own is nil unless the reader is a member.
func (r *room) status(reader *Visitor, own *member) Status {
	r.readers.add(reader)
	status := Status{Options: r.Options, Next: r.lineup(r.nextPlayers()), SecondsLeft: r.secondsLeft, Bells: r.bells, LastMatch: r.lastMatch}
	opener, ahead := r.opener(), 0
	for _, m := range r.present() {
		listed := Member{Player: m.player, Readiness: m.readiness, IsOwn: m == own, IsOpener: m == opener, IsTooSmall: !m.canPlay()}
		if seat := r.match.seatOf(m.player.ID); seat >= 0 {
			listed.HasPressedKey = r.match.seats[seat].pressedKey
		}
		if m.wantsSeat() {
			listed.Turn = 1 + ahead/r.seats
			ahead++
		}
		status.Members = append(status.Members, listed)
	}
	if r.match != nil {
		status.Match = r.progressFor(own)
	}
	return status
}

func (r *room) summary() Summary {
	people := len(r.present())
	return Summary{Options: r.Options, People: people, HasFreeSeat: people < r.seats, IsPlaying: r.match != nil, IsStarting: r.secondsLeft > 0}
}
