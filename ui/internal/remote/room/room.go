package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/store"
)

// maxRooms is how many rooms can be open.
const maxRooms = 50

// [Visitor.Join] and [Visitor.SetRules] return these errors, or the validation error of a config that cannot be played.
var (
	ErrTooManyRooms = errors.New("too many rooms are open")
	ErrNotOpener    = errors.New("only the room's opener can change its rules")
)

// room is a queue of people who play one match after another.
type room struct {
	Options
	lobby *Lobby
	seats int // seats is how many people play in a match.

	members []*member // members is the queue: whoever has waited longest is first.
	joins   int       // joins counts all who have ever joined.
	bells   int       // bells counts how often the bell has been rung for a person waiting alone. See Status.Bells.

	secondsLeft int // secondsLeft is 0 unless the countdown runs.
	nextSecond  timer

	match     *liveMatch // match is nil between matches.
	lastMatch []Placing

	readers subscribers
}

// member is a player in a room, with however many windows.
type member struct {
	player    store.Player
	windows   []*Visitor
	readiness Readiness
	joinedAs  int // joinedAs is room.joins at the time of joining. Of those present, the lowest is the opener.
}

// isPresent reports whether the member has a window whose connection is not silent.
func (m *member) isPresent() bool {
	return slices.ContainsFunc(m.windows, func(v *Visitor) bool { return !v.silent })
}

// canPlay reports whether the member has a window that is not silent, and is large enough for the board.
func (m *member) canPlay() bool {
	return slices.ContainsFunc(m.windows, func(v *Visitor) bool { return !v.silent && !v.tooSmall })
}

// Join enters the room with the options' name, or opens it with those options. Without a name, it opens
// a room that is named after the player. A player who has a snake in the room's match gets it back.
func (v *Visitor) Join(options Options) error {
	defer v.lobby.lock()()
	return v.join(options)
}

// JoinAny enters the fullest room that has a free seat. If there is none, it opens one with the options.
func (v *Visitor) JoinAny(options Options) error {
	defer v.lobby.lock()()
	if best, found := v.lobby.overview().RoomWithFreeSeat(); found {
		options.Name = best.Name
	}
	return v.join(options)
}

// RoomWithFreeSeat returns the room that [Visitor.JoinAny] would enter.
func (o Overview) RoomWithFreeSeat() (best Summary, found bool) {
	for _, r := range o.Rooms {
		if r.HasFreeSeat && r.People > best.People {
			best, found = r, true
		}
	}
	return best, found
}

func (v *Visitor) join(options Options) error {
	l, player := v.lobby, v.session.Player
	v.leaveRoom()
	r := l.roomNamed(options.Name)
	if r == nil {
		var err error
		if r, err = l.openRoom(options, player); err != nil {
			return err
		}
	}

	m := r.memberFor(player.ID)
	if m == nil {
		r.ringIfAlone(player.ID)
		r.joins++
		m = &member{player: player, joinedAs: r.joins}
		if r.match != nil {
			m.readiness = InLine
		}
		r.members = append(r.members, m)
	}
	m.windows = append(m.windows, v)
	v.room = r
	r.update()
	return nil
}

func (l *Lobby) openRoom(options Options, opener store.Player) (*room, error) {
	seats, err := options.seatsForPeople()
	if err != nil {
		return nil, err
	}
	if len(l.rooms) == maxRooms {
		return nil, ErrTooManyRooms
	}
	if options.Name == "" {
		options.Name = l.freeRoomName(opener.Name)
	}
	r := &room{Options: options, lobby: l, seats: seats}
	l.announce(News{Player: opener, Room: r.Name})
	l.rooms = append(l.rooms, r)
	return r, nil
}

// freeRoomName returns the wanted name or, if a room has it, that name with a number in front.
// The number goes in front so that it survives when a long name is truncated.
func (l *Lobby) freeRoomName(wanted string) string {
	name := wanted
	for n := 2; l.roomNamed(name) != nil; n++ {
		name = plaintext.Name(fmt.Sprint(n, " ", wanted))
	}
	return name
}

// roomNamed returns the room with the name, ignoring case, or nil if there is none.
func (l *Lobby) roomNamed(name string) *room {
	for _, r := range l.rooms {
		if strings.EqualFold(r.Name, name) {
			return r
		}
	}
	return nil
}

