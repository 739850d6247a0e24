package store

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"time"

	"snake/game"
)

// Format 1 kept only the totals of a player's games, and the results of those that had a
// score. This file gives each of those games a record, so that the totals can be counted anew from the records.

// resultUnknown is what format 2 wrote as the record of such a game, when it merged or imported it.
const resultUnknown = "?\n"

// splitTotals gives a record to each game that is only in the player's statistics. A game
// with a score gets that result, and the others share what is left of the totals.
func (tx transaction) splitTotals() {
	totals := tx.stats()
	if totals.Games <= len(tx.games()) {
		return
	}
	unlisted := tx.gamesWithoutResult()
	for _, score := range slices.Concat(tx.storedGames(scorePrefix), tx.storedGames(deletedPrefix)) {
		if id := score.ID.original(); unlisted[id] {
			tx.putGame(score.Result)
			delete(unlisted, id)
		}
	}
	known := tx.games()
	ids := slices.Sorted(maps.Keys(unlisted))
	for i, r := range estimateGames(totals, known) {
		if i < len(ids) {
			r.ID = ids[i]
		} else { // The game's ID was lost to damage. The new one is the same in every copy of the file.
			r.ID = GameID(fmt.Sprintf("%x-%d", crc32.ChecksumIEEE(encode(totals)), i))
		}
		tx.putGame(r)
	}
	tx.addProgressAndHistory(known)
}

// gamesWithoutResult returns the player's games that have no result in their record, or no record.
func (tx transaction) gamesWithoutResult() map[GameID]bool {
	games := map[GameID]bool{}
	if tx.player.ID == firstPlayer { // The games of format 1 are those that nobody has ever had a record of.
		for _, r := range tx.Scan(replayPrefix) {
			games[GameID(strings.TrimPrefix(r.Key, replayPrefix)).original()] = true
		}
		for _, r := range append(tx.Scan(ownedPrefix), tx.Scan(gamePrefix)...) {
			if _, id, ok := strings.Cut("/"+r.Key, "/"+gamePrefix); ok {
				delete(games, GameID(id))
			}
		}
	}
	for id, record := range tx.ownTexts(gamePrefix) {
		if record == resultUnknown {
			games[GameID(id)] = true
		}
	}
	return games
}

// estimateGames returns games that add up to the totals together with the known ones, newest first.
func estimateGames(totals Stats, known []storedGame) []Result {
	sum := statsOf(known)
	games := make([]Result, max(0, totals.Games-sum.Games))
	if len(games) == 0 {
		return nil
	}
	var endings []game.Status
	all, listed := totals.Endings, sum.Endings
	for _, ending := range slices.Sorted(maps.Keys(all)) {
		for range all[ending] - listed[ending] {
			endings = append(endings, ending)
		}
	}
	for i := range games {
		games[i].Eaten = share(totals.Eaten-sum.Eaten, i, len(games))
		games[i].Elapsed = share(totals.Elapsed-sum.Elapsed, i, len(games))
		games[i].Status = game.Quit
		if i < len(endings) {
			games[i].Status = endings[i]
		}
	}
	if totals.Longest > sum.Longest {
		games[0].Length = totals.Longest
	}
	assignRecentScores(known, totals.Recent, games)
	return games
}

// share returns part i of a total that is split into n whole parts. The parts add up to the total, and differ by at
// most 1.
func share[T ~int | ~int64](total T, i, n int) T { return (max(0, total) + T(i)) / T(n) }

// assignRecentScores gives estimates the recent scores that no known game has, and dates that keep their order.
func assignRecentScores(known []storedGame, recent []int, estimates []Result) {
	var date time.Time
	if len(known) > 0 {
		date = known[len(known)-1].Date
	}
	date = date.Add(time.Microsecond)
	for _, score := range slices.Backward(recent) {
		switch newest := len(known) - 1; {
		case newest >= 0 && known[newest].Score == score:
			date, known = known[newest].Date, known[:newest]
		case len(estimates) > 0:
			date = date.Add(-time.Nanosecond)
			estimates[0].Score, estimates[0].Date = score, date
			estimates = estimates[1:]
		}
	}
}
