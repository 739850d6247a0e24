package replay

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"snake/game"
)

// Credit says who played a game, and when it ended. The zero Credit says nothing.
// One from a file is only a claim, and its name may hold any character.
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

// Credit returns what the recording's file, or WithCredit, has said about its player.
func (r *Recording) Credit() Credit { return r.credit }

// WithCredit returns a recording to watch or encode, whose file names its player. It shares the game with r.
func (r *Recording) WithCredit(c Credit) *Recording {
	credited := *r
	credited.credit = c
	return &credited
}

// line returns the credit as a line of a file, or "" if it names nobody. The line stands between the
// checksum and the last line, where every reader passes over text that it does not know.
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

// SeatNames name the people and the bots of a match. Like a credit, they are only a claim.
type SeatNames [game.MaxSnakes]string

// SeatNames returns what the recording's file, or NameSeats, has said of its seats.
func (r *Recording) SeatNames() SeatNames { return r.seats }

// NameSeats sets the names that the recording's file gives.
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
		names[found[1][0]-'1'], _ = strconv.Unquote(found[2]) // A damaged name is none.
	}
	return names
}
