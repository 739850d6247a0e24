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

	"snake/game"
	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// arenaScore is a row of "snake scores --mode arena". Scripts rely on its JSON names.
type arenaScore struct {
	Rank    int              `json:"rank"`
	Name    string           `json:"name"`
	Length  int              `json:"length"`
	Place   int              `json:"place"`
	Catches int              `json:"catches"`
	Seconds float64          `json:"seconds"`
	Date    time.Time        `json:"date"`
	Table   store.ArenaTable `json:"table"`
}

// addModeOrArena adds the --mode of the scores command, which also accepts "arena". Once the flags are parsed,
// *wantsArena is true if that was given.
func (inv *invocation) addModeOrArena(cmd *cobra.Command, mode *game.Mode) (wantsArena *bool) {
	const arena = "arena"
	var names []string
	for _, m := range game.Modes() {
		names = append(names, m.String())
	}
	names = append(names, arena)
	wantsArena = new(bool)
	cmd.Flags().Func("mode", "only this `MODE`: "+plaintext.OneOf(names), func(value string) error {
		*wantsArena = strings.EqualFold(value, arena)
		if !*wantsArena && mode.UnmarshalText([]byte(value)) != nil {
			return fmt.Errorf("unknown mode %q: use %s", value, plaintext.OneOf(names))
		}
		return nil
	})
	inv.addCompletion(cmd, "mode", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
	return wantsArena
}

// printArenaScores prints both tables of the arena, and only the lives of --player if that is given.
func (inv *invocation) printArenaScores(asJSON, asCSV bool) error {
	data := inv.openStore(commandLockTimeout)
	scores, err := store.Query(data, func(stored store.Snapshot) []arenaScore { return readArenaScores(stored, inv.player) })
	inv.reportRecoveries(data)
	if err != nil && len(scores) == 0 {
		return err
	} else if err != nil { // The lives were recovered, but the file cannot be replaced.
		inv.warn(err)
	}
	switch {
	case asJSON:
		return json.NewEncoder(inv.out).Encode(scores)
	case asCSV:
		return writeArenaCSV(inv.out, scores)
	}
	return writeArenaTables(inv.out, scores)
}

// readArenaScores returns the lives of a player, or of everybody if the name is "".
func readArenaScores(stored store.Snapshot, player string) []arenaScore {
	scores := []arenaScore{}
	for _, table := range store.ArenaTables {
		for i, life := range stored.ArenaTable(table) {
			name := plaintext.Name(life.Name)
			if player != "" && !store.SameName(name, player) {
				continue
			}
			scores = append(scores, arenaScore{
				Rank: i + 1, Name: name, Length: life.Length, Place: life.Place, Catches: life.Catches,
				Seconds: life.Elapsed.Seconds(), Date: life.Date.Local().Truncate(time.Second), Table: table,
			})
		}
	}
	return scores
}

func writeArenaCSV(out io.Writer, scores []arenaScore) error {
	rows := [][]string{strings.Fields("rank name length place catches seconds date table")}
	for _, s := range scores {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), escapeFormula(s.Name), strconv.Itoa(s.Length), strconv.Itoa(s.Place), strconv.Itoa(s.Catches),
			strconv.FormatFloat(s.Seconds, 'f', 2, 64), s.Date.Format(time.RFC3339), string(s.Table),
		})
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func writeArenaTables(out io.Writer, scores []arenaScore) error {
	const row = "%4v  %s  %6v  %5v  %6v  %7v  %s\n"
	titles := map[store.ArenaTable]string{store.ArenaShared: "arena, on the server", store.ArenaAlone: "arena, alone against computers"}
	padded := func(name string) string { return name + layout.Spaces(plaintext.NameWidth-ansi.StringWidth(name)) }
	var page strings.Builder
	for i, s := range scores {
		if i == 0 || s.Table != scores[i-1].Table {
			fmt.Fprintf(&page, "\n%s\n"+row, titles[s.Table], "Rank", padded("Name"), "Length", "Place", "Caught", "Time", "Date")
		}
		lived := text.ClockTime(time.Duration(s.Seconds * float64(time.Second)))
		fmt.Fprintf(&page, row, s.Rank, padded(s.Name), s.Length, s.Place, s.Catches, lived, s.Date.Format(text.DateLayout))
	}
	if len(scores) == 0 {
		page.WriteString("No scores yet.\n")
	}
	_, err := io.WriteString(out, strings.TrimPrefix(page.String(), "\n"))
	return err
}
