package store

import (
	"bytes"
	"fmt"
	"slices"
)

// slot is a result under one of the numbered keys of a score table, or of the
// unfinished games. Keys are reused, so the games that have dropped out cost nothing.
type slot struct {
	Result
	key        string
	generation uint64 // It is higher for each later write.
	replay     []byte // A score's replay has its own record instead, to keep tables small.
}

// slots returns the slots under a prefix that hold a result which this release understands.
func (tx transaction) slots(prefix string) []slot {
	records := tx.Scan(prefix)
	slots := make([]slot, 0, len(records))
	for _, r := range records {
		if s, ok := parseSlot(r.Value); ok {
			s.key, s.generation = r.Key, r.Generation
			slots = append(slots, s)
		}
	}
	return slots
}

func parseSlot(value []byte) (slot, bool) {
	line, replay, _ := bytes.Cut(value, []byte("\n"))
	result, ok := parseRow(line)
	return slot{Result: result, replay: replay}, ok
}

func (tx transaction) putSlot(s slot) {
	tx.RequireVersion(formatFor(s.Result, s.replay))
	tx.Put(s.key, append(s.row(), s.replay...))
}

// formatFor returns the lowest version of the data file that may hold a game. A release
// of format 1 would overwrite a row with twists, and cannot play a newer replay.
func formatFor(r Result, replay []byte) int {
	version, isReplay := bytes.CutPrefix(replay, []byte("snake replay "))
	if r.Table.Twists != 0 || isReplay && !bytes.HasPrefix(version, []byte("1\n")) {
		return 2
	}
	return 1
}

// freeKey returns the first numbered key under a prefix that holds nothing, so
// that a record which is not understood is kept.
func (tx transaction) freeKey(prefix string) string {
	for n := 0; ; n++ {
		if key := fmt.Sprintf("%s%02d", prefix, n); len(tx.value(key)) == 0 {
			return key
		}
	}
}

func slotOf(id GameID, slots []slot) (slot, bool) {
	if i := slices.IndexFunc(slots, func(s slot) bool { return s.ID == id }); i >= 0 {
		return slots[i], true
	}
	return slot{}, false
}

func results(slots []slot) []Result {
	all := make([]Result, len(slots))
	for i, s := range slots {
		all[i] = s.Result
	}
	return all
}
