package cli

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/plaintext"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// seed formats the seed, or returns "" if it was not chosen.
func (s score) seed() string {
	if s.Seed == nil {
		return ""
	}
	return strconv.FormatUint(*s.Seed, 10)
}

// twists lists the twists with commas between them, or returns "" if there are none.
func (s score) twists() string {
	if len(s.Twists) == 0 {
		return ""
	}
	return game.TwistsOf(s.Twists...).String()
}

// writeCSV prints the scores under a header that has the names of the JSON fields.
func writeCSV(out io.Writer, scores []score) error {
	rows := [][]string{strings.Fields("rank name score length speed seconds moves status date mode board level edges food seed twists")}
	for _, s := range scores {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), escapeFormula(s.Name), strconv.Itoa(s.Score), strconv.Itoa(s.Length), strconv.Itoa(s.Speed),
			strconv.FormatFloat(s.Seconds, 'f', 2, 64), strconv.Itoa(s.Moves), s.Status.String(), s.Date.Format(time.RFC3339),
			s.Mode.String(), s.Board.String(), escapeFormula(s.Level), s.Edges.String(), strconv.Itoa(s.Food), s.seed(), s.twists(),
		})
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// escapeFormula puts a quote before text that a spreadsheet would run as a formula.
func escapeFormula(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// writeTables prints the scores for people to read, with a heading for each table.
func writeTables(out io.Writer, scores []score) error {
	const row = "%4v  %s  %7v  %6v  %5v  %7v  %s\n"
	name := func(s string) string { return s + layout.Spaces(plaintext.NameWidth-ansi.StringWidth(s)) }
	var page strings.Builder
	for i, s := range scores {
		if i == 0 || s.tableID != scores[i-1].tableID {
			fmt.Fprintf(&page, "\n%s\n"+row, s.table(), "Rank", name("Name"), "Score", "Length", "Speed", "Time", "Date")
		}
		speed, took := strconv.Itoa(s.Speed), text.ClockTime(time.Duration(s.Seconds*float64(time.Second)))
		if s.Mode.Manual() {
			speed, took = "-", "-"
		}
		fmt.Fprintf(&page, row, s.Rank, name(s.Name), s.Score, s.Length, speed, took, s.Date.Format(text.DateLayout))
	}
	if len(scores) == 0 {
		page.WriteString("No scores yet.\n")
	}
	_, err := io.WriteString(out, strings.TrimPrefix(page.String(), "\n"))
	return err
}

// table names the table that a score belongs to.
func (s score) table() string {
	parts := []string{s.Mode.String(), s.Board.String(), s.Edges.String() + " edges", fmt.Sprint("food ", s.Food)}
	if s.Level != "" {
		parts[1] = fmt.Sprintf("level %s (%s)", s.Level, s.Board)
	}
	if s.Seed != nil {
		parts = append(parts, "seed "+s.seed())
	}
	if len(s.Twists) > 0 {
		parts = append(parts, "twists "+s.twists())
	}
	return strings.Join(parts, ", ")
}
