package safedb

import (
	"maps"
	"slices"
	"strings"
)

// source is somewhere to read records from: a file, a file with its backup, or memory.
type source interface {
	// find returns the records of a range in key order, in a new slice that the caller may modify.
	find(keyRange) ([]Record, error)
	// checkUnchanged returns errChanged if a commit has happened since the source was opened.
	checkUnchanged() error
	id() sourceID
}

// stamp identifies the contents of a file. Every commit that writes a record changes it.
type stamp struct {
	generation uint64 // No record has a higher generation.
	sum        uint64 // sum adds up the checksums of the records.
}

// sourceID is equal for two sources if what was read from one holds for the other.
type sourceID struct {
	stamp
	kind sourceKind
}

// sourceKind records how thoroughly a source's records were checked. It keeps a save from building on a read that did
// not compare them with the backup.
type sourceKind uint8

const (
	fromMemory sourceKind = iota
	fromFileAlone
	fromMirror
)

// keyRange is the keys from one up to, but not including, another.
type keyRange struct{ from, to string }

// only returns the range that holds exactly one key.
func only(key string) keyRange { return keyRange{key, key + "\x00"} }

// under returns the range of the keys with a prefix. It relies on keys being UTF-8, which has no byte 0xff.
func under(prefix string) keyRange { return keyRange{prefix, prefix + "\xff"} }

func (r keyRange) contains(key string) bool { return r.from <= key && key < r.to }

// memorySource is a source whose records are all in memory. The zero value is empty.
type memorySource struct {
	records []Record // The records are in key order.
	stamp   stamp
}

// newMemorySource returns a source of records whose generations go up to the given one.
func newMemorySource(records recordSet, generation uint64) memorySource {
	return memorySource{records.sorted(), stamp{generation, records.sum()}}
}

func (m memorySource) find(keys keyRange) ([]Record, error) {
	return slices.Clone(m.records[m.index(keys.from):m.index(keys.to)]), nil
}

func (m memorySource) checkUnchanged() error { return nil }

func (m memorySource) id() sourceID { return sourceID{m.stamp, fromMemory} }

// index returns the position of the first record whose key is not below the given one.
func (m memorySource) index(key string) int {
	i, _ := slices.BinarySearchFunc(m.records, key, func(r Record, key string) int { return strings.Compare(r.Key, key) })
	return i
}

// recordSet holds records by key.
type recordSet map[string]Record

func (set recordSet) sorted() []Record {
	return slices.SortedFunc(maps.Values(set), func(a, b Record) int { return strings.Compare(a.Key, b.Key) })
}

// add puts records into the set, in place of any with the same keys.
func (set recordSet) add(records []Record) {
	for _, r := range records {
		set[r.Key] = r
	}
}

// includes reports whether the set has every key of another, with the same value.
func (set recordSet) includes(other recordSet) bool {
	for key, theirs := range other {
		if ours, ok := set[key]; !ok || !slices.Equal(ours.Value, theirs.Value) {
			return false
		}
	}
	return true
}

// sum adds up the records' checksums, as [header.Sum] does.
func (set recordSet) sum() (sum uint64) {
	for _, r := range set {
		sum += r.checksum()
	}
	return sum
}
