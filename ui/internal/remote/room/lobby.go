// Package room is where the people of one server meet and play matches. It knows no screens.
//
// A room's goroutine owns its match, and logs each move. Every session plays that log on a copy of
// its own, so all see the same moves, and none can hold another up. One lock guards all else.
package room

import (
	"context"
	"slices"
	"sync"

	"snake/store"
	"snake/ui/internal/kit/clock"
)

// Lobby holds everyone who is here, and the rooms.
type Lobby struct {
	// Load is shared by all that keeps time on the server.
	Load clock.Load

	ctx     context.Context
	end     context.CancelFunc
	fail    func(error)
	matches sync.WaitGroup

	mu       sync.Mutex
	visitors []*Visitor
	rooms    []*room
}

// NewLobby returns an empty lobby, which tells fail of a match that has panicked or cannot be saved.
func NewLobby(fail func(error)) *Lobby {
	l := &Lobby{fail: fail}
	l.ctx, l.end = context.WithCancel(context.Background())
	return l
}

// Close ends every match, and returns once they are saved.
func (l *Lobby) Close() {
	l.mu.Lock()
	l.end()
	l.mu.Unlock()
	l.matches.Wait()
}

// Person is who sits at a terminal.
type Person struct {
	Name  string
	Store *store.Store // Their matches are saved through it.
}

// Visitor is one session's way to the lobby.
type Visitor struct {
	lobby    *Lobby
	changed  func()
	sendAway func() // It is nil for the host.

	// The lobby's lock guards these.
	person  Person
	room    *room
	ready   bool
	looking bool // The visitor has seen the present state, and waits to hear of another.
}

// Arrive adds a session. It calls changed, which must not block, when what Overview or Status has last returned is out of date.
func (l *Lobby) Arrive(p Person, changed, sendAway func()) *Visitor {
	l.mu.Lock()
	defer l.mu.Unlock()
	v := &Visitor{lobby: l, person: p, changed: changed, sendAway: sendAway}
	l.visitors = append(l.visitors, v)
	l.tellLobby()
	return v
}

// Depart ends the visit.
func (v *Visitor) Depart() {
	defer v.lock()()
	v.leaveRoom()
	v.lobby.visitors = slices.DeleteFunc(v.lobby.visitors, func(other *Visitor) bool { return other == v })
	v.lobby.tellLobby()
}

// Become follows a change of the session's player.
func (v *Visitor) Become(p Person) {
	defer v.lock()()
	v.person = p
	v.lobby.tellLobby()
}

func (v *Visitor) lock() (unlock func()) {
	v.lobby.mu.Lock()
	return v.lobby.mu.Unlock
}

func (v *Visitor) tell() {
	if v.looking {
		v.looking = false
		v.changed()
	}
}

func (l *Lobby) tellLobby() {
	for _, v := range l.visitors {
		if v.room == nil {
			v.tell()
		}
	}
}

// Overview is the lobby at one moment.
type Overview struct {
	People []Present
	Rooms  []Listed
}

// Present is somebody who is here.
type Present struct {
	Name, Room string
	SendAway   func() // It is nil unless the host looks at a guest.
}

// Listed is an open room.
type Listed struct {
	Options
	People  int
	Playing bool
}

// Overview returns who is here, and the rooms.
func (v *Visitor) Overview() (o Overview) {
	defer v.lock()()
	v.looking = true
	for _, other := range v.lobby.visitors {
		present := Present{Name: other.person.Name}
		if other.room != nil {
			present.Room = other.room.Name
		}
		if v.sendAway == nil {
			present.SendAway = other.sendAway
		}
		o.People = append(o.People, present)
	}
	for _, r := range v.lobby.rooms {
		o.Rooms = append(o.Rooms, Listed{r.Options, len(r.members), r.match != nil})
	}
	return o
}
