package cli

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/bot"
)

// addBotFlags adds the flags that fill the invocation's roster. The commands of a guest, who connects over SSH, must
// never have them, since they run programs on the host.
func (g *gameFlags) addBotFlags() {
	roster := &g.inv.roster
	usage := "seat a program by its `COMMAND`, or a Battlesnake by its URL; repeat it for each bot in --players"
	g.cmd.Flags().Func("bot", usage, func(value string) error {
		b, err := bot.Parse(value)
		roster.Bots = append(roster.Bots, b)
		g.seatsBattlesnake = g.seatsBattlesnake || b.IsBattlesnake()
		return err
	})
	addBotTimeout(g.cmd, &roster.Timeout, "the `TIME` that a bot has for each answer")
	usage = "quit a game after `N` moves (with a bot, the default is the number of cells squared)"
	addCount(g.cmd, &roster.MaxMoves, "max-moves", usage, 0, math.MaxInt32)
}

// addBotTimeout adds --bot-timeout.
func addBotTimeout(cmd *cobra.Command, timeout *time.Duration, usage string) {
	*timeout = bot.DefaultTimeout
	cmd.Flags().Func("bot-timeout", fmt.Sprintf("%s (default %s)", usage, bot.DefaultTimeout), func(value string) (err error) {
		*timeout, err = time.ParseDuration(value)
		if err != nil || *timeout < time.Millisecond || *timeout > time.Hour {
			return fmt.Errorf("bad bot-timeout %q: use 1ms to 1h", value)
		}
		return nil
	})
}

// seatBots gives the request a lineup with a seat (a snake to steer) for each --bot, and checks that --players agrees
// with that.
func (g *gameFlags) seatBots(request *prefs.GameRequest) error {
	lineup, bots := g.inv.chosen.Lineup, len(g.inv.roster.Bots)
	if request.Mode != game.Versus && bots > 0 {
		lineup = match.LineupOf(1)
		lineup.Seats[0].Driver = match.Bot
	}
	switch seats := len(lineup.SeatsOf(match.Bot)); {
	case seats == 0 && bots == 0:
		return nil
	case request.Mode != game.Versus && g.cmd.Name() == "play":
		return usagef("a bot plays against you in a match: add --mode versus --players human,bot, or use 'snake watch'")
	case seats != bots:
		return usagef("--players has %d seats for bots, and --bot is given %d times: each needs the other", seats, bots)
	}
	request.Lineup = lineup
	return nil
}

// defaultToBattlesnakeRules lets a Battlesnake play by the rules that it was written for, unless the user chose the
// rules, or asked for something that those rules lack, such as a level or a twist.
func (g *gameFlags) defaultToBattlesnakeRules(request *prefs.GameRequest) {
	if g.seatsBattlesnake && !g.cmd.Flags().Changed("rules") && request.TakesBattlesnakeRules() {
		request.Rules = game.BattlesnakeRules
	}
}

// warnWithBotStderr prints any error, as warn does. If it is a bot's failure, the end of that bot's standard error is
// printed first.
func (inv *invocation) warnWithBotStderr(err error) {
	if failure, ok := errors.AsType[*bot.Failure](err); ok {
		for _, line := range failure.Stderr {
			fmt.Fprintln(inv.err, " ", line)
		}
	}
	inv.warn(err)
}
