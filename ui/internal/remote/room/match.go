package room

import (
	"cmp"
	"slices"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/store"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/term/panics"
)

const (
	// restTime is how long the end of a round stays on the board.
	restTime = 2500 * time.Millisecond
	// maxKeys is how many of a player's keys wait for the next move.
	maxKeys = 8
)

// Turns are the turns of one move, by seat.
type Turns [game.MaxSnakes]game.Direction

// Progress is a match so far, as one visitor sees it.
type Progress struct {
	ID     store.GameID
	Config game.Config
	Lineup match.Lineup // The visitor's own seat is the only human, and the computer has that of anyone who is away.
	Moves  []Turns
	Queued Turns         // These turns wait for the next move.
	Count  int           // It is above 0 while a round counts in.
	Pace   time.Duration // It is the time until the next move, while a round runs.
}

// running is what a room's goroutine shares of its match.
type running struct {
	Progress
	seats []seat // They are the people's, which come first.
}

type seat struct {
	Person
	visitor *Visitor // It is nil while the computer steers.
	keys    []game.Direction
}

// seatOf returns the number of the seat that a visitor steers, or -1.
func (m *running) seatOf(v *Visitor) int {
	if m == nil {
		return -1
	}
	return slices.IndexFunc(m.seats, func(s seat) bool { return s.visitor == v })
}

// seatFor returns a player's seat, if any. It may still be held by a link that has not been seen to drop.
func (m *running) seatFor(name string) (found *seat) {
	for i := 0; m != nil && i < len(m.seats); i++ {
		if s := &m.seats[i]; s.Name == name && (found == nil || s.visitor == nil) {
			found = s
		}
	}
	return found
}

func (m *running) progressFor(v *Visitor) *Progress {
	p := m.Progress
	for i, s := range m.seats {
		switch s.visitor {
		case v:
			p.Lineup.Seats[i].Driver = match.Human
		case nil:
			p.Lineup.Seats[i].Driver = standIn
		}
	}
	return &p
}

// Steer asks for a turn of the visitor's snake.
func (v *Visitor) Steer(d game.Direction) {
	defer v.lock()()
	m := v.room.match
	i := m.seatOf(v)
	if i < 0 {
		return
	}
	s := &m.seats[i]
	if m.Pace == 0 {
		s.keys = nil // Before a round, only the last key counts.
	}
	if held := len(s.keys) > 0 && s.keys[len(s.keys)-1] == d; !held && len(s.keys) < maxKeys {
		s.keys = append(s.keys, d)
	}
}

func (r *room) start() {
	config, lineup := r.Config, r.lineup()
	config.Players = lineup.Count
	if !config.SeedChosen {
		config.Seed = prefs.RandomSeed()
	}
	r.match = &running{Progress: Progress{ID: store.NewGameID(), Config: config, Lineup: lineup}}
	for _, v := range r.seated() {
		r.match.seats = append(r.match.seats, seat{Person: v.person, visitor: v})
		v.ready = false
	}
	r.lobby.matches.Go(func() { r.run(config, lineup) })
}

// standIn steers for a person who is away.
const standIn = match.Normal

// referee is the goroutine that owns a match, and gives it the time.
type referee struct {
	*room
	*match.Match
	due time.Time
}

func (r *room) run(config game.Config, lineup match.Lineup) {
	var standings []Standing
	defer func() { r.finish(standings) }()
	defer panics.Recover(r.lobby.fail)
	m, err := match.Start(config, lineup)
	if err != nil {
		r.lobby.fail(err)
		return
	}
	ref := referee{room: r, Match: m, due: time.Now()}
	for m.Game().Status() == game.Playing && ref.playRound() {
		if m.Game().Status() == game.Playing {
			ref.wait(restTime)
		}
	}
	m.Quit()
	ref.save()
	standings = standingsOf(m)
	ref.wait(restTime)
}

