package level

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// signature is how the files of another format begin, and what an error calls them.
type signature struct{ prefix, name string }

const replayPrefix = "snake replay"

var binarySignatures = []signature{
	{"\x89PNG", "a PNG image"},
	{"\xff\xd8\xff", "a JPEG image"},
	{"GIF8", "a GIF image"},
	{"%PDF", "a PDF document"},
	{"PK\x03\x04", "a ZIP archive or an office document"},
	{"\x1f\x8b", "a gzip archive"},
}

var textSignatures = []signature{
	{replayPrefix, "a replay, which 'snake replay' plays"},
	{`{\rtf`, "rich text"},
	{"{", "JSON"},
	{"<", "XML or HTML"},
}

// formatName returns the name of the first signature that a file begins with, or "".
func formatName(data []byte, signatures []signature) string {
	for _, s := range signatures {
		if bytes.HasPrefix(bytes.TrimSpace(data), []byte(s.prefix)) {
			return s.name
		}
	}
	return ""
}

func notALevel(format string) *lineError {
	const help = `A level is a text picture with "#" for wall and "@" for the head, or a .gnl file of GNOME Nibbles in UTF-8`
	return errorAt(1, "not a level: the file is %s. %s", format, help)
}

// IsBinary reports whether the start of a file shows that it is not text, such as an image or an archive.
func IsBinary(start []byte) bool { return binaryFormat(start) != nil }

// binaryFormat returns an error for a file that is not text in any encoding, or else nil.
func binaryFormat(data []byte) *lineError {
	if name := formatName(data, binarySignatures); name != "" {
		return notALevel(name)
	}
	if bytes.Contains(data, make([]byte, 4)) { // No text has four zero bytes in a row.
		return notALevel("not text")
	}
	return nil
}

// foreignFormat is called after a file has failed to parse. If the file is not a level at all, it returns
// an error that says what the file is. It returns nil for a level with a mistake in it, which is a file
// that has the line "start", or in which at least a third of the lines look like rows.
func foreignFormat(data []byte, lines []line) *lineError {
	if len(lines) == 0 || slices.ContainsFunc(lines, isMarker(startMarker)) && !isReplay(data) {
		return nil
	}
	rows := 0
	for _, l := range lines {
		if looksLikeRow(l) {
			rows++
		}
	}
	if rows > 0 && 3*rows >= len(lines) && !isReplay(data) {
		return nil
	}
	return notALevel(cmp.Or(formatName(data, slices.Concat(binarySignatures, textSignatures)), "in another format"))
}

func isReplay(data []byte) bool { return bytes.HasPrefix(data, []byte(replayPrefix)) }

// looksLikeRow reports whether a line has a wall, or what is often drawn for one, at both ends. A line with
// a snake's start in it also counts, if it begins and ends with the same character.
func looksLikeRow(l line) bool {
	isWall := func(r rune) bool { return strings.ContainsRune("#＃█+|", r) || isBoxDrawing(r) }
	first, _ := utf8.DecodeRuneInString(l.trimmed())
	last, _ := utf8.DecodeLastRuneInString(l.trimmed())
	return isWall(first) && isWall(last) || first == last && strings.ContainsAny(l.text, "@▲▶▼◀")
}
