// Package standings ranks the players of a data file by their matches against each other.
// The command "snake standings", the lobby's ladder and the big screen all show its rows.
package standings

import (
	"cmp"
	"slices"

	"snake/game/plaintext"
	"snake/game/rating"
	"snake/store"
)

// Row is how one player has done. Scripts rely on its JSON names.
type Row struct {
	Player store.PlayerID `json:"-"`

	// Rank counts from 1. Players whose figures are all equal share a rank.
	Rank int    `json:"rank"`
	Name string `json:"name"`

	// Rating is on the Elo scale. A player without a match has [rating.Average].
	Rating  int `json:"rating"`
	Matches int `json:"matches"`
	Wins    int `json:"wins"`

	BestScore int `json:"best_score"` // BestScore is that of a classic game.
	ArenaBest int `json:"arena_best"` // ArenaBest is the greatest length in the server's arena.
}

// HasPlayed reports whether the row has any result in it.
func (r Row) HasPlayed() bool { return r.Matches > 0 || r.BestScore > 0 || r.ArenaBest > 0 }

// Read returns a row for each player, best first. Only what ended within the period counts.
// If the file cannot be read, Read returns the error together with rows made from the data that the store has in
// memory.
func Read(file *store.Store, period store.Period) ([]Row, error) {
	var rows []Row
	var matches []store.MatchResult
	err := file.Read(func(stored store.Snapshot) {
		rows = readPlayers(stored, period)
		matches = stored.Matches(period)
	})

	// The rating is the slow part, so it is worked out after the store's lock is released.
	addMatches(rows, matches)
	rank(rows)
	return rows, err
}

// readPlayers returns the rows with the figures that do not come from matches.
func readPlayers(stored store.Snapshot, period store.Period) []Row {
	rows := []Row{}
	for _, player := range stored.Players() {
		own := stored.As(player.ID)
		row := Row{
			Player:    player.ID,
			Name:      plaintext.Name(player.Name),
			BestScore: own.BestClassicScore(period),
			ArenaBest: own.BestArenaLength(store.ArenaShared, period),
		}
		if row.Name != "" { // Every new data file has one player without a name.
			rows = append(rows, row)
		}
	}
	return rows
}

// addMatches fills in each row's matches, wins and rating. A removed player has
// no row, but beating them still counts for the others.
func addMatches(rows []Row, matches []store.MatchResult) {
	rowOf := make(map[store.PlayerID]*Row, len(rows))
	for i := range rows {
		rowOf[rows[i].Player] = &rows[i]
	}

	var results rating.Results[store.PlayerID]
	for _, m := range matches {
		if len(m.Places) < 2 {
			continue // Its players have since been merged into one.
		}
		players, ranks := make([]store.PlayerID, len(m.Places)), make([]int, len(m.Places))
		for i, place := range m.Places {
			players[i], ranks[i] = place.Player, place.Rank
			if row := rowOf[place.Player]; row != nil {
				row.Matches++
			}
		}
		if row := rowOf[winnerOf(m)]; row != nil {
			row.Wins++
		}
		results.Add(players, ranks)
	}

	fit := results.Fit()
	for i := range rows {
		rows[i].Rating = fit.Rating(rows[i].Player)
	}
}

// winnerOf returns the person who came first alone, or "" after a tie or a computer's win.
func winnerOf(m store.MatchResult) store.PlayerID {
	var winner store.PlayerID
	for _, place := range m.Places {
		if place.Rank == 1 && winner != "" {
			return ""
		}
		if place.Rank == 1 {
			winner = place.Player
		}
	}
	return winner
}

// rank sorts the rows, best first, and numbers them.
func rank(rows []Row) {
	slices.SortStableFunc(rows, compareRows)
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && compareRows(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}

// compareRows puts the better row first. Whoever has played a match comes before
// all who have not, so that nobody gains a place by staying out.
func compareRows(a, b Row) int {
	return cmp.Or(
		// Capping the counts at 1 compares only whether each has played.
		cmp.Compare(min(b.Matches, 1), min(a.Matches, 1)),
		cmp.Compare(b.Rating, a.Rating),
		cmp.Compare(b.Wins, a.Wins),
		cmp.Compare(b.BestScore, a.BestScore),
		cmp.Compare(b.ArenaBest, a.ArenaBest),
	)
}
