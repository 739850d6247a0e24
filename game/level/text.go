package level

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	byteOrderMark = '\uFEFF'
	maxNameLength = 60 // A name this long fits on one line of mail with its key.
)

// line is a line of a file, in UTF-8, that is not blank.
type line struct {
	number int
	text   string
}

func (l line) trimmed() string { return strings.TrimFunc(l.text, unicode.IsSpace) }

// splitLines decodes a file and splits it at any kind of line end.
func splitLines(data []byte) []line {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", string(byteOrderMark), "").Replace(fromUTF16(data))
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	number := 0
	for text := range strings.SplitSeq(text, "\n") {
		number++
		if l := (line{number, fromLatin1(text)}); l.trimmed() != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

// fromUTF16 converts a file that has the byte-order mark of UTF-16, or the zero
// byte of an ASCII character in its first two. Any other is left as it is.
func fromUTF16(data []byte) string {
	var order binary.ByteOrder
	switch zero := bytes.IndexByte(data, 0); {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zero == 0:
		order = binary.BigEndian
	case zero == 1:
		order = binary.LittleEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// fromLatin1 converts a line that is not UTF-8.
func fromLatin1(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	runes := make([]rune, len(text))
	for i := range runes {
		runes[i] = rune(text[i])
	}
	return string(runes)
}

// cleanName makes a name or an author one short line that a terminal shows as text.
func cleanName(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == byteOrderMark) {
			return -1
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), maxNameLength)]))
}
