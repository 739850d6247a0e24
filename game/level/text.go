package level

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/game/internal/paste"
)

const byteOrderMark = '\uFEFF'

// MaxNameLength is how many characters a file keeps of a name, an author or a lesson.
// A name this long fits on one line of mail with its key.
const MaxNameLength = 60

// line is a line of a file, in UTF-8, that is not blank.
type line struct {
	number int
	text   string
}

func (l line) trimmed() string { return strings.TrimFunc(l.text, paste.IsBlank) }

func (l line) isBlank() bool { return l.trimmed() == "" }

// decodeLines returns all lines of a file, whichever line ends it has.
func decodeLines(data []byte) []string {
	decoded, _ := io.ReadAll(paste.Decode(bytes.NewReader(data))) // The error is ignored, because reading from memory cannot fail.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", string(byteOrderMark), "").Replace(string(decoded))
	if !bytes.Equal(decoded, data) {
		text = strings.TrimSuffix(text, string(utf8.RuneError)) // A stray last byte is half a UTF-16 character.
	}
	return strings.Split(text, "\n")
}

// decodeLinesLossy is like decodeLines for a file that may be in any encoding. It drops
// zero bytes, which leaves the ASCII characters of UTF-16 without a byte-order mark.
func decodeLinesLossy(data []byte) []string {
	texts := decodeLines(data)
	for i, text := range texts {
		texts[i] = strings.ReplaceAll(text, "\x00", "")
	}
	return texts
}

// tidyLines numbers the lines, removes what a chat or a mail has put around them, and drops the blank ones.
func tidyLines(texts []string) []line {
	var lines []line
	for i, text := range texts {
		if l := (line{i + 1, paste.CutSender(paste.DropColours(text))}); !l.isBlank() {
			lines = append(lines, l)
		}
	}
	cutFences(lines)
	lines = slices.DeleteFunc(lines, line.isBlank)
	if isQuoted(lines) {
		for i, l := range lines {
			lines[i].text = paste.CutSender(paste.CutQuote(l.text))
		}
		cutFences(lines)
	}
	return slices.DeleteFunc(lines, line.isBlank)
}

// cutFences removes code fences, whether or not they have a line of their own.
func cutFences(lines []line) {
	open := false
	for i := range lines {
		l := &lines[i]
		if rest, found := paste.CutOpeningFence(l.text); found {
			l.text, open = rest, !open
			if isLanguage := strings.TrimFunc(l.trimmed(), unicode.IsLetter) == ""; isLanguage && !isMarker(startMarker)(*l) {
				l.text = ""
			}
		}
		if open || !strings.Contains(l.text, "=") { // Outside a fence, a name may end in backticks.
			l.text = paste.CutClosingFence(l.text)
		}
	}
}

// isQuoted reports whether the ">" before lines are quote marks. They can also
// be the left border of a picture.
func isQuoted(lines []line) bool {
	if len(lines) == 0 || slices.ContainsFunc(lines, isMarker(startMarker)) {
		return false
	}
	allMarked, allWalls := true, true
	for _, l := range lines {
		rest := line{text: paste.CutQuote(l.text)}
		allMarked = allMarked && rest.text != l.text
		allWalls = allWalls && strings.HasPrefix(rest.trimmed(), string(wallMark))
		rest.text, _ = paste.CutOpeningFence(paste.CutSender(rest.text))
		if isMarker(startMarker)(rest) {
			return true
		}
	}
	// The top row of a picture has no blank, so one there follows a quote mark.
	return allMarked && (allWalls || strings.ContainsFunc(lines[0].trimmed(), unicode.IsSpace))
}

// cleanName makes a name or an author one short line that a terminal shows as
// text. It must never change, since the checksums of replays cover its result.
func cleanName(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == byteOrderMark) {
			return -1
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxNameLength)]))
}
