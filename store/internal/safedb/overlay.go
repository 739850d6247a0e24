package safedb

// overlay is the outcome of applying the queue to one state of the file. Reads and
// saves share it and extend it by the changes that are new, so each change runs once
// for as long as the file stays the same.
type overlay struct {
	base    sourceID
	tx      *Tx    // tx holds the writes of the changes.
	through uint64 // through is the number of the last change that was applied.
}

// withQueue returns a transaction that shows base with the queue applied, and the number of the last change in it. The
// transaction is a copy, so the caller's writes to it affect nobody else.
func (db *DB) withQueue(base source) (tx *Tx, through uint64, err error) {
	db.overlayMu.Lock()
	defer db.overlayMu.Unlock()

	o := db.overlay
	if o == nil || o.base != base.id() {
		o = &overlay{base: base.id(), tx: newTx(base)}
	}
	changes, newest := db.queue.after(o.through, base.id().stamp)
	// If a save has ended since base was opened, its changes are in neither base nor the queue.
	if err := base.checkUnchanged(); err != nil {
		return nil, 0, err
	}

	db.overlay = nil // An error or a panic must not leave a half-applied change behind.
	o.tx.base = base
	for _, change := range changes {
		change.apply(o.tx)
		if o.tx.err != nil {
			return nil, 0, o.tx.err
		}
	}
	o.through = newest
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
