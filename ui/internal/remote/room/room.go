package room

import (
	"errors"
	"slices"
	"strings"

	"snake/game"
	"snake/game/match"
)

// MaxRooms is how many rooms can be open.
const MaxRooms = 50

// ErrTooManyRooms tells that no further room can be opened.
var ErrTooManyRooms = errors.New("too many rooms are open")

// Options are what whoever opens a room chooses.
type Options struct {
	Name      string
	Config    game.Config // Each match sets the number of snakes, and the seed unless that is chosen.
	Computers []match.Driver
}

// chairs returns how many people can play, as far as the board has room.
func (r Options) chairs() (int, error) {
	config := r.Config
	for config.Players = game.MaxSnakes; ; config.Players-- {
		if err := config.Validate(); err == nil || config.Players <= max(match.MinSeats, len(r.Computers)+1) {
			return config.Players - len(r.Computers), err
		}
	}
}

type room struct {
	Options
	lobby   *Lobby
	chairs  int
	members []*Visitor // The first of them have the chairs.
	match   *running   // It is nil between matches.
	last    []Standing
}

// Standing is how a seat has done in a match.
type Standing struct {
	match.SeatChoice
	game.Standing
	Rounds int
}

// Join enters the room of that name, or else opens it by the rules. A player whose snake is in its match gets it back.
func (v *Visitor) Join(rules Options) error {
	defer v.lock()()
	v.leaveRoom()
	l := v.lobby
	i := slices.IndexFunc(l.rooms, func(r *room) bool { return strings.EqualFold(r.Name, rules.Name) })
	if i < 0 {
		chairs, err := rules.chairs()
		if err != nil {
			return err
		}
		if len(l.rooms) == MaxRooms {
			return ErrTooManyRooms
		}
		i, l.rooms = len(l.rooms), append(l.rooms, &room{Options: rules, lobby: l, chairs: chairs})
	}
	r := l.rooms[i]
	v.room, r.members = r, append(r.members, v)
	if s := r.match.seatFor(v.person.Name); s != nil {
		s.visitor = v
	}
	r.changed()
	return nil
}

// Awaited returns the name of the room in whose match the visitor's player has a snake, or "".
func (v *Visitor) Awaited() string {
	defer v.lock()()
	for _, r := range v.lobby.rooms {
		if r.match.seatFor(v.person.Name) != nil {
			return r.Name
		}
	}
	return ""
}

// Leave goes back to the lobby. The computer takes over the visitor's snake.
func (v *Visitor) Leave() {
	defer v.lock()()
	v.leaveRoom()
}

func (v *Visitor) leaveRoom() {
	r := v.room
	if r == nil {
		return
	}
	if seat := r.match.seatOf(v); seat >= 0 {
		r.match.seats[seat].visitor = nil
	}
	v.room, v.ready, v.looking = nil, false, false
	r.members = slices.DeleteFunc(r.members, func(other *Visitor) bool { return other == v })
	r.changed()
}

// ToggleReady says that the visitor is ready for the next match, or takes that back.
func (v *Visitor) ToggleReady() {
	defer v.lock()()
	if v.room != nil && v.room.match.seatOf(v) < 0 {
		v.ready = !v.ready
		v.room.changed()
	}
}

func (r *room) seated() []*Visitor { return r.members[:min(len(r.members), r.chairs)] }

// changed starts a match or closes the room if it is time to, and tells everybody.
func (r *room) changed() {
	l, seated := r.lobby, r.seated()
	waits := slices.ContainsFunc(seated, func(v *Visitor) bool { return !v.ready })
	switch {
	case r.match != nil:
	case len(seated) == 0:
		l.rooms = slices.DeleteFunc(l.rooms, func(other *room) bool { return other == r })
	case !waits && len(seated)+len(r.Computers) >= match.MinSeats && l.ctx.Err() == nil:
		r.start()
	}
	r.tell()
	l.tellLobby()
}

func (r *room) tell() {
	for _, v := range r.members {
		v.tell()
	}
}

// lineup returns the seats of the next match, in which every person is a guest.
func (r *room) lineup() match.Lineup {
	seated := r.seated()
	lineup := match.LineupOf(len(seated) + len(r.Computers))
	for i, v := range seated {
		lineup.Seats[i].Driver, lineup.Seats[i].Label = match.Guest, v.person.Name
	}
	for i, driver := range r.Computers {
		lineup.Seats[len(seated)+i].Driver = driver
	}
	return lineup
}

// Status is a room at one moment, as one visitor sees it.
type Status struct {
	Options
	Next    match.Lineup // The first of the members have these seats in the next match.
	Members []Member
	Own     int        // It is the visitor's place among the members.
	Last    []Standing // It is the last match, the best first.
	Match   *Progress  // It is nil between matches.
}

// Member is somebody in a room.
type Member struct {
	Name  string
	Ready bool
}

// Status returns the visitor's room, which they must have joined.
func (v *Visitor) Status() Status {
	defer v.lock()()
	v.looking = true
	r := v.room
	status := Status{Options: r.Options, Next: r.lineup(), Own: slices.Index(r.members, v), Last: r.last}
	for _, member := range r.members {
		status.Members = append(status.Members, Member{member.person.Name, member.ready})
	}
	if r.match != nil {
		status.Match = r.match.progressFor(v)
	}
	return status
}
