package paste

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text without its byte-order mark. It converts UTF-16 that has
// such a mark, and passes all other bytes on as they are. Check each line with [IsUTF8].
func Decode(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

// IsUTF8 reports whether a line is text in UTF-8. A zero byte rules that out: it is
// the sign of a binary file, or of UTF-16 without a byte-order mark.
func IsUTF8(line string) bool {
	return utf8.ValidString(line) && !strings.Contains(line, "\x00")
}
