package store

import (
	"slices"
	"strings"
	"time"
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
	var tables []*TableSummary
	var current string
	for _, record := range records {
		score, ok := parseSlot(record.Value)
		if !ok {
			continue
		}
		if table := record.Key[:strings.LastIndexByte(record.Key, '/')]; table != current {
			current, tables = table, append(tables, &TableSummary{Best: score.Result, Latest: score.Date})
		}
		tables[len(tables)-1].add(score)
	}
	slices.SortFunc(tables, func(a, b *TableSummary) int {
		if order := b.Latest.Compare(a.Latest); order != 0 {
			return order
		}
		return compareRules(a.Best.Rules, b.Best.Rules)
	})
	sorted := make([]TableSummary, len(tables))
	for i, table := range tables {
		sorted[i] = *table
	}
	return sorted
}

func (t *TableSummary) add(score slot) {
	t.Scores++
	if compareRank(score, slot{Result: t.Best}) < 0 {
		t.Best = score.Result
	}
	if score.Date.After(t.Latest) {
		t.Latest = score.Date
	}
	if !slices.Contains(t.Players, score.Name) {
		t.Players = append(t.Players, score.Name)
	}
}
