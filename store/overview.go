package store

import (
	"slices"
	"sort"
	"strings"
	"time"

	"snake/store/internal/safedb"
)

// TableSummary is one table at a glance.
type TableSummary struct {
	Best    Result    // Best is the first place, whose Rules name the table.
	Latest  time.Time // Latest is the date of the newest score.
	Scores  int
	Players []string // Players holds each name in the table once.
}

// Overview sums up every table that has a score, the one with the newest score first.
// It reads the scores themselves, since the first release would not keep a summary up to date.
func (s Snapshot) Overview() []TableSummary {
	records := s.tx.Scan(scorePrefix)
	tables := make([]TableSummary, 0, countTables(records))
	var current string
	for _, record := range records {
		score, ok := parseSlot(record.Value)
		if !ok {
			continue
		}
		if table := tableOf(record); table != current {
			current, tables = table, append(tables, TableSummary{Best: score.Result, Latest: score.Date})
		}
		tables[len(tables)-1].add(&score.Result)
	}
	sort.Slice(tables, func(i, j int) bool { // This compares in place, and a summary is large.
		if order := tables[i].Latest.Compare(tables[j].Latest); order != 0 {
			return order > 0
		}
		return compareRules(tables[i].Best.Rules, tables[j].Best.Rules) < 0
	})
	return tables
}

func tableOf(score safedb.Record) string { return score.Key[:strings.LastIndexByte(score.Key, '/')] }

func countTables(scores []safedb.Record) (count int) {
	for i, score := range scores {
		if i == 0 || tableOf(score) != tableOf(scores[i-1]) {
			count++
		}
	}
	return count
}

func (t *TableSummary) add(score *Result) {
	t.Scores++
	if t.Scores > 1 && compareRank(slot{Result: *score}, slot{Result: t.Best}) < 0 {
		t.Best = *score
	}
	if score.Date.After(t.Latest) {
		t.Latest = score.Date
	}
	if !slices.Contains(t.Players, score.Name) {
		t.Players = append(t.Players, score.Name)
	}
}
