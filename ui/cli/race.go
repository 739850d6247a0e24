package cli

import (
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/ui"
	"snake/ui/internal/prefs"
)

func (inv *invocation) raceCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "race FILE",
		Short:             "Play against a replay's ghost",
		Long:              "Play a replay's game, on its rules and seed, against its ghost.",
		Example:           "  snake race game.replay",
		ValidArgsFunction: completeFile,
		Args:              oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			recording, err := readReplay(args[0])
			if err != nil {
				return err
			}
			return inv.runScreen(ui.Race(recording))
		},
	}
}

// startFlags name a daily game or a campaign other than today's, or than the whole one.
type startFlags struct {
	day  string
	from int
}

func (s *startFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.day, "day", "", "the `DATE` of the daily game, such as 2026-03-14 (default today)")
	cmd.Flags().IntVar(&s.from, "from", 0, "the `NUMBER` of the level that a campaign on a chosen seed starts from")
	for _, name := range []string{"day", "from"} {
		addCompletion(cmd, name, cobra.NoFileCompletions)
	}
}

func (s *startFlags) apply(plan *prefs.Plan, given func(flag string) bool) error {
	if given("day") {
		day, err := time.Parse(time.DateOnly, s.day)
		switch {
		case plan.Mode != game.Daily:
			return usagef("--day needs --mode daily")
		case err != nil:
			return usagef("bad day %q: use a date such as 2026-03-14", s.day)
		case day.After(time.Now()):
			return usagef("the daily game of %s has not come yet: the day turns at midnight UTC", s.day)
		}
		plan.Seed = new(level.Daily(day).Seed)
	}
	if given("from") {
		levels := plan.Pack
		if levels == nil {
			levels = level.Campaign()
		}
		switch {
		case plan.Mode != game.Campaign || plan.Seed == nil:
			return usagef("--from needs --mode campaign and --seed")
		case s.from < 1 || s.from > len(levels):
			return usagef("bad level number %d: use 1 to %d", s.from, len(levels))
		default:
			plan.Level = &levels[s.from-1]
		}
	}
	return nil
}
