package ui

import (
	"time"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/prefs"
)

// autosaveEvery bounds what a power cut can take.
const autosaveEvery = 3 * time.Second

// session is a game that people play: the source whose moves come from the
// keyboard, and which keeps itself in the store.
type session struct {
	env       *env
	id        store.GameID
	recording *replay.Recording
	opponent  prefs.Opponent
	queues    []turnQueue      // one for each player
	rival     *autopilot.Rival // steers the second snake if no player does
	savedAt   time.Time
}

var strengths = map[prefs.Opponent]autopilot.Strength{
	prefs.Easy: autopilot.Easy, prefs.Normal: autopilot.Normal, prefs.Hard: autopilot.Hard,
}

func newSession(e *env, id store.GameID, recording *replay.Recording, opponent prefs.Opponent) *session {
	s := &session{env: e, id: id, recording: recording, opponent: opponent, queues: []turnQueue{{snake: 0}}, savedAt: e.clock.now()}
	s.Game().NextRound()
	if len(s.Game().Snakes()) > 1 {
		if strength, computer := strengths[opponent]; computer {
			s.rival = autopilot.NewRival(strength, 1)
		} else {
			s.queues = append(s.queues, turnQueue{snake: 1})
		}
	}
	return s
}

func (s *session) Game() *game.Game { return s.recording.Game() }

// steer queues a turn for the player whose key it is.
func (s *session) steer(slot prefs.Slot) {
	player := 0
	if len(s.queues) > 1 && slot.Column != firstPlayersColumn {
		player = 1
	}
	s.queues[player].push(s.Game(), slot.Action.Direction())
}

// firstPlayersColumn is the steering keys that the first of two players has:
// by default wasd, which lies on the left, as that snake does.
const firstPlayersColumn = 1

func (s *session) Step() game.Events {
	turns := make([]game.Direction, 0, 2)
	for i := range s.queues {
		turns = append(turns, s.queues[i].pop())
	}
	if s.rival != nil {
		turns = append(turns, s.rival.Steer(s.Game()))
	}
	events := s.recording.Step(turns...)
	if events.Has(game.Blocked) {
		s.dropTurns()
	}
	if events.Has(game.Cleared) {
		s.env.store.change().ClearLevel(s.Game().Level().ID(), s.Game().RoundTime())
	}
	if s.env.clock.now().Sub(s.savedAt) >= autosaveEvery {
		s.suspend()
	}
	return events
}

func (s *session) dropTurns() {
	for i := range s.queues {
		s.queues[i].clear()
	}
}

// begun reports whether there is anything to save.
func (s *session) begun() bool { return s.Game().Moves() > 0 }

func (s *session) result() store.Result {
	result := store.ResultOf(s.id, s.Game(), s.env.settings.Name, s.env.clock.now())
	if len(s.Game().Snakes()) > 1 {
		result.Opponent = s.opponent.String()
	}
	return result
}

// suspend stores the game so that it can be continued.
func (s *session) suspend() {
	s.savedAt = s.env.clock.now()
	if s.begun() && s.Game().Status() == game.Playing {
		s.env.store.change().Suspend(s.result(), s.recording.Encode())
	}
}

// finish ends the game if it goes on, and stores its score.
func (s *session) finish() store.Result {
	s.recording.Quit()
	result := s.result()
	s.env.store.change().Finish(result, s.recording.Encode())
	s.env.live, s.env.latest = nil, result
	return result
}
