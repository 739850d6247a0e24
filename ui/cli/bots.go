package cli

import (
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/bot"
)

// addBotFlags adds the flags that fill the roster. No guest's command has them.
func (inv *invocation) addBotFlags(cmd *cobra.Command) {
	roster, flags := &inv.roster, cmd.Flags()
	flags.Func("bot", "seat a program by its `COMMAND`, or a Battlesnake by its URL; once for each bot of --players", func(value string) error {
		b, err := bot.Parse(value)
		roster.Bots = append(roster.Bots, b)
		return err
	})
	roster.Timeout = bot.DefaultTimeout
	flags.Func("bot-timeout", fmt.Sprintf("the `TIME` for a bot's answer (default %s)", bot.DefaultTimeout), func(value string) (err error) {
		roster.Timeout, err = time.ParseDuration(value)
		if err != nil || roster.Timeout < time.Millisecond || roster.Timeout > time.Hour {
			return fmt.Errorf("bad bot-timeout %q: use 1ms to 1h", value)
		}
		return nil
	})
	addCount(cmd, &roster.MaxMoves, "max-moves", "quit a game after `N` moves (with a bot, the default is the number of cells squared)", 0, math.MaxInt32)
}

// seatBots gives a setup the seats of its bots.
func (g *gameFlags) seatBots(setup *prefs.GameRequest) error {
	lineup, bots := g.inv.chosen.Lineup, len(g.inv.roster.Bots)
	if setup.Mode != game.Versus && bots > 0 {
		lineup = match.LineupOf(1)
		lineup.Seats[0].Driver = match.Bot
	}
	switch seats := len(lineup.SeatsOf(match.Bot)); {
	case seats == 0 && bots == 0:
		return nil
	case setup.Mode != game.Versus && g.cmd.Name() == "play":
		return usagef("a bot plays against you in a match: add --mode versus --players human,bot, or use 'snake watch'")
	case seats != bots:
		return usagef("each bot of --players needs one --bot: the seats for bots are %d, and the bots %d", seats, bots)
	}
	setup.Lineup = lineup
	return nil
}
