package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// The kinds of record, by the start of their keys. docs/data.md describes each.
const (
	clearedPrefix    = "cleared/"
	dailyPrefix      = "daily/"
	headKey          = "head"
	replayPrefix     = "replay/"
	scorePrefix      = "score/"
	settingPrefix    = "setting/"
	statsKey         = "stats"
	tablePrefix      = "table/"
	unfinishedPrefix = "unfinished/"
)

// view is the data as changes and queries see it: a source with writes laid over it.
//
// A record is deleted by emptying it. Its key stays, so that a recovery cannot
// take an older copy for the current one.
type view struct {
	base          source
	read, written recordSet
	err           error // the first failure, after which all results are void
}

func newView(base source) *view {
	return &view{base: base, read: recordSet{}, written: recordSet{}}
}

// find returns the records of a span in key order, emptied ones too.
func (v *view) find(keys span) []record {
	if v.err != nil {
		return nil
	}
	var stored []record
	stored, v.err = v.base.find(keys)
	found := recordSet{}
	for _, r := range stored {
		found[r.key], v.read[r.key] = r, r
	}
	for _, r := range v.written.within(keys) {
		found[r.key] = r
	}
	return slices.SortedFunc(maps.Values(found), func(a, b record) int { return strings.Compare(a.key, b.key) })
}

// get returns a key's value, and whether the key was ever written.
func (v *view) get(key string) ([]byte, bool) {
	if found := v.find(only(key)); len(found) > 0 {
		return found[0].value, true
	}
	return nil, false
}

func (v *view) put(key string, value []byte) { v.written[key] = record{key: key, value: value} }

// encode writes JSON, which cannot fail for the types that are stored.
func encode[T any](value T) []byte {
	line, _ := json.Marshal(value)
	return line
}

// decode reads what encode wrote, and reports false for an emptied record.
func decode[T any](line []byte) (value T, ok bool) {
	ok = json.Unmarshal(line, &value) == nil
	return value, ok
}
