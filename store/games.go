package store

import (
	"cmp"
	"slices"
	"strconv"

	"snake/game"
)

// A finished game is one record of its owner. The statistics, the best scores, the days of
// the streak and the history follow from those records. They are stored only so that reading
// them costs the same after any number of games, and recount makes them anew.

func gameKey(id GameID) string { return gamePrefix + string(id.original()) }

// games returns the player's finished games, oldest first.
func (tx transaction) games() []slot {
	games := tx.slots(tx.key(gamePrefix))
	slices.SortFunc(games, compareAge)
	return games
}

func compareAge(a, b slot) int {
	return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.generation, b.generation))
}

func (tx transaction) owns(id GameID) bool { return tx.text(tx.key(gameKey(id))) != "" }

func (tx transaction) putGame(r Result) { tx.Put(tx.key(gameKey(r.ID)), r.row()) }

// count adds a game that has just ended, and is in the history by now.
func (tx transaction) count(r Result) {
	if r.Date.Before(tx.history()[0].Date) { // It has ended long ago, so its score is not the most recent.
		tx.takeGames(tx, []slot{{Result: r}})
		return
	}
	tx.putGame(r)
	stats, _ := tx.stats()
	stats.add(r)
	tx.putStats(stats)
	tx.mark(r)
}

// recount makes all that follows from the player's games agree with them.
func (tx transaction) recount() {
	games := tx.games()
	tx.putStats(sumOf(games))
	tx.markAndList(games)
}

func (tx transaction) markAndList(games []slot) {
	games = slices.DeleteFunc(games, slot.isEstimate)
	for _, g := range games {
		tx.mark(g.Result)
	}
	listed := tx.history()
	for _, g := range last(games, historyKept) {
		if len(branchesOf(g.ID, listed)) == 0 {
			tx.remember(g)
		}
	}
}

// takeGames makes games the player's own, with the replays that another's history has of them.
func (tx transaction) takeGames(from transaction, games []slot) {
	if len(games) == 0 {
		return
	}
	tx.itemize()
	for _, g := range games {
		tx.putGame(g.Result)
	}
	for _, entry := range slices.Backward(from.history()) {
		if len(branchesOf(entry.ID, games)) > 0 {
			tx.remember(from.withReplay(entry))
		}
	}
	tx.recount()
}

// releaseGames takes games out of all that is the player's.
func (tx transaction) releaseGames(games []slot) {
	if len(games) == 0 {
		return
	}
	for _, g := range games {
		tx.erase(tx.key(gameKey(g.ID)))
		tx.unmark(g.Result)
	}
	for _, entry := range tx.history() {
		if len(branchesOf(entry.ID, games)) > 0 {
			tx.forget(entry)
		}
	}
	tx.recount()
}

// marksOf names the records that a game raises to its score, and the day of the streak that it is, if any.
func (tx transaction) marksOf(r Result) (records []string, day string) {
	records = []string{highestPrefix + "score/" + r.Table.Mode.String()}
	for _, twist := range r.Table.Twists.List() {
		records = append(records, highestPrefix+"twist/"+twist.String())
	}
	if r.Table.Mode != game.Daily {
		return records, ""
	}
	day = strconv.FormatUint(r.Table.Seed, 10)
	if tx.isLate(r.ID) {
		return append(records, practisedPrefix+day), ""
	}
	return records, day
}

func (tx transaction) mark(r Result) {
	records, day := tx.marksOf(r)
	for _, record := range records {
		tx.improve(record, int64(r.Score), higher)
	}
	if day != "" && !tx.inStreak(day) {
		tx.Put(tx.key(dailyPrefix+day), nil)
	}
}

// unmark takes back what a game may have marked. A recount restores what other games have earned too.
func (tx transaction) unmark(r Result) {
	records, day := tx.marksOf(r)
	for _, record := range records {
		if tx.text(tx.key(record)) == strconv.Itoa(r.Score) {
			tx.erase(tx.key(record))
		}
	}
	if day != "" {
		tx.Put(tx.key(dailyPrefix+day), []byte(notFinished))
	}
}
