package game

import (
	"fmt"
	"slices"
	"strings"
)

// enumNames holds the name of each value of an enum at its index, or "" if it has none.
type enumNames[T ~uint8] []string

// of returns the name of a value, or "" for one that is not known.
func (n enumNames[T]) of(value T) string {
	if int(value) >= len(n) {
		return ""
	}
	return n[value]
}

// parse reads a name in either case. Its error lists what is allowed.
func (n enumNames[T]) parse(kind string, text []byte, value *T) error {
	for i, name := range n {
		if name != "" && strings.EqualFold(name, string(text)) {
			*value = T(i)
			return nil
		}
	}
	known := slices.DeleteFunc(slices.Clone(n), func(name string) bool { return name == "" })
	last := len(known) - 1
	return fmt.Errorf("unknown %s %q: use %s or %s", kind, text, strings.Join(known[:last], ", "), known[last])
}
