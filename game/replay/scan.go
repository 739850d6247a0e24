package replay

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"snake/game/internal/paste"
)

var (
	errNotReplay = fmt.Errorf("this is not a replay: no line says %q and a version", firstLine)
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

// recentSize is enough folded text for any marker, and for the closing lines.
const recentSize = 128

// A line may have been wrapped anywhere, so markers are looked for in folded
// text, which has neither spaces nor line ends.
var (
	foldedFirstLine = paste.Fold(firstLine)
	foldedLastLine  = paste.Fold(lastLine)

	// openingPattern needs the start of the setup too, since a message may mention a replay.
	openingPattern = regexp.MustCompile(`^` + foldedFirstLine + `(\d+)(mode[a-z]*)$`)
	closingPattern = regexp.MustCompile(`^` + resultKey + `(.*?)` + checksumKey + `([0-9a-f]{8})`)
)

// sections holds the parts of a file, without what a chat or a mail has added.
type sections struct {
	setup  []byte   // setup is the config as text.
	inputs [][]byte // inputs holds the runs, in chunks and without line ends.
	result string   // result is the folded text of the stated result.
	credit Credit
	seats  SeatNames
}

// scanner sorts the lines of a file into sections.
type scanner struct {
	sections
	at         section // at is the section of the current line.
	recent     []byte  // recent is the folded text up to the end of the current line.
	inHeader   bool    // inHeader is set within a level's header, where a name may look like a marker.
	inputsSize int     // inputsSize and otherSize count bytes, for the limits.
	otherSize  int
	closing    string // closing is the start of the closing lines, folded.
	unfolded   string // unfolded is the closing lines as they are written.

	lineEnds       int // lineEnds counts the line feeds before the current line.
	firstBadLine   int // firstBadLine is the number of the first line that is not UTF-8, or 0.
	firstBadInside int // firstBadInside is the same for the lines of the replay itself.
}

func notUTF8(line int) error {
	return fmt.Errorf("line %d is not UTF-8: save the file as UTF-8", line)
}

// splitAndCount is splitLine, and counts the line feeds that it passes.
func (s *scanner) splitAndCount(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = splitLine(data, atEOF)
	s.lineEnds += bytes.Count(data[:advance], []byte{'\n'})
	return advance, line, err
}

// scan splits a file into its sections, and checks that it is complete and undamaged.
func scan(in io.Reader) (*sections, error) {
	limited := &io.LimitedReader{R: in, N: maxFileSize + 1}
	lines := bufio.NewScanner(paste.Decode(limited))
	lines.Buffer(nil, maxLineSize)
	s := &scanner{}
	lines.Split(s.splitAndCount)

	for count := 1; lines.Scan(); count++ {
		if count > maxLines {
			return nil, errTooManyLines
		}
		if err := s.add(lines.Text()); err != nil {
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
	case s.at == beforeReplay && s.firstBadLine > 0:
		return nil, fmt.Errorf("%w, and %w", errNotReplay, notUTF8(s.firstBadLine))
	case s.at == beforeReplay:
		return nil, errNotReplay
	case s.at != afterReplay:
		return nil, errCut // A cut may have split a character, so this is checked before the encoding.
	case s.firstBadInside > 0:
		return nil, notUTF8(s.firstBadInside)
	}
	return s.verify()
}

// verify finds the reading of the setup that matches the checksum.
func (s *scanner) verify() (*sections, error) {
	closing := closingPattern.FindStringSubmatch(s.closing)
	if closing == nil {
		return nil, errDamaged
	}
	for setup := range setupReadings(string(s.setup)) {
		if checksum(setup, s.inputs...) == closing[2] {
			return &sections{setup, s.inputs, closing[1], findCredit(s.unfolded), findSeatNames(s.unfolded)}, nil
		}
	}
	return nil, errDamaged
}

// splitLine yields the lines that are not blank, however they end.
func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	rest := bytes.TrimLeft(data, " \t\r\n")
	skipped := len(data) - len(rest)
	if skipped > 0 && (len(rest) > 0 || !atEOF) && data[skipped-1] == ' ' {
		skipped-- // The space may be part of a name that was wrapped before it.
		rest = data[skipped:]
	}
	if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
		return skipped + end, rest[:end], nil
	}
	if atEOF && len(rest) > 0 {
		return len(data), rest, nil
	}
	return skipped, nil, nil
}

