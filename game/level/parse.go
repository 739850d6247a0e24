// Package level reads and writes level files, and holds the campaign and the
// daily game. docs/levels.md describes the format.
package level

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/game"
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

// Parse reads a level file, in time and memory linear in its size. The file's
// name is used only in the error, which is one line: file:line: cause.
//
// The level's name and author are safe to print. What the header leaves out
// stays zero, except that the direction defaults to right.
func Parse(file string, data []byte) (game.Level, error) {
	l, err := parse(data)
	if err == nil {
		return l, nil
	}
	if strings.ContainsFunc(file, unicode.IsControl) {
		file = strconv.Quote(file)
	}
	return game.Level{}, fmt.Errorf("%s:%d: %s", file, err.line, err.cause)
}

func parse(data []byte) (game.Level, *lineError) {
	l := game.Level{Direction: game.Right}
	if len(data) > MaxFileSize {
		return l, errorAt(1, "the file is over 1 MiB")
	}
	header, picture, err := splitSections(splitLines(data))
	if err != nil {
		return l, err
	}
	if err := readHeader(&l, header); err != nil {
		return l, err
	}
	err = readPicture(&l, picture)
	return l, err
}

// splitSections separates the lines between the markers from those around them. The
// picture has at least one line.
func splitSections(lines []line) (header, picture []line, err *lineError) {
	if len(lines) == 0 {
		return nil, nil, errorAt(1, "the file is empty")
	}
	start, end := slices.IndexFunc(lines, is(startMarker)), slices.IndexFunc(lines, is(endMarker))
	switch {
	case start < 0 && end < 0:
		if i := slices.IndexFunc(lines, hasKnownKey); i >= 0 {
			return nil, nil, errorAt(lines[i].number, `a file with a header needs the lines "start" and "end" around its picture`)
		}
		return nil, lines, nil
	case end < 0:
		return nil, nil, errorAt(lines[start].number, `"start" without "end" after the picture`)
	case start < 0 || end < start:
		return nil, nil, errorAt(lines[end].number, `"end" without "start" before the picture`)
	case end == start+1:
		return nil, nil, errorAt(lines[end].number, `no picture between "start" and "end"`)
	}
	rest := lines[start+1:]
	if i := slices.IndexFunc(rest, is(startMarker)); i >= 0 {
		return nil, nil, errorAt(rest[i].number, `a second "start": a file holds one level`)
	}
	return slices.Concat(lines[:start], lines[end+1:]), lines[start+1 : end], nil
}

func is(marker string) func(line) bool {
	return func(l line) bool { return strings.EqualFold(l.trimmed(), marker) }
}
