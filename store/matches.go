package store

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/game"
	"snake/store/internal/safedb"
)

// The standings of a server are worked out from two lists that are kept for that purpose:
// the places in every match between people, and each player's classic scores with their dates.

// MatchResult is the outcome of a match between people on a server.
type MatchResult struct {
	ID     GameID
	Date   time.Time // Date is when the match ended.
	Places []Place   // Places lists the people, and no computers.
}

// Place is where one person came in a match.
type Place struct {
	Player PlayerID

	// Rank counts from 1 among all snakes of the match, computers too. Snakes that tied have the same rank.
	Rank int
}

// Period is the time from Since up to, but without, Until. A zero time leaves that end open.
type Period struct{ Since, Until time.Time }

// Contains reports whether a time is within the period.
func (p Period) Contains(t time.Time) bool {
	return !t.Before(p.Since) && (p.Until.IsZero() || t.Before(p.Until))
}

// RecordMatch keeps the outcome of a match for the standings. Each person's own game is
// recorded apart from this, by [Store.Finish]. A guest's store cannot record a match.
func (s *Store) RecordMatch(m MatchResult) {
	m.Places = slices.Clone(m.Places)
	s.updateAsHost(change{kind: matchChange}, func(tx transaction) { tx.putMatch(m) })
}

// Matches returns the matches that ended in a period, in no particular order. Places follow
// their players through merges, and a player who was in a match twice keeps the better
// place. A removed player's place stays, under an ID that [Snapshot.PlayerByID] no longer finds.
func (s Snapshot) Matches(period Period) []MatchResult {
	present := map[PlayerID]PlayerID{} // present caches the ID that each stored ID leads to after merges.
	presentID := func(id PlayerID) PlayerID {
		if _, known := present[id]; !known {
			p, _ := s.tx.playerByID(id)
			present[id] = cmp.Or(p.ID, id)
		}
		return present[id]
	}

	records := s.tx.Skim(matchPrefix)
	matches := make([]MatchResult, 0, len(records))
	for _, record := range records {
		if m, ok := parseMatch(record); ok && period.Contains(m.Date) {
			matches = append(matches, m.withPlayers(presentID))
		}
	}
	return matches
}

// withPlayers replaces the ID in each place, and then leaves each player their best place. It reuses m.Places.
func (m MatchResult) withPlayers(replace func(PlayerID) PlayerID) MatchResult {
	slices.SortStableFunc(m.Places, func(a, b Place) int { return cmp.Compare(a.Rank, b.Rank) })
	kept := m.Places[:0]
	for _, place := range m.Places {
		place.Player = replace(place.Player)
		if !slices.ContainsFunc(kept, func(better Place) bool { return better.Player == place.Player }) {
			kept = append(kept, place)
		}
	}
	m.Places = kept
	return m
}

// putMatch writes a match as its date in Unix nanoseconds and then its places, such as
// "1772366400000000000 01=1 02=2". The standings read all of them, which JSON would make slow.
func (tx transaction) putMatch(m MatchResult) {
	value := strconv.AppendInt(nil, m.Date.UnixNano(), 10)
	for _, place := range m.Places {
		value = fmt.Appendf(value, " %s=%d", place.Player, place.Rank)
	}
	tx.Put(matchPrefix+string(m.ID), value)
}

// parseMatch reads what putMatch wrote.
func parseMatch(record safedb.Record) (MatchResult, bool) {
	date, places, _ := strings.Cut(string(record.Value), " ")
	nanoseconds, err := strconv.ParseInt(date, 10, 64)
	if err != nil {
		return MatchResult{}, false
	}
	m := MatchResult{
		ID:     GameID(strings.TrimPrefix(record.Key, matchPrefix)),
		Date:   time.Unix(0, nanoseconds).UTC(),
		Places: make([]Place, 0, strings.Count(places, "=")),
	}
	for field := range strings.FieldsSeq(places) {
		player, digits, _ := strings.Cut(field, "=")
		rank, err := strconv.Atoi(digits)
		if err != nil {
			return MatchResult{}, false
		}
		m.Places = append(m.Places, Place{Player: PlayerID(player), Rank: rank})
	}
	return m, true
}

// classicGame is a classic game in the short list that [Snapshot.BestClassicScore] searches.
type classicGame struct {
	Date  time.Time `json:"date"`
	Score int       `json:"score"`
}

func (tx transaction) classicKey(id GameID) string {
	return tx.ownKey(classicPrefix + string(id.original()))
}

// listClassicGame adds one of the player's games to the list of [classicGame] records, if it is a classic game with a
// score.
func (tx transaction) listClassicGame(r Result) {
	if r.Table.Mode == game.Classic && r.Score > 0 && r.Moves > 0 {
		tx.Put(tx.classicKey(r.ID), encode(classicGame{Date: r.Date, Score: r.Score}))
	}
}

// BestClassicScore returns the player's best score in a classic game that ended in a period,
// or 0. It also counts games that have no place in a table.
func (s Snapshot) BestClassicScore(period Period) int {
	best := 0
	for _, record := range s.tx.Skim(s.tx.ownKey(classicPrefix)) {
		if g, ok := decode[classicGame](record.Value); ok && period.Contains(g.Date) {
			best = max(best, g.Score)
		}
	}
	return best
}
