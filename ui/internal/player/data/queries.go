package data

import (
	"bytes"
	"slices"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/replay"
	"snake/store"
)

// TopScores is how many places of a table count as high scores.
const TopScores = 10

// Best returns the first place of a table, which has score 0 if there is none.
func Best(s store.Snapshot, id store.TableID) store.Result {
	if table := s.Table(id); len(table) > 0 {
		return table[0]
	}
	return store.Result{Table: id}
}

// BestScores returns the best score under each config.
func BestScores(s store.Snapshot, configs []game.Config) (best []int) {
	for _, config := range configs {
		best = append(best, Best(s, store.TableOf(config)).Score)
	}
	return best
}

// Daily is a result in a daily game, with the streak of days that led up to it.
type Daily struct {
	store.Result
	Streak int
}

// DailyOf adds the streak to a result, unless that daily game was played after its own day.
func DailyOf(s store.Snapshot, result store.Result) Daily {
	if onItsDay, finished := s.Days()[result.Table.Seed]; finished && !onItsDay {
		return Daily{Result: result}
	}
	return Daily{result, s.Streak(level.Day(result.Table.Seed))}
}

// TodaysDaily returns today's best result, which has score 0 if there is none.
func TodaysDaily(s store.Snapshot, now time.Time) Daily {
	return DailyOf(s, Best(s, store.TableOf(level.Daily(now))))
}

// ReplayMsg is the replay of a game, or why there is none.
type ReplayMsg struct {
	Game      store.GameID
	Recording *replay.Recording
	Err       error
}

// Credited returns a recording that names the player and the date of its result.
// A stored replay names neither, since a score can pass to another player.
func Credited(recording *replay.Recording, r store.Result) *replay.Recording {
	return recording.WithCredit(replay.Credit{Player: r.Name, Date: r.Date})
}

// SavedGame is an unfinished game. Once decoded, it can be continued unless Err says why not.
type SavedGame struct {
	store.Result
	Recording *replay.Recording
	Err       error
	encoded   []byte
}

// SavedGames lists unfinished games, newest first.
type SavedGames []SavedGame

// ReadSavedGames returns the unfinished games, still to be decoded.
func ReadSavedGames(s store.Snapshot) (games SavedGames) {
	for _, result := range s.Unfinished() {
		encoded, err := s.Suspended(result.ID)
		games = append(games, SavedGame{Result: result, Err: err, encoded: encoded})
	}
	return games
}

// Decode returns a copy of the games, each with its Recording decoded and replayed to where it was left.
func (games SavedGames) Decode() SavedGames {
	games = slices.Clone(games)
	for i, g := range games {
		games[i].Recording, games[i].Err = decode(g.encoded, g.Err)
		if games[i].Err == nil {
			games[i].Recording.Game().NextRound() // A game that was left between rounds goes on with the next.
		}
	}
	return games
}

// decode parses a stored replay. err is the error from reading the store. It is returned only if there are no bytes,
// because a failed read may still have delivered the replay.
func decode(stored []byte, err error) (*replay.Recording, error) {
	if stored == nil && err != nil {
		return nil, err
	}
	return replay.Read(bytes.NewReader(stored))
}
