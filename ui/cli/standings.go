package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/player/standings"
)

func (inv *invocation) standingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "standings",
		Short: "Print who has done best in matches between people",
		Long: `Print a row for each player, best first. The rating comes from the places in
matches between people in the server's rooms. Players without a match come last.

A TIME is a date such as 2026-03-14, a time such as 2026-03-14T15:00:00+01:00,
or a span back from now such as 2h or 90m. A date is a whole day in the time zone
of the computer that holds the data, so --until includes it.`,
		Example: `  snake standings
  snake standings --since 2h
  snake standings --since 2026-03-09 --until 2026-03-13 --csv > week.csv`,
		Args: noArguments,
	}
	since := cmd.Flags().String("since", "", "count only what ended at or after this `TIME`")
	until := cmd.Flags().String("until", "", "count only what ended before this `TIME`")
	asJSON := cmd.Flags().Bool("json", false, "print a JSON array")
	asCSV := cmd.Flags().Bool("csv", false, "print CSV with a header")
	inv.addCompletion(cmd, "since", cobra.NoFileCompletions)
	inv.addCompletion(cmd, "until", cobra.NoFileCompletions)

	cmd.RunE = func(*cobra.Command, []string) error {
		if *asJSON && *asCSV {
			return usagef("use --json or --csv, not both")
		}
		period, err := parsePeriod(*since, *until, time.Now())
		if err != nil {
			return err
		}

		file := inv.openStore(commandLockTimeout)
		rows, err := standings.Read(file, period)
		inv.reportRecoveries(file)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return json.NewEncoder(inv.out).Encode(rows)
		case *asCSV:
			return writeStandingsCSV(inv.out, rows)
		}
		return writeStandingsTable(inv.out, rows)
	}
	return cmd
}

// parsePeriod reads the values of --since and --until. An empty one leaves its end of the period open.
func parsePeriod(since, until string, now time.Time) (period store.Period, err error) {
	if period.Since, _, err = parseTime(since, now); err != nil {
		return period, err
	}
	if _, period.Until, err = parseTime(until, now); err != nil {
		return period, err
	}
	if until != "" && !period.Since.Before(period.Until) {
		return period, usagef("--since %s is not before --until %s", since, until)
	}
	return period, nil
}

// parseTime returns the start and the end of what a value names. They differ only for a date, which is a whole day.
func parseTime(value string, now time.Time) (start, end time.Time, err error) {
	if value == "" {
		return start, end, nil
	}
	if day, err := time.ParseInLocation(time.DateOnly, value, now.Location()); err == nil {
		return day, day.AddDate(0, 0, 1), nil
	}
	if moment, err := time.Parse(time.RFC3339, value); err == nil {
		return moment, moment, nil
	}
	if span, err := time.ParseDuration(value); err == nil && span >= 0 {
		return now.Add(-span), now.Add(-span), nil
	}
	return start, end, usagef("bad time %q: use a date such as 2026-03-14, a time such as 2026-03-14T15:00:00Z, or hours and minutes ago such as 2h30m", value)
}

func writeStandingsCSV(out io.Writer, rows []standings.Row) error {
	records := [][]string{{"rank", "name", "rating", "matches", "wins", "best_score", "arena_best"}}
	for _, r := range rows {
		record := []string{strconv.Itoa(r.Rank), escapeFormula(r.Name)}
		for _, figure := range []int{r.Rating, r.Matches, r.Wins, r.BestScore, r.ArenaBest} {
			record = append(record, strconv.Itoa(figure))
		}
		records = append(records, record)
	}
	return csv.NewWriter(out).WriteAll(records)
}

func writeStandingsTable(out io.Writer, rows []standings.Row) error {
	if len(rows) == 0 {
		_, err := io.WriteString(out, "No players yet.\n")
		return err
	}
	var table strings.Builder
	addLine := func(rank any, name string, figures ...any) {
		padding := layout.Spaces(plaintext.NameWidth - ansi.StringWidth(name))
		fmt.Fprintf(&table, "%4v  %s%s", rank, name, padding)
		fmt.Fprintf(&table, "  %6v  %7v  %5v  %10v  %10v\n", figures...)
	}
	if rows[0].Matches == 0 { // Whoever has played a match comes first, so nobody has.
		table.WriteString("No match between people has ended in this period, so there is no winner.\n\n")
	}
	addLine("Rank", "Name", "Rating", "Matches", "Wins", "Best score", "Arena best")
	for _, r := range rows {
		rating := "-"
		if r.Matches > 0 {
			rating = strconv.Itoa(r.Rating)
		}
		addLine(r.Rank, r.Name, rating, r.Matches, r.Wins, r.BestScore, r.ArenaBest)
	}
	_, err := io.WriteString(out, table.String())
	return err
}
