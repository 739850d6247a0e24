package safedb

import (
	"bytes"
	"slices"
)

// overlay is the outcome of applying the queue to one state of the file. Reads and
// saves share it and extend it by the changes that are new, so each change runs once
// for as long as the file stays the same.
type overlay struct {
	base    sourceID
	tx      *Tx    // tx holds the writes of all steps.
	steps   []step // The steps are in the order of the queue.
	through uint64 // through is the number of the last change that was applied.
}

// step records what one change did when it was applied.
type step struct {
	change  *Change
	touched []keyRange // touched covers every key that the change read or wrote.
	undo    []undoEntry
}

// undoEntry is what the writes of a Tx held for a key before one Put.
type undoEntry struct {
	key      string
	previous Record
	existed  bool
}

// withQueue returns a transaction that shows base with the queue applied, and the
// number of the last change in it. What is put into the transaction is the caller's own.
func (db *DB) withQueue(base source) (tx *Tx, through uint64, err error) {
	db.overlayMu.Lock()
	defer db.overlayMu.Unlock()

	o := db.overlay
	if o == nil || o.base != base.id() {
		o = &overlay{base: base.id(), tx: newTx(base)}
	}
	changes := db.queue.after(o.through, base.id().stamp)
	// If a save has ended since base was opened, its changes are in neither base nor the queue.
	if err := base.checkUnchanged(); err != nil {
		return nil, 0, err
	}

	db.overlay = nil // An error or a panic must not leave a half-applied change behind.
	o.tx.base = base
	for _, change := range changes {
		superseded := o.apply(change)
		if o.tx.err != nil {
			return nil, 0, o.tx.err
		}
		if superseded != nil && o.base.kind != fromNowhere {
			db.queue.drop(superseded)
		}
	}
	tx = o.tx.clone()
	o.tx.base = nil // The pages that base has read need not stay in memory.
	db.overlay = o
	return tx, o.through, nil
}

// markSaved takes the changes up to a number out of the queue, and so out of the overlay.
func (db *DB) markSaved(through uint64) {
	db.overlayMu.Lock()
	defer db.overlayMu.Unlock()
	db.queue.markSaved(through)
	db.overlay = nil
}

// apply adds a change to the overlay, and returns the change that it has made needless, if any.
//
// Equal subjects are not proof enough of that. Two windows may save one game in different
// ways, or the later save may hold the earlier position, and then both changes matter. So
// the change is also tried without its predecessor, and the two outcomes are compared.
func (o *overlay) apply(change *Change) (superseded *Change) {
	o.through = change.number
	i, ok := o.undoablePredecessor(change)
	if !ok {
		o.steps = append(o.steps, o.tx.run(change))
		return nil
	}
	predecessor := o.steps[i]
	without := o.tx.clone()
	without.undo(predecessor)

	stepWith, stepWithout := o.tx.run(change), without.run(change)
	same := sameValues(o.tx, without, predecessor, stepWith, stepWithout)
	if !same || o.tx.err != nil || without.err != nil {
		o.steps = append(o.steps, stepWith)
		return nil
	}
	o.tx = without
	o.steps = append(slices.Delete(o.steps, i, i+1), stepWithout)
	return predecessor.change
}

// undoablePredecessor returns the index of the last step with the subject of a change.
// It reports false if there is none, or if a later step has used what that step wrote.
func (o *overlay) undoablePredecessor(change *Change) (index int, ok bool) {
	if change.subject == "" {
		return 0, false
	}
	for i, candidate := range slices.Backward(o.steps) {
		if candidate.change.subject == change.subject {
			return i, !slices.ContainsFunc(o.steps[i+1:], candidate.isUsedBy)
		}
	}
	return 0, false
}

// isUsedBy reports whether a later step has read or written a key that s wrote.
func (s step) isUsedBy(later step) bool {
	for _, write := range s.undo {
		for _, keys := range later.touched {
			if keys.contains(write.key) {
				return true
			}
		}
	}
	return false
}

// sameValues reports whether two transactions agree on every key that the steps wrote.
func sameValues(a, b *Tx, steps ...step) bool {
	for _, s := range steps {
		for _, write := range s.undo {
			valueA, inA := a.Get(write.key)
			valueB, inB := b.Get(write.key)
			if inA != inB || !bytes.Equal(valueA, valueB) {
				return false
			}
		}
	}
	return true
}

// run applies a change, and records what it does.
func (tx *Tx) run(change *Change) step {
	s := step{change: change}
	tx.recording = &s
	change.apply(tx)
	tx.recording = nil
	return s
}

// undo takes back the writes of a step.
func (tx *Tx) undo(s step) {
	for _, write := range slices.Backward(s.undo) {
		if write.existed {
			tx.written.Set(write.key, write.previous)
		} else {
			tx.written.Delete(write.key)
		}
	}
}
