package prefs

import (
	"errors"
	"slices"
	"strings"

	"snake/ui/internal/kit/keymap"
)

// keyRows are the rows of Keys that one field stores, with a space between the slots.
type keyRows struct {
	rows     [][keymap.Columns]string
	optional bool // A slot may be empty.
}

func (r keyRows) String() string {
	var all []string
	for _, keys := range r.rows {
		all = append(all, keys[:]...)
	}
	return strings.Join(all, " ")
}

// UnmarshalText reads what String writes.
func (r keyRows) UnmarshalText(text []byte) error {
	all := strings.Split(string(text), " ")
	bad := len(all) != len(r.rows)*keymap.Columns
	for i, key := range all {
		bad = bad || keymap.Reserved(key) || key == "" && !r.optional || key != "" && slices.Contains(all[:i], key)
	}
	if bad {
		return errors.New("bad keys: each action needs keys of its own")
	}
	for i, key := range all {
		r.rows[i/keymap.Columns][i%keymap.Columns] = key
	}
	return nil
}
