package room

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/store"
)

const (
	// maxKeys is how many of a player's keys wait for the next move.
	maxKeys = 8

	// abandonTime is how long a match goes on after its last human player has left it.
	abandonTime = 10 * time.Second

	// standIn is the computer that steers for a person who is away.
	standIn = match.Normal
)

// Turns holds the turn of each snake in one move.
type Turns [game.MaxSnakes]game.Direction

// Progress is a match so far, as one visitor sees it.
type Progress struct {
	ID     store.GameID
	Config game.Config

	// In Lineup, the visitor's own seat is the only [match.Human]. The seat of a player who is away has a computer as its driver.
	Lineup match.Lineup

	// Moves is the log of the match. The referee only appends to it, so it can be read without the mutex.
	Moves []Turns

	Queued Turns         // Queued has the turns that wait for the next move.
	Count  int           // Count is the countdown before a round (3, 2, 1), and 0 at other times.
	Pace   time.Duration // Pace is the time until the next move, or 0 unless a round runs.
}

// liveMatch is the part of a running match that the referee shares with the visitors.
type liveMatch struct {
	Progress
	seats []seat // seats has one entry for each human player. They come first in the lineup, before the computers.

	abort     context.CancelFunc // abort ends the match without a result.
	abandoned timer              // abandoned runs while all of the people are away.
}

// seat is a person's place in a match. It stays theirs while they are away.
type seat struct {
	player     store.Player
	keys       []game.Direction // keys are the turns pressed since the last move. The referee empties it before each move.
	pressedKey bool             // pressedKey is set once the player has pressed any key in this match.
}

// seatOf returns the number of a player's seat, or -1. The match may be nil.
func (m *liveMatch) seatOf(id store.PlayerID) int {
	if m == nil {
		return -1
	}
	return slices.IndexFunc(m.seats, func(s seat) bool { return s.player.ID == id })
}

// isSteered reports whether a seat's person is there to steer.
func (r *room) isSteered(s seat) bool {
	m := r.memberFor(s.player.ID)
	return m != nil && m.canPlay()
}

// progressFor returns the match as the member own sees it, or as a spectator sees it if own is nil.
func (r *room) progressFor(own *member) *Progress {
	progress := r.match.Progress
	for i, s := range r.match.seats {
		choice := &progress.Lineup.Seats[i]
		choice.Label = s.player.Name
		switch {
		case own != nil && own.player.ID == s.player.ID:
			choice.Driver = match.Human
		case !r.isSteered(s):
			choice.Driver = standIn
		}
	}
	return &progress
}

// Steer records a key press of a player in the match, and queues the turn that it asks for. For a key that
// does not steer, pass [game.Straight], which queues nothing but still shows that the player is there.
func (v *Visitor) Steer(turn game.Direction) {
	defer v.lobby.lock()()
	if v.room == nil {
		return
	}
	m := v.room.match
	i := m.seatOf(v.member().player.ID)
	if i < 0 {
		return
	}

	s := &m.seats[i]
	if !s.pressedKey {
		s.pressedKey = true
		v.room.readers.notify()
	}
	if turn == game.Straight {
		return
	}
	if m.Pace == 0 {
		s.keys = nil // Before a round, only the last key counts.
	}
	isRepeat := len(s.keys) > 0 && s.keys[len(s.keys)-1] == turn // A key that is held down repeats.
	if !isRepeat && len(s.keys) < maxKeys {
		s.keys = append(s.keys, turn)
	}
}

// startMatch seats those whose turn it is, and starts a referee.
func (r *room) startMatch() {
	r.stopCountdown()
	players := r.nextPlayers()
	config, lineup := r.Config, r.lineup(players)
	config.Players = lineup.Count
	if !config.SeedChosen {
		config.Seed = uint64(rand.Uint32()) // A seed below 2³² is short to type.
	}

	ctx, abort := context.WithCancel(context.Background())
	r.match = &liveMatch{Progress: Progress{ID: store.NewGameID(), Config: config, Lineup: lineup}, abort: abort}
	for _, m := range players {
		r.match.seats = append(r.match.seats, seat{player: m.player})
	}
	r.lobby.background.Go(func() {
		defer abort()
		r.referee(ctx, config, lineup)
	})
}

// watchForAbandonment aborts the match once all of its people have been away for abandonTime.
func (r *room) watchForAbandonment() {
	m := r.match
	switch {
	case slices.ContainsFunc(m.seats, r.isSteered):
		m.abandoned.stop()
	case !m.abandoned.isRunning():
		m.abandoned.start(r.lobby, abandonTime, m.abort)
	}
}

// endMatch clears the match, and puts its players back in the queue. placings is nil if the match has no result. It takes the mutex.
func (r *room) endMatch(placings []Placing) {
	defer r.lobby.lock()()
	r.match.abandoned.stop()
	r.requeue(placings != nil)
	r.lobby.hasNewMatch = true
	r.match, r.lastMatch = nil, placings
	r.update()
}
