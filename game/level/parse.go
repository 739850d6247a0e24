package level

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/game"
	"snake/game/internal/paste"
)

// MaxFileSize is the size of the largest level file, in bytes.
const MaxFileSize = 1 << 20

// These lines enclose the picture.
const (
	startMarker = "start"
	endMarker   = "end"
)

// lineError says what is wrong with a file, and on which line.
type lineError struct {
	line  int
	cause string
}

func errorAt(line int, format string, args ...any) *lineError {
	return &lineError{line, fmt.Sprintf(format, args...)}
}

// in returns the error as one line that names the file.
func (e *lineError) in(file string) error {
	if strings.ContainsFunc(file, unicode.IsControl) {
		file = strconv.Quote(file)
	}
	return fmt.Errorf("%s:%d: %s", file, e.line, e.cause)
}

// Parse reads a level file, in time and memory linear in its size. The file's
// name is used only in the error, which is one line: file:line: cause.
//
// The level's name and author are safe to print. What the header leaves out
// stays zero, except that the direction defaults to right.
func Parse(file string, data []byte) (game.Level, error) {
	var p parser
	if err := p.parse(data); err != nil {
		return game.Level{}, err.in(file)
	}
	return p.level, nil
}

// ParseLossy is like [Parse], but also accepts a file that is not UTF-8, as long as its picture is drawn
// in ASCII. Each byte that is not UTF-8 counts as one U+FFFD. It is meant for levels that are already
// installed, which have to stay playable. A file that a player brings goes through Parse.
func ParseLossy(file string, data []byte) (game.Level, error) {
	p := parser{lossy: true}
	if err := p.parse(data); err != nil {
		return game.Level{}, err.in(file)
	}
	return p.level, nil
}

// HasMarkers reports whether a file has the line "start", which sets a level apart from a text that only shows a picture.
func HasMarkers(data []byte) bool {
	return slices.ContainsFunc(tidyLines(decodeLines(data)), isMarker(startMarker))
}

// parser holds what has been read from one file.
type parser struct {
	lossy    bool // lossy accepts lines that are not UTF-8.
	level    game.Level
	format   int              // format is 1 or 2, as the header says.
	headings []game.Direction // headings holds those of the second and later starts, as far as the header gives them.
	warnings []*lineError
}

// parse reads a whole file into p.level, and collects p.warnings.
func (p *parser) parse(data []byte) *lineError {
	if len(data) > MaxFileSize {
		return errorAt(1, "the file is over 1 MiB")
	}
	texts := decodeLines(data)
	if p.lossy {
		texts = decodeLinesLossy(data)
	} else if i := slices.IndexFunc(texts, func(text string) bool { return !paste.IsUTF8(text) }); i >= 0 {
		return cmp.Or(binaryFormat(data), errorAt(i+1, "this line is not UTF-8: save the file as UTF-8"))
	}
	lines := tidyLines(texts)
	if err := p.parseLines(lines); err != nil {
		return cmp.Or(foreignFormat(data, lines), err)
	}
	return nil
}

// parseLines reads a file whose lines have been decoded and tidied.
func (p *parser) parseLines(lines []line) *lineError {
	if isNibbles(lines) {
		return p.readNibbles(lines)
	}
	header, picture, err := splitSections(lines)
	if err != nil {
		return err
	}
	p.level.Direction = game.Right
	if err := p.readFormat(header); err != nil {
		return err
	}
	if err := p.readHeader(header); err != nil {
		return err
	}
	return p.readPicture(picture)
}

// splitSections separates the lines between the markers from those around them. The
// picture has at least one line.
func splitSections(lines []line) (header, picture []line, err *lineError) {
	if len(lines) == 0 {
		return nil, nil, errorAt(1, "the file is empty")
	}
	start, end := slices.IndexFunc(lines, isMarker(startMarker)), slices.IndexFunc(lines, isMarker(endMarker))
	switch {
	case start < 0 && end < 0:
		if i := slices.IndexFunc(lines, hasKnownKey); i >= 0 {
			return nil, nil, errorAt(lines[i].number, `a file with a header needs the lines "start" and "end" around its picture`)
		}
		return nil, withoutChat(lines), nil
	case end < 0:
		return nil, nil, errorAt(lines[start].number, `"start" without "end" after the picture`)
	case start < 0 || end < start:
		return nil, nil, errorAt(lines[end].number, `"end" without "start" before the picture`)
	case end == start+1:
		return nil, nil, errorAt(lines[end].number, `no picture between "start" and "end"`)
	}
	rest := lines[start+1:]
	if i := slices.IndexFunc(rest, isMarker(startMarker)); i >= 0 {
		return nil, nil, errorAt(rest[i].number, `a second "start": a file holds one level`)
	}
	return slices.Concat(lines[:start], lines[end+1:]), lines[start+1 : end], nil
}

// withoutChat drops the words before and after a picture that has no markers.
// A rectangle is left whole, since its outer ring may be drawn with anything.
func withoutChat(lines []line) []line {
	first, end := slices.IndexFunc(lines, looksLikeRow), len(lines)
	rows := restoreRows(lines)
	if first < 0 || checkShape(rows) == nil {
		return lines
	}
	for !looksLikeRow(lines[end-1]) {
		end--
	}
	if end-first <= borderCells { // So few rows leave no room for a board.
		return lines
	}
	return lines[first:end]
}

// isMarker returns a test for the line "start" or "end", in any letter case.
func isMarker(marker string) func(line) bool {
	return func(l line) bool { return strings.EqualFold(paste.DropZeroWidth(l.trimmed()), marker) }
}
