package store

import (
	"slices"
	"time"
)

// Draft is a level whose changes in the editor have not been saved to a file.
type Draft struct {
	// ID is chosen by the level editor that stores the draft. No other editor writes under that ID.
	ID   string
	Text string // Text is the changed level, as a file would hold it.
	Date time.Time

	// Path and Version identify the file that was being edited, and its content when it was opened, as in a
	// levelfiles.Ref. Older drafts differ: data format 2 stored an absolute Path and no Version, and format 3 stored
	// only the Version of an installed level. levelfiles.Library.Locate resolves both.
	Path    string
	Version string `json:"Opened,omitzero"`
}

// KeepDraft stores the calling editor's own draft, and replaces any earlier one with the same ID.
func (s *Store) KeepDraft(d Draft) { s.putDraft(d.ID, encode(d)) }

// DropDraft deletes the calling editor's own draft unconditionally. For any other draft, use [Store.DiscardDraft].
func (s *Store) DropDraft(id string) { s.putDraft(id, nil) }

func (s *Store) putDraft(id string, value []byte) {
	key := draftPrefix + id
	s.updateAsHost(change{kind: progressChange, replaces: key}, func(tx transaction) { tx.Put(key, value) })
}

// DiscardDraft deletes a draft that was read from the store, unless its text has changed since. That can happen if its
// editor is still open in another window. The change is then refused with [ErrStale].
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