// RoomToRejoin returns the room that the player has dropped out of, or "". That is one in which
// they have a snake in the match, or a place in the queue that only a silent window holds.
func (v *Visitor) RoomToRejoin() string {
	defer v.lobby.lock()()
	id := v.session.Player.ID
	for _, r := range v.lobby.rooms {
		m := r.memberFor(id)
		hasSeat := r.match.seatOf(id) >= 0
		isQueuedButSilent := m != nil && !m.isPresent()
		if hasSeat || isQueuedButSilent {
			return r.Name
		}
	}
	return ""
}

// Leave goes back to the lobby. The computer takes over the visitor's snake, unless another of their windows steers it.
func (v *Visitor) Leave() {
	defer v.lobby.lock()()
	v.leaveRoom()
}

func (v *Visitor) leaveRoom() {
	r := v.room
	if r == nil {
		return
	}
	m := v.member()
	m.windows = slices.DeleteFunc(m.windows, func(other *Visitor) bool { return other == v })
	if len(m.windows) == 0 {
		r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	}
	v.room, v.tooSmall = nil, false
	r.readers.remove(v)
	r.update()
}

// SetRules changes the game and the computers from the next match on. Only the opener may do so.
func (v *Visitor) SetRules(config game.Config, computers []match.Driver) error {
	defer v.lobby.lock()()
	r := v.room
	if r == nil || r.opener() != v.member() {
		return ErrNotOpener
	}
	options := Options{Name: r.Name, Config: config, Computers: computers}
	seats, err := options.seatsForPeople()
	if err != nil {
		return err
	}
	r.Options, r.seats = options, seats
	r.update()
	return nil
}

// SetTooSmall tells the room whether the window is too small for its board. Nobody is made to play blind:
// such a window gets no seat, and the computer steers a snake that it already has.
func (v *Visitor) SetTooSmall(tooSmall bool) {
	defer v.lobby.lock()()
	if v.room != nil && v.tooSmall != tooSmall {
		v.tooSmall = tooSmall
		v.room.update()
	}
}

// member returns the visitor's membership of their room. They must be in one.
func (v *Visitor) member() *member {
	i := slices.IndexFunc(v.room.members, func(m *member) bool { return slices.Contains(m.windows, v) })
	return v.room.members[i]
}

// memberFor returns nil if the player is not in the room.
func (r *room) memberFor(id store.PlayerID) *member {
	for _, m := range r.members {
		if m.player.ID == id {
			return m
		}
	}
	return nil
}

// opener returns who may change the rules: of those present, whoever joined first. It returns nil if nobody is present.
func (r *room) opener() *member {
	present := r.present()
	if len(present) == 0 {
		return nil
	}
	return slices.MinFunc(present, func(a, b *member) int { return cmp.Compare(a.joinedAs, b.joinedAs) })
}

// ringIfAlone rings the bell for a person who waits alone in the room, unless that person is cause, who triggered it.
func (r *room) ringIfAlone(cause store.PlayerID) {
	if present := r.present(); r.match == nil && len(present) == 1 && present[0].player.ID != cause {
		r.bells++
		r.readers.notify()
	}
}

func (r *room) replacePlayer(id store.PlayerID, with store.Player) {
	if seat := r.match.seatOf(id); seat >= 0 {
		r.match.seats[seat].player = with
	}
	if m := r.memberFor(id); m != nil {
		m.player = with
	}
	r.readers.notify()
}

// update must be called after any change to the room. It starts or stops the countdown, the match or the
// abandonment timer as needed, removes the room from the lobby once it is empty, and notifies all readers.
func (r *room) update() {
	l := r.lobby
	switch {
	case r.match != nil:
		r.watchForAbandonment()
	case len(r.members) == 0:
		r.stopCountdown()
		l.rooms = slices.DeleteFunc(l.rooms, func(other *room) bool { return other == r })
	default:
		r.updateCountdown()
	}
	r.readers.notify()
	l.overviewChanged()
}

// halt ends the countdown, and the match without a result.
func (r *room) halt() {
	for _, m := range r.members {
		m.readiness = NotReady
	}
	r.stopCountdown()
	if r.match != nil {
		r.match.abort()
	}
	r.readers.notify()
}
