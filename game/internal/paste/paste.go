// Package paste undoes what chats, mail programs, phones and editors do to a
// text file. Replays and levels both use it.
package paste

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const fence = "```"

// sender matches what a chat log puts before a message, such as "[12:01] name: ".
var sender = regexp.MustCompile(`^\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\][^:：]{1,60}[:：] ?`)

var colourCode = regexp.MustCompile("\x1b\\[[0-9;:]*[mK]")

// DropColours removes the colour codes from text that was saved from a terminal.
func DropColours(line string) string {
	if !strings.Contains(line, "\x1b[") {
		return line
	}
	return colourCode.ReplaceAllString(line, "")
}

// CutSender removes the time and the name that a chat log puts before a line.
func CutSender(line string) string {
	if rest := strings.TrimLeftFunc(line, IsBlank); strings.HasPrefix(rest, "[") {
		if prefix := sender.FindString(rest); prefix != "" {
			return rest[len(prefix):]
		}
	}
	return line
}

// CutQuote removes the ">" marks before a line, and one space after them.
func CutQuote(line string) string {
	rest := strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || IsBlank(r) })
	if last := strings.LastIndexByte(line[:len(line)-len(rest)], '>'); last >= 0 {
		return strings.TrimPrefix(line[last+1:], " ")
	}
	return line
}

// CutOpeningFence removes a code fence from the start of a line.
func CutOpeningFence(line string) (rest string, found bool) {
	rest, found = strings.CutPrefix(strings.TrimLeftFunc(line, IsBlank), fence)
	if !found || strings.HasPrefix(rest, "`") {
		return line, false
	}
	return rest, true
}

// CutClosingFence removes a code fence from the end of a line.
func CutClosingFence(line string) string {
	rest, found := strings.CutSuffix(strings.TrimRightFunc(line, IsBlank), fence)
	if !found || strings.HasSuffix(rest, "`") {
		return line
	}
	return rest
}

// IsBlank reports whether r is white space or a format character, which has no width.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || isFormat(r) }

// isFormat reports whether r is one of Unicode's format characters, such as a zero-width space.
func isFormat(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) }

// IsInvisible reports whether a text shows nothing on a screen.
func IsInvisible(text string) bool {
	const blankBraille = '\u2800'
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !IsBlank(r) && r != blankBraille && !unicode.In(r, unicode.Cc, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
	})
}

// DropZeroWidth removes every character that has no width.
func DropZeroWidth(text string) string { return drop(text, isFormat) }

// DropZeroWidthSpaces is [DropZeroWidth] for a name. It keeps the joiners and
// tags that emoji and some scripts need.
func DropZeroWidthSpaces(text string) string {
	return drop(text, func(r rune) bool { return strings.ContainsRune("\u00ad\u180e\u200b\u2060\ufeff", r) })
}

// drop returns the text without the characters for which unwanted returns true.
func drop(text string, unwanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if unwanted(r) {
			return -1
		}
		return r
	}, text)
}

var autocorrections = strings.NewReplacer("…", "...", "’", "'")

// UndoAutocorrect restores the dots and apostrophes that a phone has replaced.
func UndoAutocorrect(text string) string { return autocorrections.Replace(text) }

// Narrow replaces full-width characters with their ASCII forms, and drops those without width.
func Narrow(text string) string { return strings.Map(narrow, text) }

// narrow is [Narrow] for one character. It returns -1, which strings.Map drops, for one without width.
func narrow(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case isFormat(r):
		return -1
	}
	return r
}

// Fold reduces a text to what pasting cannot change, so that two copies of it compare equal. The result has no
// full-width characters, no ASCII capitals, no blanks and no autocorrections.
func Fold(text string) string {
	folded := strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf {
			r = narrow(r)
		}
		switch {
		case 'A' <= r && r <= 'Z':
			return r - 'A' + 'a'
		case unicode.IsSpace(r):
			return -1
		}
		return r
	}, text)
	if strings.Contains(folded, "…") || strings.Contains(folded, "’") {
		return UndoAutocorrect(folded)
	}
	return folded
}

// Squeeze is like [Fold], but keeps the letter case.
func Squeeze(text string) string {
	return UndoAutocorrect(strings.Join(strings.Fields(Narrow(DropZeroWidth(text))), ""))
}
