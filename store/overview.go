package store

import (
	"cmp"
	"slices"
	"time"
)

// TableSummary is one table at a glance.
type TableSummary struct {
	Best    Result    // Best is the first place, whose Table identifies the table.
	Latest  time.Time // Latest is the date of the newest score.
	Scores  int
	Players []string // Players holds each name in the table once.
}

// Overview sums up every table that has a score, the one with the newest score first.
// It reads all scores, so it takes longer the more tables there are.
func (s Snapshot) Overview() []TableSummary {
	var tables []*TableSummary // These are pointers, because a summary is too large to copy while sorting.
	for _, record := range s.tx.Skim(scorePrefix) {
		score, ok := parseStoredGame(record.Value)
		if !ok {
			continue
		}
		// The scores of one table are adjacent, since their keys share a prefix.
		if len(tables) == 0 || tables[len(tables)-1].Best.Table != score.Table {
			tables = append(tables, &TableSummary{Best: score.Result, Latest: score.Date})
		}
		tables[len(tables)-1].add(&score.Result)
	}
	slices.SortFunc(tables, func(a, b *TableSummary) int {
		return cmp.Or(b.Latest.Compare(a.Latest), compareTables(a.Best.Table, b.Best.Table))
	})
	sorted := make([]TableSummary, len(tables))
	for i, table := range tables {
		sorted[i] = *table
	}
	return sorted
}

// add counts one more score of the table.
func (t *TableSummary) add(score *Result) {
	t.Scores++
	if compareRank(*score, t.Best) < 0 {
		t.Best = *score
	}
	if score.Date.After(t.Latest) {
		t.Latest = score.Date
	}
	if !slices.Contains(t.Players, score.Name) {
		t.Players = append(t.Players, score.Name)
	}
}
