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
	"snake/ui/internal/player/prefs"
)

// score is a row of the scores command. Scripts rely on its JSON names.
type score struct {
	Rank    int          `json:"rank"`
	Name    string       `json:"name"`
	Score   int          `json:"score"`
	Length  int          `json:"length"`
	Speed   int          `json:"speed"`
	Seconds float64      `json:"seconds"`
	Moves   int          `json:"moves"`
	Status  game.Status  `json:"status"`
	Date    time.Time    `json:"date"`
	Mode    game.Mode    `json:"mode"`
	Board   game.Size    `json:"board"`
	Level   string       `json:"level,omitzero"`
	Edges   game.Edges   `json:"edges,omitzero"`
	Food    int          `json:"food"`
	Seed    *uint64      `json:"seed,omitzero"`
	Twists  []game.Twist `json:"twists,omitempty"`

	rules store.TableID
}

func (inv *invocation) scoresCommand() *cobra.Command {
	var (
		mode          game.Mode
		twists        game.Twists
		board         prefs.Board
		asJSON, asCSV bool
	)
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the high scores",
		Long:  "Print all the scores that are kept, best first in each table.",
		Example: `  snake scores
  snake scores --mode arcade --board medium
  snake scores --twist fog,keys
  snake scores --csv > scores.csv`,
		Args: noArguments,
	}
	inv.addMode(cmd, &mode, "only this `MODE`")
	cmd.Flags().Func("board", "only this `BOARD`: a name, or WxH", func(value string) error {
		if (*game.Size)(&board).UnmarshalText([]byte(value)) == nil && board != prefs.Fit {
			return nil // A level may have a size that no open board has.
		}
		return board.UnmarshalText([]byte(value))
	})
	inv.addCompletion(cmd, "board", cobra.FixedCompletions(prefs.BoardSize.Choices, cobra.ShellCompDirectiveNoFileComp))
	inv.addTwists(cmd, &twists, "only exactly these `TWISTS`")
	if inv.guest == nil {
		inv.addPlayer(cmd, "only the scores of `NAME`")
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print CSV with a header")

	cmd.RunE = func(*cobra.Command, []string) error {
		given := cmd.Flags().Changed
		switch {
		case asJSON && asCSV:
			return usagef("use --json or --csv, not both")
		case given("board") && board == prefs.Fit:
			return errNoWindow
		}
		// The modes portal and walls are twists too, so both sides are compared in one spelling.
		wanted := game.Config{Mode: mode, Twists: twists}
		if given("twist") {
			wanted = wanted.Normalized()
		}
		scores, err := inv.readScores(func(r store.TableID) bool {
			return (!given("mode") || r.Mode == wanted.Mode) && (!given("board") || r.Size == game.Size(board)) &&
				(!given("twist") || game.Config{Mode: r.Mode, Twists: r.Twists}.ActiveTwists() == wanted.ActiveTwists())
		})
		switch {
		case err != nil:
			return err
		case asJSON:
			return json.NewEncoder(inv.out).Encode(scores)
		case asCSV:
			return writeCSV(inv.out, scores)
		default:
			return writeTables(inv.out, scores)
		}
	}
	return cmd
}

func (inv *invocation) readScores(wanted func(store.TableID) bool) ([]score, error) {
	data := inv.openStore(commandLockTimeout)
	results, err := store.Query(data, store.Snapshot.Scores)
	inv.reportRecoveries(data)
	if err != nil && len(results) > 0 { // The scores were recovered, but the file cannot be replaced.
		inv.warn(err)
		err = nil
	}
	scores, rank := []score{}, 0
	for i, r := range results {
		rank++
		if i > 0 && r.Table != results[i-1].Table {
			rank = 1
		}
		if !wanted(r.Table) || inv.player != "" && !store.SameName(plaintext.Name(r.Name), inv.player) {
			continue
		}
		s := score{
			Rank: rank, Name: plaintext.Name(r.Name), Score: r.Score, Length: r.Length, Speed: r.Speed, Seconds: r.Elapsed.Seconds(),
			Moves: r.Moves, Status: r.Status, Date: r.Date.Local().Truncate(time.Second),
			Mode: r.Table.Mode, Board: r.Table.Size, Level: plaintext.Clean(r.LevelName), Edges: r.Table.Edges, Food: r.Table.Food,
			Twists: r.Table.Twists.List(), rules: r.Table,
		}
		if r.Table.Seeded {
			s.Seed = &r.Table.Seed
		}
		scores = append(scores, s)
	}
	return scores, err
}

func (s score) seed() string {
	if s.Seed == nil {
		return ""
	}
	return strconv.FormatUint(*s.Seed, 10)
}

func (s score) twists() string {
	if len(s.Twists) == 0 {
		return ""
	}
	return game.TwistsOf(s.Twists...).String()
}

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

// escapeFormula keeps a spreadsheet from taking a cell for a formula.
func escapeFormula(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

func writeTables(out io.Writer, scores []score) error {
	const row = "%4v  %s  %7v  %6v  %5v  %7v  %s\n"
	name := func(s string) string { return s + layout.Spaces(plaintext.NameWidth-ansi.StringWidth(s)) }
	var page strings.Builder
	for i, s := range scores {
		if i == 0 || s.rules != scores[i-1].rules {
			fmt.Fprintf(&page, "\n%s\n"+row, s.table(), "Rank", name("Name"), "Score", "Length", "Speed", "Time", "Date")
		}
		speed, took := strconv.Itoa(s.Speed), text.Minutes(time.Duration(s.Seconds*float64(time.Second)))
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