// add processes the next line: it strips what a chat has added, and appends the rest to the current section.
func (s *scanner) add(line string) error {
	size, valid := len(line), paste.IsUTF8(line)
	line = paste.CutQuote(paste.CutSender(paste.CutQuote(paste.DropColours(line))))
	if !valid {
		s.firstBadLine = cmp.Or(s.firstBadLine, s.lineEnds+1)
		if s.at != beforeReplay && s.at != afterReplay { // The message around a replay may be in any encoding.
			s.firstBadInside = cmp.Or(s.firstBadInside, s.lineEnds+1)
		}
	}
	folded := paste.Fold(line)
	isInputs := s.at == inInputs && valid && utf8.RuneCountInString(folded) == len(folded)
	if folded == "" || s.at != inSetup && !isInputs {
		s.otherSize += size
		if s.otherSize > maxOtherText {
			return errOtherText
		}
	}
	if folded == "" {
		return nil
	}
	kept := s.recent[max(0, len(s.recent)-recentSize):]
	s.recent = append(append(s.recent[:0], kept...), folded...)

	switch {
	case s.at == beforeReplay || s.at == afterReplay:
		return s.addOuter(line)
	case s.at == inSetup:
		// A level's header begins at a line with "=", and ends at the top row of its picture, which is all "#".
		s.inHeader = strings.Contains(folded, "=") || s.inHeader && strings.Trim(folded, "#") != ""
	case s.at == inClosing || folded[0] == resultKey[0]: // No input has that letter.
		s.at = inClosing
		s.closing += folded[:min(len(folded), recentSize-len(s.closing))]
		s.unfolded += (line + " ")[:min(len(line)+1, creditSize-len(s.unfolded))]
	}
	switch {
	case s.atLastLine():
		s.at, s.recent = afterReplay, nil
	case s.at == inSetup:
		return s.addSetup(line)
	case s.at == inInputs:
		return s.addInputs(folded)
	}
	return nil
}

// atLastLine reports whether the current line completes the replay's last line.
func (s *scanner) atLastLine() bool {
	if s.at == inClosing {
		return bytes.Contains(s.recent, []byte(foldedLastLine)) // A fence or a remark may follow it.
	}
	// Before the closing lines, it is the end of a damaged file.
	return !s.inHeader && bytes.HasSuffix(s.recent, []byte(foldedLastLine))
}

// addOuter looks for the start of a replay in the text around it.
func (s *scanner) addOuter(line string) error {
	end := s.recent[max(0, len(s.recent)-recentSize):]
	start := bytes.LastIndex(end, []byte(foldedFirstLine))
	if start < 0 || !bytes.ContainsAny(end[start:], "123456789") {
		return nil
	}
	var setup string
	number, found := strings.CutPrefix(strings.ToLower(collapseSpaces(paste.DropZeroWidth(line))), firstLine+" ")
	if opening := openingPattern.FindSubmatch(end[start:]); opening != nil {
		number, setup, found = string(opening[1]), string(opening[2])+"\n", true
	}
	switch n, err := strconv.ParseUint(number, 10, 32); {
	case !found || err != nil || n == 0: // This is not the first line of a replay.
	case s.at == afterReplay:
		return errSeveral
	case n > newestVersion:
		return fmt.Errorf("the replay is of a newer version, %d, and this snake reads up to version %d: update snake", n, newestVersion)
	default:
		s.at, s.setup = inSetup, []byte(setup)
	}
	return nil //nolint:nilerr // A line that only begins like the first line is other text.
}

// addSetup adds a line to the setup, and moves on to the inputs if it completes their marker.
func (s *scanner) addSetup(line string) error {
	// Runs of spaces shrink, so that padding cannot use up the limit.
	s.setup = append(append(s.setup, squeezeSpaces(line)...), '\n')
	if len(s.setup) > maxSetupSize*3/2 { // Wrapping may have added line ends.
		return errLargeSetup
	}
	if s.inHeader || !bytes.HasSuffix(s.recent, []byte(inputsLine)) {
		return nil
	}
	// The marker is no part of the setup, and may have come in several lines.
	for missing := len(inputsLine); missing > 0 && len(s.setup) > 0; {
		start := bytes.LastIndexByte(s.setup[:len(s.setup)-1], '\n') + 1
		missing -= len(paste.Fold(string(s.setup[start:])))
		s.setup = s.setup[:start]
	}
	s.at, s.recent = inInputs, nil
	return nil
}

// addInputs adds a folded line to the inputs.
func (s *scanner) addInputs(line string) error {
	s.inputsSize += len(line)
	if s.inputsSize > gameLimits.textSize+lastRunsSize {
		return errLargeInputs
	}
	for len(line) > 0 {
		if len(s.inputs) == 0 || len(s.inputs[len(s.inputs)-1]) == chunkSize {
			s.inputs = append(s.inputs, make([]byte, 0, min(s.inputsSize, chunkSize))) // A short file gets a small chunk.
		}
		chunk := &s.inputs[len(s.inputs)-1]
		n := min(len(line), chunkSize-len(*chunk))
		*chunk, line = append(*chunk, line[:n]...), line[n:]
	}
	return nil
}
