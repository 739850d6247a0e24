package store

import (
	"slices"
	"time"
)

// Draft is a level whose changes in the editor have not been saved to a file.
type Draft struct {
	// ID is made by the editor that keeps the draft. No other editor writes under it.
	ID   string
	Text string // Text is the changed level, as a file would hold it.
	Date time.Time

	// Path and Version say which file the changes were made to, and what it held. They mean what they do
	// in a levelfiles.Ref. A draft of data format 2 or 3 may lack either.
	Path    string
	Version string `json:"Opened,omitzero"`
}

// KeepDraft stores the editor's own draft, in place of the one with its ID.
func (s *Store) KeepDraft(d Draft) { s.putDraft(d.ID, encode(d)) }

// DropDraft forgets the editor's own draft. For any other, use [Store.DiscardDraft].
func (s *Store) DropDraft(id string) { s.putDraft(id, nil) }

func (s *Store) putDraft(id string, value []byte) {
	key := draftPrefix + id
	s.updateAsHost(change{kind: progressChange, replaces: key}, func(tx transaction) { tx.Put(key, value) })
}

// DiscardDraft forgets a draft that was read from the store. Its editor may still be open in another
// window. If that has changed the draft since, the draft stays, and the change is refused with [ErrStale].
func (s *Store) DiscardDraft(seen Draft) {
	key, isGuest := draftPrefix+seen.ID, s.isGuest
	s.updateIf(change{kind: progressChange}, func(tx transaction) error {
		stored, exists := decode[Draft](tx.value(key))
		switch {
		case isGuest:
			return errNotAllowed
		case exists && stored.Text != seen.Text:
			return ErrStale
		case exists:
			tx.Put(key, nil)
		}
		return nil
	})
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
