package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/player/prefs"
)

// startFlags choose the day of a daily game, and the first level of a campaign.
type startFlags struct{ day, from string }

// addTo adds --day and --from to a command.
func (s *startFlags) addTo(inv *invocation, cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.day, "day", "", "the `DATE` of the daily game, such as 2026-03-14 (default today)")
	cmd.Flags().StringVar(&s.from, "from", "", "the `NUMBER` of the level that a campaign on a chosen seed starts from")
	for _, name := range []string{"day", "from"} {
		inv.addCompletion(cmd, name, cobra.NoFileCompletions)
	}
}

// apply checks the flags that were given, and puts what they choose into a request.
func (s *startFlags) apply(request *prefs.GameRequest, given func(flag string) bool) error {
	if given("day") {
		day, err := time.Parse(time.DateOnly, s.day)
		switch {
		case request.Mode != game.Daily:
			return usagef("--day needs --mode daily")
		case err != nil:
			return usagef("bad day %q: use a date such as 2026-03-14", s.day)
		case day.After(time.Now()):
			return usagef("the daily game of %s has not come yet: the day turns at midnight UTC", s.day)
		}
		request.Seed = new(level.Daily(day).Seed)
	}
	if given("from") {
		levels := request.Pack
		if levels == nil {
			levels = level.Campaign()
		}
		switch from, err := strconv.Atoi(s.from); {
		case request.Mode != game.Campaign || request.Seed == nil:
			return usagef("--from needs --mode campaign and --seed")
		case err != nil || from < 1 || from > len(levels):
			return usagef("bad level number %q: use 1 to %d", s.from, len(levels))
		default:
			request.Level = &levels[from-1]
		}
	}
	return nil
}
