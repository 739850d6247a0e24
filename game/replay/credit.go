package replay

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"snake/game"
)

// Credit says who played a game, and when it ended. The zero Credit names nobody.
// One that was read from a file is not verified, and its name may hold any character.
type Credit struct {
	Player string
	Date   time.Time
}

// creditSize is enough text for the closing lines with a credit among them.
const creditSize = 8192

// quotedName matches a name written as a Go string.
const quotedName = `("(?:[^"\\]|\\.)*")`

var (
	creditPattern = regexp.MustCompile(`(?i)played +(\S+) +by +` + quotedName)
	seatPattern   = regexp.MustCompile(`(?i)seat +([1-6]) +is +` + quotedName)
)

// Credit returns the credit that was read from the recording's file, or set by WithCredit.
func (r *Recording) Credit() Credit { return r.credit }

// WithCredit returns a recording to watch or encode, whose file names its player. It shares the game with r.
func (r *Recording) WithCredit(c Credit) *Recording {
	credited := *r
	credited.credit = c
	return &credited
}

// line returns the credit as a line of a file, or "" if it names nobody. The line goes between the
// checksum and the last line, where every release skips text that it does not know.
func (c Credit) line() string {
	if c.Player == "" {
		return ""
	}
	return fmt.Sprintf("played %s by %q\n", c.Date.UTC().Format(time.RFC3339), c.Player)
}

// findCredit looks through the closing lines. The game is whole without a credit, so a damaged one is no error.
func findCredit(closing string) Credit {
	found := creditPattern.FindStringSubmatch(closing)
	if found == nil {
		return Credit{}
	}
	date, dateErr := time.Parse(time.RFC3339, found[1])
	player, nameErr := strconv.Unquote(found[2])
	if dateErr != nil || nameErr != nil {
		return Credit{}
	}
	return Credit{player, date}
}

// SeatNames holds the name of the person or bot who steers each snake. Like a credit, they are not verified.
type SeatNames [game.MaxSnakes]string

// SeatNames returns the names that were read from the recording's file, or set by NameSeats.
func (r *Recording) SeatNames() SeatNames { return r.seats }

// NameSeats sets the names that Encode writes to the file.
func (r *Recording) NameSeats(names SeatNames) { r.seats = names }

// lines returns a line of a file for each seat that has a name. They follow the credit's.
func (names SeatNames) lines() (lines string) {
	for i, name := range names {
		if name != "" {
			lines += fmt.Sprintf("seat %d is %q\n", i+1, name)
		}
	}
	return lines
}

// findSeatNames looks through the closing lines for the names of seats.
func findSeatNames(closing string) (names SeatNames) {
	for _, found := range seatPattern.FindAllStringSubmatch(closing, -1) {
		seat := found[1][0] - '1' // A file numbers the seats from 1.
		// The error is ignored, because a damaged name should leave the seat unnamed, and Unquote then returns "".
		names[seat], _ = strconv.Unquote(found[2])
	}
	return names
}
