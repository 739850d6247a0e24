package prefs

import (
	"errors"
	"slices"
	"strings"

	"snake/ui/internal/kit/keymap"
)

// keyRows is the text form of some rows of [keymap.Keys]: all their keys, with one space between them.
type keyRows struct {
	rows [][keymap.Columns]string
	// optional allows empty slots.
	optional bool
}

func (r keyRows) String() string {
	var all []string
	for _, keys := range r.rows {
		all = append(all, keys[:]...)
	}
	return strings.Join(all, " ")
}

// UnmarshalText reads what String writes. It refuses a reserved key, and a key that is there twice.
func (r keyRows) UnmarshalText(text []byte) error {
	all := strings.Split(string(text), " ")
	errBad := errors.New("bad keys: each action needs keys of its own")
	if len(all) != len(r.rows)*keymap.Columns {
		return errBad
	}
	for i, key := range all {
		missing := key == "" && !r.optional
		repeated := key != "" && slices.Contains(all[:i], key)
		if missing || repeated || keymap.Reserved(key) {
			return errBad
		}
	}
	for i, key := range all {
		r.rows[i/keymap.Columns][i%keymap.Columns] = key
	}
	return nil
}
