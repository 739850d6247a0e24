package store

import (
	"cmp"
	"slices"
	"time"
)

// Format 3 kept a match on a server only as a game of each person in it. This file finds
// the games that were one match, and records its outcome for the standings.

// oldMatchSpan is the most by which the dates of one match's games can differ. They were saved one after the other.
const oldMatchSpan = time.Second

// oldMatchKey holds what the games of one match have in common.
type oldMatchKey struct {
	table    TableID
	moves    int
	elapsed  time.Duration
	champion int
	seats    int
}

// putOldMatches records the matches that the given games were part of.
func (tx transaction) putOldMatches(games []Result) {
	slices.SortFunc(games, func(a, b Result) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)) })

	var matches [][]Result
	latest := map[oldMatchKey]int{} // This is the index of the latest match with each key.
	for _, g := range games {
		if g.Champion == 0 || !slices.Contains(g.drivers(), guestDriver) {
			continue // The match was broken off, or had no second person.
		}
		key := oldMatchKey{table: g.Table, moves: g.Moves, elapsed: g.Elapsed, champion: g.Champion, seats: len(g.drivers())}
		if i, ok := latest[key]; ok && belongsTo(matches[i], g) {
			matches[i] = append(matches[i], g)
		} else {
			latest[key] = len(matches)
			matches = append(matches, []Result{g})
		}
	}

	for _, games := range matches {
		tx.putMatch(oldMatchResult(games))
	}
}

// ownSeat returns which snake of a match, counted from 1, was steered by the player whose result this is.
func (r Result) ownSeat() int { return slices.Index(r.drivers(), humanDriver) + 1 }

// belongsTo reports whether a game ended together with those of a match, in a seat that none of them has.
func belongsTo(match []Result, g Result) bool {
	seatIsTaken := slices.ContainsFunc(match, func(other Result) bool { return other.ownSeat() == g.ownSeat() })
	return !seatIsTaken && g.Date.Sub(match[0].Date) <= oldMatchSpan
}

// oldMatchResult ranks the people of a match. Their rounds were not kept, so all but the champion are ranked by their
// scores.
func oldMatchResult(games []Result) MatchResult {
	isChampion := func(g Result) bool { return g.ownSeat() == g.Champion }
	result := MatchResult{ID: games[0].ID, Date: games[0].Date}
	for _, g := range games {
		place := Place{Player: g.Player, Rank: 1}
		if !isChampion(g) {
			place.Rank = 2
			for _, other := range games {
				if !isChampion(other) && other.Score > g.Score {
					place.Rank++
				}
			}
		}
		result.Places = append(result.Places, place)
	}
	return result
}
