package level

import (
	"slices"
	"strings"
	"unicode"

	"snake/game/internal/paste"
)

const maxWarnings = 10

// Warnings lists what [Parse] accepts in a file although it may be a mistake.
// Each warning is one line: file:line: warning: cause. There are at most 10,
// and none for a file that Parse refuses.
func Warnings(file string, data []byte) (warnings []error) {
	var p parser
	if p.parse(data) != nil {
		return nil
	}
	slices.SortStableFunc(p.warnings, func(a, b *lineError) int { return a.line - b.line })
	for _, w := range p.warnings {
		warnings = append(warnings, w.in(file))
	}
	return warnings
}

// warn notes a likely mistake on a line, up to maxWarnings of them.
func (p *parser) warn(line int, format string, args ...any) {
	if len(p.warnings) < maxWarnings {
		p.warnings = append(p.warnings, errorAt(line, "warning: "+format, args...))
	}
}

// checkIgnored warns about a header line that sets nothing but looks as if it should.
func (p *parser) checkIgnored(l line) {
	if len(p.warnings) == maxWarnings || !strings.ContainsAny(l.text, "=:＝：") {
		return
	}
	text := strings.ToLower(paste.Narrow(l.trimmed()))
	end := strings.IndexAny(text, "=:;#")
	if end < 0 || text[end] == ';' || text[end] == '#' {
		return
	}
	typed := strings.TrimFunc(text[:end], func(r rune) bool { return !unicode.IsLetter(r) })
	for _, key := range slices.Concat(knownKeys, []string{formatKey, twistsKey}) {
		// A longer key leaves room for a second typo.
		if typos := 1 + len(key)/6; withinEdits(typos, []rune(typed), []rune(key)) {
			p.warn(l.number, "%q is ignored: did you mean %q?", cleanName(l.trimmed()), key+" =")
			return
		}
	}
}

// withinEdits reports whether a becomes b by at most the given number of edits. An
// edit adds, drops or changes a letter, or swaps two that are side by side.
func withinEdits(edits int, a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 || edits == 0 {
		return len(a)+len(b) <= edits
	}
	edits--
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(edits, a[2:], b[2:]) ||
		withinEdits(edits, a[1:], b[1:]) || withinEdits(edits, a[1:], b) || withinEdits(edits, a, b[1:])
}

// warnOfFloor warns about a character that was probably meant to be more than floor.
func (p *parser) warnOfFloor(line int, mark rune) {
	if isStartOrWarp(mark) {
		p.warn(line, `%q is read as floor: starts and warps need "format = 2" in the header`, string(mark))
	} else {
		p.warn(line, `%q is read as floor: draw walls with "#", and floor with a space or a dot`, string(mark))
	}
}
