package store

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// SameName reports whether two names are the same to a reader. Letter case, invisible
// characters, the amount of space and different encodings of one letter do not count.
func SameName(a, b string) bool { return foldName(a) == foldName(b) }

// foldName normalizes a name, so that names which [SameName] treats as equal become equal strings.
func foldName(name string) string {
	visible := strings.Map(func(r rune) rune {
		const blankBraille = '\u2800'
		switch {
		case r == blankBraille:
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(visible))), " ")
}

// nameKey returns the key of the record that leads from a name to its player.
func nameKey(name string) string { return namePrefix + foldName(name) }
