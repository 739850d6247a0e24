package store

import (
	"slices"
	"strings"
)

// These are the words by which [Result.Opponent] names people.
const (
	humanDriver = "human" // The person sits at this keyboard.
	guestDriver = "guest" // The person sits at another terminal.
)

// MatchRecord counts the matches that were won and lost against one kind of opponent.
type MatchRecord struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
}

// drivers returns who steered each snake of a match, in the order of the snakes, such as "human" or "hard".
func (r Result) drivers() []string {
	if !strings.Contains(r.Opponent, ",") {
		return []string{humanDriver, r.Opponent}
	}
	return strings.Split(r.Opponent, ",")
}

// matchRecords counts a match for its first human: a win against each kind of
// opponent in it, or a loss against the kind that won it.
func (r Result) matchRecords() (records map[string]MatchRecord, lost bool) {
	drivers := r.drivers()
	own := slices.Index(drivers, humanDriver)
	champion := r.Champion - 1 // Champion counts from 1, so this is -1 if nobody has won.
	switch {
	case r.Opponent == "" || champion < 0 || champion >= len(drivers):
		return nil, false
	case champion != own:
		return map[string]MatchRecord{drivers[champion]: {Lost: 1}}, true
	}
	records = map[string]MatchRecord{}
	for _, driver := range slices.Delete(drivers, own, own+1) {
		records[driver] = MatchRecord{Won: 1}
	}
	return records, false
}
