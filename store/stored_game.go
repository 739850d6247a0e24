package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// storedGame is a result as one record holds it: a score, an unfinished game, a finished
// game or an entry of the history. The record is the result's row, followed by the replay if it has one.
type storedGame struct {
	Result

	key        string // key is that of the record.
	generation uint64 // generation is higher for a record that was written later.

	// replay is empty for a score and for an entry of the history. Their replays have
	// records of their own, so that a list of them stays small.
	replay []byte
}

// storedGames returns the games that the records under a prefix hold.
func (tx transaction) storedGames(prefix string) []storedGame {
	records := tx.Scan(prefix)
	games := make([]storedGame, 0, len(records))
	for _, record := range records {
		if g, ok := parseStoredGame(record.Value); ok {
			g.key, g.generation = record.Key, record.Generation
			games = append(games, g)
		}
	}
	return games
}

// ownStoredGames is like storedGames, for a prefix among the player's own records. The
// games get the player's ID and present name, whoever they were first saved for.
func (tx transaction) ownStoredGames(prefix string) []storedGame {
	games := tx.storedGames(tx.ownKey(prefix))
	for i := range games {
		games[i].Player = tx.player.ID
		games[i].Name = cmp.Or(tx.player.Name, games[i].Name)
	}
	return games
}

// parseStoredGame reads a record. It reports false for one that has been erased.
func parseStoredGame(value []byte) (storedGame, bool) {
	row, replay, _ := bytes.Cut(value, []byte("\n"))
	result, ok := parseRow(row)
	return storedGame{Result: result, replay: replay}, ok
}

// putStoredGame writes a game under its key.
func (tx transaction) putStoredGame(g storedGame) { tx.Put(g.key, append(g.row(), g.replay...)) }

// freeKey returns the first numbered key under a prefix that holds nothing. A key is never removed from the file, so a
// list of limited length uses the same few keys again and again.
func (tx transaction) freeKey(prefix string) string {
	for n := 0; ; n++ {
		if key := fmt.Sprintf("%s%02d", prefix, n); !tx.has(key) {
			return key
		}
	}
}

// findGame returns the game with exactly this ID, and so not another branch of it.
func findGame(id GameID, games []storedGame) (storedGame, bool) {
	if i := slices.IndexFunc(games, func(g storedGame) bool { return g.ID == id }); i >= 0 {
		return games[i], true
	}
	return storedGame{}, false
}

func resultsOf(games []storedGame) []Result {
	results := make([]Result, len(games))
	for i, g := range games {
		results[i] = g.Result
	}
	return results
}

var errNoReplay = errors.New("the game's replay is no longer kept")

// cloneReplay returns a copy of a stored replay that outlasts the read, or an error if there is none.
func cloneReplay(replay []byte) ([]byte, error) {
	if len(replay) == 0 {
		return nil, errNoReplay
	}
	return bytes.Clone(replay), nil
}