// playRound reports false if the lobby has closed.
func (r *referee) playRound() bool {
	r.NextRound()
	r.DropTurns()
	for count := match.CountFrom; count > 0; count-- {
		r.publish(func(p *Progress) { p.Count = count })
		if !r.wait(match.CountStep) {
			return false
		}
	}
	r.publish(func(p *Progress) { p.Count, p.Pace = 0, r.pace() })
	for r.pace() > 0 {
		if !r.wait(r.pace()) {
			return false
		}
		r.takeKeys()
		r.Step()
		r.publish(r.logMove)
	}
	return true
}

// pace is 0 once the round is over.
func (r *referee) pace() time.Duration {
	g := r.Game()
	switch alive := func(seat int) bool { return g.Snakes()[seat].Alive() }; {
	case g.Status() != game.Playing || g.BetweenRounds():
		return 0
	case slices.ContainsFunc(r.Lineup.SeatsOf(match.Guest), alive):
		return g.Interval()
	}
	return match.FastPace
}

// wait counts from the last deadline, so that the pace does not drift. It reports false if the lobby has closed.
func (r *referee) wait(d time.Duration) bool {
	r.due = r.due.Add(d)
	select {
	case <-time.After(time.Until(r.due)):
	case <-r.lobby.ctx.Done():
		return false
	}
	delay := time.Since(r.due)
	r.lobby.Load.Note(time.Now(), delay)
	if delay > d/2 {
		r.due = time.Now() // Catching up would make two moves at once.
	}
	return true
}

func (r *referee) publish(change func(*Progress)) {
	r.lobby.mu.Lock()
	defer r.lobby.mu.Unlock()
	change(&r.match.Progress)
	r.tell()
}

func (r *referee) logMove(p *Progress) {
	var turns Turns
	copy(turns[:], r.LastTurns())
	p.Moves, p.Pace = append(p.Moves, turns), r.pace()
	for i := range r.Lineup.Count {
		p.Queued[i] = r.Queue(i).Next(r.Game())
	}
}

// takeKeys queues the turns of those who are here, and gives the others' snakes to the computer.
func (r *referee) takeKeys() {
	r.lobby.mu.Lock()
	defer r.lobby.mu.Unlock()
	for i := range r.match.seats {
		s, queue := &r.match.seats[i], r.Queue(i)
		for _, d := range s.keys {
			queue.Push(r.Game(), d)
		}
		s.keys = nil
		if s.visitor != nil {
			r.Seats[i] = queue
		} else if r.Seats[i] == queue {
			queue.Drop()
			r.Seats[i] = r.SeatFor(i, standIn)
		}
	}
}

// save gives each person the match as a game of their own.
func (r *referee) save() {
	if r.Game().Moves() == 0 {
		return
	}
	replay, people := r.Recording.Encode(), r.Lineup.SeatsOf(match.Guest)
	for _, i := range people {
		person, own := r.match.seats[i].Person, r.Lineup
		own.Seats[i].Driver = match.Human
		person.Store.Finish(played.ResultOf(store.NewGameID(), r.Game(), own, person.Name, time.Now()), replay)
	}
	if err := r.match.seats[0].Store.Flush(); err != nil { // The stores share one queue.
		r.lobby.fail(err)
	}
}

func standingsOf(m *match.Match) (standings []Standing) {
	for i, choice := range m.Lineup.Seats[:m.Lineup.Count] {
		standings = append(standings, Standing{choice, m.Game().Standing(i), m.Game().Wins(i)})
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Or(b.Rounds-a.Rounds, b.Score-a.Score) })
	return standings
}

// finish gives the chairs first to those who have watched.
func (r *room) finish(standings []Standing) {
	r.lobby.mu.Lock()
	defer r.lobby.mu.Unlock()
	var watchers, players []*Visitor
	for _, v := range r.members {
		if r.match.seatOf(v) < 0 {
			watchers = append(watchers, v)
		} else {
			players = append(players, v)
		}
	}
	r.members, r.match, r.last = slices.Concat(watchers, players), nil, standings
	r.changed()
}
