// Package match makes the moves of a game: from keys, or by the autopilot.
package match

import (
	"time"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/level"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/prefs"
)

// AutosaveEvery bounds what a power cut can take.
const AutosaveEvery = 3 * time.Second

// Source makes the moves of a game. It is a Match, an Autoplay or a [replay.Player].
type Source interface {
	Game() *game.Game
	Step() game.Events
	// Next returns the turn that a snake takes in the next move, as far as that is known.
	Next(snake int) game.Direction
}

// Saving is what a match needs to keep itself in the store.
type Saving struct {
	Store *data.Store
	Now   func() time.Time
}

// Match is a game that people play: a recording, and a seat for each snake.
type Match struct {
	Recording *replay.Recording
	Opponent  prefs.Opponent
	Ghost     *replay.Recording // It is the replay that is raced, or nil.

	id      store.GameID
	queues  []turnQueue      // Each human has one.
	rival   *autopilot.Rival // It steers the second snake if no human does.
	saving  Saving
	savedAt time.Time
}

var strengths = map[prefs.Opponent]autopilot.Strength{
	prefs.Easy: autopilot.Easy, prefs.Normal: autopilot.Normal, prefs.Hard: autopilot.Hard,
}

// New seats the players of a new or a continued game.
func New(id store.GameID, recording *replay.Recording, opponent prefs.Opponent, saving Saving) *Match {
	m := &Match{Recording: recording, Opponent: opponent, id: id, queues: []turnQueue{{snake: 0}}, saving: saving, savedAt: saving.Now()}
	if g := m.Game(); g.Mode() == game.Daily && g.Moves() == 0 && g.Config().Seed != level.Daily(saving.Now()).Seed {
		saving.Store.SkipStreak(id)
	}
	m.Game().NextRound()
	if len(m.Game().Snakes()) > 1 {
		if strength, computer := strengths[opponent]; computer {
			m.rival = autopilot.NewRival(strength, 1)
		} else {
			m.queues = append(m.queues, turnQueue{snake: 1})
		}
	}
	return m
}

// Game returns the live game.
func (m *Match) Game() *game.Game { return m.Recording.Game() }

// Humans returns how many people steer.
func (m *Match) Humans() int { return len(m.queues) }

// Steer queues a player's turn, and returns the direction that the action asks for.
func (m *Match) Steer(player int, action prefs.Action) game.Direction {
	queue := &m.queues[player]
	d := action.Direction(queue.heading(m.Game()))
	queue.push(m.Game(), d)
	return d
}

// Step makes one move, and saves the game when that is due.
func (m *Match) Step() game.Events {
	turns := make([]game.Direction, 0, 2)
	for i := range m.queues {
		turns = append(turns, m.queues[i].pop())
	}
	if m.rival != nil {
		turns = append(turns, m.rival.Steer(m.Game()))
	}
	events := m.Recording.Step(turns...)
	m.endZenRace()
	if events.Has(game.Blocked) {
		m.DropTurns()
	}
	for _, incident := range m.Game().Incidents() {
		if incident.Kind == game.Flipped && incident.Snake < len(m.queues) {
			m.queues[incident.Snake].turns = nil // They were meant for the other end.
		}
	}
	if events.Has(game.Cleared) {
		m.saving.Store.ClearLevel(m.Game().Level().ID(), m.Game().RoundTime())
	}
	if m.saving.Now().Sub(m.savedAt) >= AutosaveEvery {
		m.Save()
	}
	return events
}

// Next returns a human's next turn. The computer keeps its own to itself until the move.
func (m *Match) Next(snake int) game.Direction {
	if snake >= len(m.queues) || len(m.queues[snake].turns) == 0 {
		return game.Straight
	}
	return m.queues[snake].turns[0]
}

// DropTurns empties the turn queues.
func (m *Match) DropTurns() {
	for i := range m.queues {
		m.queues[i].turns = nil
	}
}

func (m *Match) result() store.Result {
	result := store.ResultOf(m.id, m.Game(), m.saving.Store.Player(), m.saving.Now())
	if len(m.Game().Snakes()) > 1 {
		result.Opponent = m.Opponent.String()
	}
	return result
}

// Save stores the game so that it can be continued. It reports false for one that has not begun or is over.
func (m *Match) Save() bool {
	m.savedAt = m.saving.Now()
	if m.Game().Moves() == 0 || m.Game().Status() != game.Playing {
		return false
	}
	m.saving.Store.Suspend(m.result(), m.Recording.Encode())
	return true
}

// Finish ends the game if it goes on, and stores its score under the player.
func (m *Match) Finish() store.Result {
	m.Recording.Quit()
	result := m.result()
	m.saving.Store.Finish(result, m.Recording.Encode())
	return result
}
