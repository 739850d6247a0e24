package safedb

import (
	"maps"
	"slices"
	"strings"
)

// Tx is the data as a change or a reader sees it. Its methods return no errors:
// after a failed read, the DB discards the run.
type Tx struct {
	base          source
	read, written recordSet
	generation    uint64 // This is the generation of the last write.
	version       int    // The writes need at least this format version.
	err           error
}

func newTx(base source) *Tx {
	return &Tx{base: base, read: recordSet{}, written: recordSet{}, generation: base.lastGeneration()}
}

// Get returns a key's value, and whether the key was ever written.
func (tx *Tx) Get(key string) ([]byte, bool) {
	if found := tx.find(only(key)); len(found) > 0 {
		return found[0].Value, true
	}
	return nil, false
}

// Scan returns the records under a prefix in key order, emptied ones too.
func (tx *Tx) Scan(prefix string) []Record { return tx.find(under(prefix)) }

// Put sets a key's value. A record is deleted by emptying it: its key stays, so
// that a recovery cannot take an older copy for the current one.
func (tx *Tx) Put(key string, value []byte) {
	tx.generation++
	tx.written[key] = Record{key, value, tx.generation}
}

// RequireVersion raises the file's format version along with the writes, so
// that a release that knows only lower ones leaves the file alone.
func (tx *Tx) RequireVersion(version int) { tx.version = max(tx.version, version) }

func (tx *Tx) find(keys keyRange) []Record {
	if tx.err != nil {
		return nil
	}
	var stored []Record
	stored, tx.err = tx.base.find(keys)
	found := recordSet{}
	for _, r := range stored {
		found[r.Key], tx.read[r.Key] = r, r
	}
	for _, r := range tx.written.within(keys) {
		found[r.Key] = r
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Record) int { return strings.Compare(a.Key, b.Key) })
}
