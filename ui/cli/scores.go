package cli

import (
	"encoding/json"
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/plaintext"
	"snake/store"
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

	tableID store.TableID
}

// scoresCommand returns "snake scores".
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
		Long:  "Print every high score, table by table and best first. The flags pick some of the tables.\nThe best lives in the arena have other columns, and are printed only with --mode arena.",
		Example: `  snake scores
  snake scores --mode arcade --board medium
  snake scores --twist fog,keys
  snake scores --mode arena
  snake scores --csv > scores.csv`,
		Args: noArguments,
	}
	wantsArena := inv.addModeOrArena(cmd, &mode)
	cmd.Flags().Func("board", "only this `BOARD`: a name, or WxH", func(value string) error {
		if (*game.Size)(&board).UnmarshalText([]byte(value)) == nil && board != prefs.Fit {
			return nil // A level may have a size that no open board has.
		}
		return board.UnmarshalText([]byte(value))
	})
	inv.addCompletion(cmd, "board", cobra.FixedCompletions(prefs.BoardSize.Choices, cobra.ShellCompDirectiveNoFileComp))
	inv.addTwists(cmd, &twists, "only exactly these `TWISTS`")
	if inv.guest == nil {
		inv.addPlayerFlag(cmd, "only the scores of `NAME`")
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
		case *wantsArena && (given("board") || given("twist")):
			return usagef("the arena has no boards or twists: leave out --board and --twist")
		case *wantsArena:
			return inv.printArenaScores(asJSON, asCSV)
		}
		// The modes portal and walls can also be written as twists, so both sides are normalized before they are
		// compared.
		wanted := game.Config{Mode: mode, Twists: twists}
		if given("twist") {
			wanted = wanted.Normalized()
		}
		scores, err := inv.readScores(func(table store.TableID) bool {
			tableTwists := game.Config{Mode: table.Mode, Twists: table.Twists}.ActiveTwists()
			modeMatches := !given("mode") || table.Mode == wanted.Mode
			boardMatches := !given("board") || table.Size == game.Size(board)
			twistsMatch := !given("twist") || tableTwists == wanted.ActiveTwists()
			return modeMatches && boardMatches && twistsMatch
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

// readScores returns the scores of the wanted tables, and only those of --player if that is given.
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
			Twists: r.Table.Twists.List(), tableID: r.Table,
		}
		if r.Table.Seeded {
			s.Seed = &r.Table.Seed
		}
		scores = append(scores, s)
	}
	return scores, err
}
