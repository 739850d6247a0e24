package text

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// ASCII returns s with each character outside ASCII replaced by question marks, one for each column that it took.
func ASCII(s string) string {
	var out strings.Builder
	for _, r := range s {
		if r <= unicode.MaxASCII {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Repeat("?", ansi.StringWidth(string(r))))
		}
	}
	return out.String()
}
