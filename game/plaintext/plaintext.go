// Package plaintext turns what a player, a bot or a file wrote into plain text, which a
// terminal shows and does not obey.
package plaintext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// NameWidth is the most columns that a player's name takes.
const NameWidth = 16

// maxNameRunes limits a name's length in runes, since any number of combining marks fits within NameWidth.
const maxNameRunes = 8 * NameWidth

// Clean removes what a terminal would obey rather than show: escape sequences,
// control characters, line breaks and changes of writing direction.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, ansi.Strip(strings.ToValidUTF8(s, "?")))
}

// Name cleans and trims a player's name, and cuts it to NameWidth. It returns "" for one that cannot be seen.
func Name(s string) string {
	runes := []rune(strings.TrimSpace(Clean(s)))
	if !slices.ContainsFunc(runes, isVisible) {
		return ""
	}
	return ansi.Truncate(string(runes[:min(len(runes), maxNameRunes)]), NameWidth, "")
}

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Cf, unicode.M, unicode.Z, unicode.Other_Default_Ignorable_Code_Point)
}
