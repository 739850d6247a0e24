package store

import (
	"slices"
	"time"
)

// Draft is a level whose changes in the editor have not been saved to a file.
type Draft struct {
	ID   string
	Path string // Path is the file that the level belongs in, unless it is to be installed.
	Text string // Text is the level as a file would hold it.
	Date time.Time
	// Opened identifies the level that the changes were made to, which saving may replace. Format 2 lacks it.
	Opened string `json:",omitzero"`
}

// KeepDraft stores a draft in place of the one with its ID.
func (s *Store) KeepDraft(d Draft) { s.putDraft(d.ID, encode(d)) }

// DropDraft forgets a draft.
func (s *Store) DropDraft(id string) { s.putDraft(id, nil) }

func (s *Store) putDraft(id string, value []byte) {
	key := draftPrefix + id
	s.updateAsHost(change{kind: progressChange, replaces: key}, func(tx transaction) { tx.Put(key, value) })
}

// Drafts returns the drafts, the last changed first.
func (s Snapshot) Drafts() (drafts []Draft) {
	for _, r := range s.tx.Scan(draftPrefix) {
		if d, ok := decode[Draft](r.Value); ok {
			drafts = append(drafts, d)
		}
	}
	slices.SortStableFunc(drafts, func(a, b Draft) int { return b.Date.Compare(a.Date) })
	return drafts
}
