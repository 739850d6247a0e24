package room

import (
	"context"
	"slices"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/term/panics"
)

// restTime is how long the end of a round stays on the board.
const restTime = 2500 * time.Millisecond

// referee plays a room's match. Only its own goroutine touches the game, and its
// methods take the lobby's mutex when they need what is shared with the visitors.
type referee struct {
	room  *room
	match *match.Match
	due   time.Time // due is when the latest wait was scheduled to end.

	// survived counts, for each snake, the moves that it has lived through in all rounds.
	survived [game.MaxSnakes]int
}

// referee plays a match from its start to its end, or until the context ends. It runs without the mutex.
func (r *room) referee(ctx context.Context, config game.Config, lineup match.Lineup) {
	var placings []Placing
	defer func() { r.endMatch(placings) }()
	defer panics.Recover(r.lobby.fail)

	m, err := match.Start(config, lineup)
	if err != nil {
		r.lobby.fail(err)
		return
	}
	ref := referee{room: r, match: m, due: r.lobby.Clock.Now()}
	wasPlayedOut := ref.playRounds(ctx)
	m.Quit()
	if !wasPlayedOut {
		return
	}
	if seats, isAttended := ref.finalSeats(); isAttended {
		placings = ref.recordResult(seats)
	}
	ref.wait(ctx, restTime)
}

// playRounds plays rounds until the match is over. It reports false if the match was aborted.
func (ref *referee) playRounds(ctx context.Context) bool {
	for ref.countIn(ctx) && ref.playRound(ctx) {
		if ref.match.Game().Status() != game.Playing {
			return true
		}
		ref.wait(ctx, restTime)
	}
	return false
}

// countIn sets up the next round, and counts 3, 2, 1. It reports false if the match was aborted.
func (ref *referee) countIn(ctx context.Context) bool {
	ref.match.NextRound()
	ref.match.DropTurns()
	for count := match.CountdownFrom; count > 0; count-- {
		ref.publish(func(p *Progress) { p.Count = count })
		if !ref.wait(ctx, match.CountdownStep) {
			return false
		}
	}
	ref.publish(func(p *Progress) { p.Count, p.Pace = 0, ref.pace() })
	return true
}

// playRound makes moves until the round is over. It reports false if the match was aborted.
func (ref *referee) playRound(ctx context.Context) bool {
	for ref.pace() > 0 {
		if !ref.wait(ctx, ref.pace()) {
			return false
		}
		ref.takeKeys()
		ref.match.Step()
		for i, snake := range ref.match.Game().Snakes() {
			if snake.Alive() {
				ref.survived[i]++
			}
		}
		ref.publish(ref.logMove)
	}
	return true
}

// pace returns the time until the next move, or 0 once the round is over. When only computers are alive, the game runs faster.
func (ref *referee) pace() time.Duration {
	g := ref.match.Game()
	isAlive := func(seat int) bool { return g.Snakes()[seat].Alive() }
	switch {
	case g.Status() != game.Playing || g.BetweenRounds():
		return 0
	case slices.ContainsFunc(ref.match.Lineup.SeatsOf(match.Guest), isAlive):
		return g.Interval()
	}
	return match.FastPace
}

// wait sleeps until duration after the scheduled end of the last wait, so that the pace does not drift,
// and records in Lobby.Load how late it woke up. It reports false if the match was aborted.
func (ref *referee) wait(ctx context.Context, duration time.Duration) bool {
	lobby := ref.room.lobby
	ref.due = ref.due.Add(duration)
	if !lobby.sleep(ctx, ref.due.Sub(lobby.Clock.Now())) {
		return false
	}

	now := lobby.Clock.Now()
	delay := now.Sub(ref.due)
	lobby.Load.Note(now, delay)
	if delay > duration/2 {
		ref.due = now // Catching up would make two moves at once.
	}
	return true
}

// publish changes what the visitors see of the match, and tells them.
func (ref *referee) publish(change func(*Progress)) {
	r := ref.room
	defer r.lobby.lock()()
	change(&r.match.Progress)
	r.readers.notify()
}

// logMove adds the move that has just been made to the log.
func (ref *referee) logMove(p *Progress) {
	m := ref.match
	var turns Turns
	copy(turns[:], m.LastTurns())
	p.Moves = append(p.Moves, turns)
	p.Pace = ref.pace()
	for i := range m.Lineup.Count {
		p.Queued[i] = m.Queue(i).Next(m.Game())
	}
}

// takeKeys moves each player's pressed keys into their snake's queue of turns. It also
// hands the snake of a player who is away to the computer, and back when they return.
func (ref *referee) takeKeys() {
	r, m := ref.room, ref.match
	defer r.lobby.lock()()
	for i := range r.match.seats {
		s, queue := &r.match.seats[i], m.Queue(i)
		for _, turn := range s.keys {
			queue.Push(m.Game(), turn)
		}
		s.keys = nil

		if r.isSteered(*s) {
			m.Seats[i] = queue
		} else if m.Seats[i] == queue {
			queue.Drop()
			m.Seats[i] = m.SeatFor(i, standIn)
		}
	}
}

// finalSeats returns the people's seats as they are now, and whether any of those people is still there.
func (ref *referee) finalSeats() (seats []seat, isAttended bool) {
	r := ref.room
	defer r.lobby.lock()()
	return slices.Clone(r.match.seats), slices.ContainsFunc(r.match.seats, r.isSteered)
}
