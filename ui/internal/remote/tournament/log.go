package tournament

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"snake/ui/internal/remote/bot"
)

// logPath returns the path of a bot's log inside the folder. The game and the seat make it unique, so the name in it
// can be reduced to the letters and digits that every file system accepts.
func logPath(game, seat int, name string) string {
	safeName := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
	return fmt.Sprintf("%s/%06d-seat%d-%.32s.txt", logsDir, game, seat, safeName)
}

// logOf returns what a bot printed in a game, move by move, along with its answers that were late or bad. The log is
// empty if there was nothing of the kind.
func logOf(seat *bot.Seat) (log []byte) {
	for _, note := range seat.Notes(math.MaxInt32-1, math.MaxInt32) {
		if len(note.Lines) == 0 && !note.Late && note.Problem == "" {
			continue
		}
		log = fmt.Appendf(log, "--- move %d\n", note.Move)
		if note.Skipped > 0 {
			log = fmt.Appendf(log, "--- %d lines left out\n", note.Skipped)
		}
		for _, line := range note.Lines {
			log = fmt.Appendln(log, line)
		}
		if note.Late {
			log = fmt.Appendln(log, "--- late")
		} else if note.Problem != "" {
			log = fmt.Appendln(log, "---", note.Problem)
		}
	}
	if failure := seat.Failure(); failure != nil {
		log = fmt.Appendln(log, "--- forfeit:", failure.Summary())
	}
	return log
}
