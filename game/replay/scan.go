package replay

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	errNotReplay = fmt.Errorf("this is not a replay: no line says %q and a version", firstLine)
	errUTF16     = errors.New("the file is in UTF-16: save it as UTF-8")
	errCut       = fmt.Errorf("the replay is cut short: its last line, %q, is missing", lastLine)
	errDamaged   = errors.New("the replay is damaged: it does not match its checksum")
	errSeveral   = errors.New("the file holds more than one replay: save each on its own")
)

// section is the part of a file that a line belongs to.
type section uint8

const (
	beforeReplay section = iota
	inSetup
	inInputs
	inClosing
	afterReplay
)

// chunkSize is the unit in which inputs are kept. One growing slice would, for
// a moment, need twice the size of the file.
const chunkSize = 64 << 10

// sections holds the parts of a file, without what a chat or a mail has added.
type sections struct {
	at               section
	setup            []byte
	inputs           [][]byte
	result, checksum string
}

// scan splits a file into its sections, and checks that it is complete and undamaged.
func scan(in io.Reader) (*sections, error) {
	limited := &io.LimitedReader{R: in, N: maxFileSize + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(make([]byte, maxLineSize), maxLineSize)
	lines.Split(splitLine)

	s := &sections{}
	for count := 1; lines.Scan(); count++ {
		if count > maxLines {
			return nil, errTooManyLines
		}
		if err := s.add(lines.Bytes()); err != nil {
			return nil, err
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, errLongLine
	case err != nil:
		return nil, err
	case limited.N == 0:
		return nil, errTooLarge
	case s.at == beforeReplay:
		return nil, errNotReplay
	case s.at != afterReplay:
		return nil, errCut
	case s.checksum != checksumKey+" "+checksum(s.setup, s.inputs...):
		return nil, errDamaged
	}
	return s, nil
}

// splitLine yields the lines that are not blank, however they end.
func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	rest := bytes.TrimLeft(data, " \t\r\n")
	skipped := len(data) - len(rest)
	if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
		return skipped + end, rest[:end], nil
	}
	if atEOF && len(rest) > 0 {
		return len(data), rest, nil
	}
	return skipped, nil, nil
}

func (s *sections) add(raw []byte) error {
	if s.at == beforeReplay && (bytes.HasPrefix(raw, []byte{0xFF, 0xFE}) || bytes.HasPrefix(raw, []byte{0xFE, 0xFF})) {
		return errUTF16
	}
	line := tidy(raw)
	if s.at == inInputs || bytes.HasPrefix(line, []byte("#")) { // A level's name may have a real ellipsis.
		undoEllipses(line)
	}
	switch {
	case len(line) == 0:
	case s.at == beforeReplay || s.at == afterReplay:
		return s.addOuter(line)
	case string(line) == lastLine:
		s.at = afterReplay
	case s.at == inSetup && string(line) == inputsLine:
		s.at = inInputs
	case s.at == inSetup:
		if s.setup = append(append(s.setup, line...), '\n'); len(s.setup) > maxSetupSize {
			return errLargeSetup
		}
	case s.at == inInputs && bytes.HasPrefix(line, []byte(resultKey)):
		s.at, s.result = inClosing, strings.TrimPrefix(string(line), resultKey+" ")
	case s.at == inInputs:
		s.addInputs(line)
	case s.checksum == "":
		s.checksum = string(line)
	}
	return nil
}

// addOuter looks for the first line of a replay in the text around it.
func (s *sections) addOuter(line []byte) error {
	number, found := bytes.CutPrefix(line, []byte(firstLine+" "))
	if !found {
		return nil
	}
	n, err := strconv.ParseUint(string(number), 10, 32)
	switch {
	case err != nil || n == 0:
	case s.at == afterReplay:
		return errSeveral
	case n > version:
		return fmt.Errorf("the replay is of a newer version, %d, and this snake reads version %d: update snake", n, version)
	default:
		s.at = inSetup
	}
	return nil //nolint:nilerr // A line that only begins like the first line is other text.
}

func (s *sections) addInputs(line []byte) {
	for len(line) > 0 {
		if len(s.inputs) == 0 || len(s.inputs[len(s.inputs)-1]) == chunkSize {
			s.inputs = append(s.inputs, make([]byte, 0, chunkSize))
		}
		chunk := &s.inputs[len(s.inputs)-1]
		n := min(len(line), chunkSize-len(*chunk))
		*chunk, line = append(*chunk, line[:n]...), line[n:]
	}
}

// tidy drops, in place, the quote marks and white space around a line, and
// makes each stretch of white space within it one space.
func tidy(line []byte) []byte {
	if !slices.ContainsFunc(line, func(b byte) bool { return b <= ' ' || b == '>' || b >= utf8.RuneSelf }) {
		return line // Nearly every line of a long file is tidy already.
	}
	line = bytes.TrimLeftFunc(line, func(r rune) bool { return r == '>' || r == '\uFEFF' || unicode.IsSpace(r) })
	tidied := line[:0]
	for word := range bytes.FieldsSeq(line) {
		if len(tidied) > 0 {
			tidied = append(tidied, ' ')
		}
		tidied = append(tidied, word...)
	}
	return tidied
}

// undoEllipses restores, in place, three dots that autocorrection has joined.
// Both spellings take three bytes.
func undoEllipses(line []byte) {
	ellipsis := []byte("…")
	for i := bytes.Index(line, ellipsis); i >= 0; i = bytes.Index(line, ellipsis) {
		line = line[i+copy(line[i:], "..."):]
	}
}
