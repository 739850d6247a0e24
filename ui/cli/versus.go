package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/ui/internal/player/prefs"
)

// addMatchFlags adds --players and --rounds.
func (g *gameFlags) addMatchFlags() {
	usage := "the `PLAYERS` in versus, 2 to 6 with commas between them: " + plaintext.OneOf(match.DriverNamesWithBot)
	g.cmd.Flags().Func(prefs.Players.Name, usage, func(value string) error {
		lineup := match.LineupOf(0)
		err := lineup.Parse(value, match.DriverNamesWithBot)
		g.inv.chosen.Lineup, g.inv.flags[prefs.Players.Name] = lineup, lineup.WithoutBots().String()
		return err
	})
	g.inv.addCompletion(g.cmd, prefs.Players.Name, completePlayers)
	g.inv.addSetting(g.cmd, g.cmd.Flags(), prefs.Rounds, "the `ROUNDS` that a snake must win in versus")
}

// completePlayers completes the last name of a list.
func completePlayers(_ *cobra.Command, _ []string, typed string) (choices []cobra.Completion, _ cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	for _, driver := range match.DriverNamesWithBot {
		choices = append(choices, before+driver)
	}
	return choices, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

// checkMatch refuses the flags of a match where they make no sense, and a board that has no room for the snakes.
func (g *gameFlags) checkMatch(request prefs.GameRequest) error {
	given := g.cmd.Flags().Changed
	for _, flag := range []string{prefs.Players.Name, prefs.Rounds.Name} {
		if given(flag) && request.Mode != game.Versus {
			return usagef("--%s is for a match: add --mode versus", flag)
		}
	}
	if given(prefs.Players.Name) && given(prefs.Rival.Name) {
		return usagef("--opponent X is short for --players human,X: use one of them")
	}
	// Without a level or a fixed size, the board depends on the saved settings or the window, and is checked later.
	boardIsKnown := request.Level != nil || request.Board != prefs.Board{} && request.Board != prefs.Fit
	if request.Mode != game.Versus || !boardIsKnown {
		return nil
	}
	if err := request.Config(g.headlessSettings(), prefs.StartContext{}).Validate(); err != nil {
		return usagef("%v", err)
	}
	return nil
}

// checkHumans checks the players of a match without a screen, in which only the first humanSeats seats may be human.
func (g *gameFlags) checkHumans(humanSeats int) error {
	example, rule := "hard,normal", "no seat can be human"
	if humanSeats > 0 {
		example, rule = "human,hard", "standard input steers only the first seat"
	}
	switch {
	case !g.cmd.Flags().Changed(prefs.Players.Name):
		return usagef("mode versus needs its players here: add --players %s or the like", example)
	case slices.ContainsFunc(g.inv.chosen.Lineup.Humans(), func(seat int) bool { return seat >= humanSeats }):
		return usagef("in %s, %s: use easy, normal or hard", g.cmd.Name(), rule)
	}
	return nil
}
