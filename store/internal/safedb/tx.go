package safedb

import (
	"slices"

	"github.com/tidwall/btree"
)

// Tx is the data as a change or a reader sees it. Its methods return no errors:
// after a failed read they find nothing, and the DB discards the whole run.
//
// The values that a Tx returns are shared, and must not be modified.
type Tx struct {
	base       source
	written    *btree.Map[string, Record] // A copy of this tree costs nothing until it is changed.
	generation uint64                     // generation is that of the last write.
	err        error                      // err is the first failure to read from base.
}

func newTx(base source) *Tx {
	return &Tx{base: base, written: new(btree.Map[string, Record]), generation: base.id().generation}
}

// Get returns a key's value, and whether the key was ever written.
func (tx *Tx) Get(key string) ([]byte, bool) {
	if r, ok := tx.written.Get(key); ok {
		return r.Value, true
	}
	if found := tx.stored(tx.base, only(key)); len(found) > 0 {
		return found[0].Value, true
	}
	return nil, false
}

// Scan returns the records under a prefix in key order, including those that were emptied.
func (tx *Tx) Scan(prefix string) []Record { return tx.scan(tx.base, under(prefix)) }

// Skim is like Scan at half the cost, for a large listing that no write depends on. It
// checks every page and record that it reads, but does not compare them with the backup.
func (tx *Tx) Skim(prefix string) []Record {
	if m, mirrored := tx.base.(*mirror); mirrored {
		return tx.scan(m.main, under(prefix))
	}
	return tx.Scan(prefix)
}

// Put sets a key's value. A record is deleted by emptying it: its key stays, so
// that a recovery cannot take an older copy for the current one.
func (tx *Tx) Put(key string, value []byte) {
	tx.generation++
	tx.written.Set(key, Record{key, value, tx.generation})
}

// clone returns a transaction with the same writes. From then on the two are independent.
func (tx *Tx) clone() *Tx {
	clone := *tx
	clone.written = tx.written.Copy()
	return &clone
}

// writes returns the records that were put, in key order.
func (tx *Tx) writes() []Record { return tx.written.Values() }

// stored returns the records of a source, without the transaction's writes and without the header.
func (tx *Tx) stored(base source, keys keyRange) (records []Record) {
	if tx.err == nil {
		records, tx.err = base.find(keys)
	}
	if keys.contains(headerKey) {
		return slices.DeleteFunc(records, func(r Record) bool { return r.Key == headerKey })
	}
	return records
}

// scan merges the records of a source with the transaction's writes, which take precedence.
func (tx *Tx) scan(base source, keys keyRange) []Record {
	stored := tx.stored(base, keys)
	var merged []Record
	tx.written.Ascend(keys.from, func(key string, written Record) bool {
		if key >= keys.to {
			return false
		}
		for len(stored) > 0 && stored[0].Key <= key {
			if stored[0].Key != key {
				merged = append(merged, stored[0])
			}
			stored = stored[1:]
		}
		merged = append(merged, written)
		return true
	})
	if merged == nil {
		return stored
	}
	return append(merged, stored...)
}
