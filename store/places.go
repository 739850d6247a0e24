package store

import (
	"bytes"
	"fmt"
	"slices"
)

// place is a result in one of the numbered slots of a list: a score table, or
// the unfinished games. A list reuses its slots, so the games that have passed
// through it cost nothing.
type place struct {
	Result
	key    string
	replay []byte // of an unfinished game; a score's lies apart, to keep tables light
}

// places returns the filled slots under a prefix.
func (v *view) places(prefix string) []place {
	records := v.find(under(prefix))
	places := make([]place, 0, len(records))
	for _, r := range records {
		line, replay, _ := bytes.Cut(r.value, []byte("\n"))
		if result, ok := parseRow(line); ok {
			places = append(places, place{result, r.key, replay})
		}
	}
	return places
}

func (v *view) putPlace(p place) {
	v.put(p.key, append(p.row(), p.replay...))
}

// freeSlot returns the first key under a prefix that none of its places has.
func freeSlot(prefix string, places []place) string {
	taken := make(map[string]bool, len(places))
	for _, p := range places {
		taken[p.key] = true
	}
	for slot := 0; ; slot++ {
		if key := fmt.Sprintf("%s%02d", prefix, slot); !taken[key] {
			return key
		}
	}
}

func placeOf(id GameID, places []place) (place, bool) {
	if i := slices.IndexFunc(places, func(p place) bool { return p.ID == id }); i >= 0 {
		return places[i], true
	}
	return place{}, false
}

func results(places []place) []Result {
	all := make([]Result, len(places))
	for i, p := range places {
		all[i] = p.Result
	}
	return all
}
