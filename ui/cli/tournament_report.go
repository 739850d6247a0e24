package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game/plaintext"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/remote/tournament"
)

// tournamentReport is the outcome of a tournament. Scripts rely on its JSON names.
type tournamentReport struct {
	Games     int              `json:"games"`
	Seats     int              `json:"seats"`
	Rules     string           `json:"rules"`
	Seed      uint64           `json:"seed"`
	Standings []tournament.Row `json:"standings"`
}

func (r tournamentReport) writeJSON(out io.Writer) error { return json.NewEncoder(out).Encode(r) }

func (r tournamentReport) writeCSV(out io.Writer) error {
	records := [][]string{strings.Fields("rank name games wins draws losses points rating low high forfeits late")}
	for _, row := range r.Standings {
		record := tournamentCells(row, strconv.FormatFloat(row.Points, 'f', -1, 64))
		record[1] = escapeFormula(row.Name)
		records = append(records, record)
	}
	return csv.NewWriter(out).WriteAll(records)
}

// tournamentCells returns the fields of a row in the order of the table and of CSV.
func tournamentCells(row tournament.Row, points string) []string {
	number := strconv.Itoa
	return []string{
		number(row.Rank), row.Name, number(row.Games), number(row.Wins), number(row.Draws), number(row.Losses), points,
		number(row.Rating), number(row.Low), number(row.High), number(row.Forfeits), number(row.Late),
	}
}

// writeText writes the standings, who beat whom, and a lost game for each row that has a replay in replays.
func (r tournamentReport) writeText(out io.Writer, replays []string) error {
	lines := []string{fmt.Sprintf("%d games by rules %s, from seed %d", r.Games, r.Rules, r.Seed), ""}
	lines = append(lines, tournamentTable(r.Standings)...)
	lines = append(lines, "", "Low to High is the rating's 95% interval.")
	for _, row := range r.Standings {
		if row.Failed > 0 {
			lines = append(lines, fmt.Sprintf("%s gave %d answers that were errors or named no move.", row.Name, row.Failed))
		}
	}
	lines = append(lines, "", "Who beat whom: the games in which the row finished ahead of the column", "")
	lines = append(lines, crossTable(r.Standings)...)
	lines = append(lines, lostGames(r.Standings, replays)...)
	_, err := io.WriteString(out, strings.Join(lines, "\n")+"\n")
	return err
}

func tournamentTable(standings []tournament.Row) []string {
	table := [][]string{strings.Fields("# Name Games Won Drawn Lost Points Rating Low High Forfeits Late")}
	for _, row := range standings {
		table = append(table, tournamentCells(row, fmt.Sprintf("%.1f", row.Points)))
	}
	return alignRanking(table)
}

// crossTable has a column for each entrant, headed by the number of that entrant's line.
func crossTable(standings []tournament.Row) []string {
	table := [][]string{{"", ""}}
	for i, row := range standings {
		table[0] = append(table[0], strconv.Itoa(i+1))
		cells := []string{strconv.Itoa(i + 1), row.Name}
		for _, games := range row.Beaten {
			cells = append(cells, strconv.Itoa(games))
		}
		cells[2+i] = "-" // This is the entrant's own column, after those for the number and the name.
		table = append(table, cells)
	}
	return alignRanking(table)
}

// alignRanking lays cells out in columns. The second column holds names, and all others hold numbers.
func alignRanking(table [][]string) (lines []string) {
	const nameColumn = 1
	widths := make([]int, len(table[0]))
	for _, cells := range table {
		for i, cell := range cells {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	for _, cells := range table {
		padded := make([]string, len(cells))
		for i, cell := range cells {
			padding := layout.Spaces(widths[i] - ansi.StringWidth(cell))
			padded[i] = padding + cell
			if i == nameColumn {
				padded[i] = cell + padding
			}
		}
		lines = append(lines, strings.Join(padded, "  "))
	}
	return lines
}

// lostGames says for each entrant how it lost one game, and gives the commands that show that game.
func lostGames(standings []tournament.Row, replays []string) (lines []string) {
	for i, path := range replays {
		if path == "" {
			continue
		}
		if lines == nil {
			lines = []string{"", "A lost game for each: one command to watch it, and one to print the input of the last move.", ""}
		}
		loss := standings[i].Loss
		seat := loss.Seats[loss.Seat]
		how := cmp.Or(seat.Cause, "too short when the time ran out")
		if seat.Forfeit != "" {
			how = "forfeit, " + seat.Forfeit
		}
		lines = append(lines,
			plaintext.Clean(fmt.Sprintf("%s: %s", seat.Name, how)),
			plaintext.Clean("  snake replay "+quoteForShell(path)),
			plaintext.Clean(fmt.Sprintf("  snake replay %s --move %d --seat %d", quoteForShell(path), seat.LastMove, loss.Seat)))
	}
	return lines
}

// quoteForShell returns a path as one word of a command that can be pasted into a shell.
func quoteForShell(path string) string {
	if regexp.MustCompile(`^[\pL\pN_./:-]+$`).MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
