package cli

import (
	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/plaintext"
	"snake/ui/internal/player/prefs"
)

// addRulesFlag adds --rules.
func (g *gameFlags) addRulesFlag() {
	var names []string
	for _, rules := range game.AllRules() {
		names = append(names, rules.String())
	}
	usage := "the `RULES`, this game's own or Battlesnake's: " + plaintext.OneOf(names)
	g.cmd.Flags().Func("rules", usage, func(value string) error { return g.asked.Rules.UnmarshalText([]byte(value)) })
	g.inv.addCompletion(g.cmd, "rules", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

// narrowBoard is a --board that only Battlesnake's rules allow, such as their
// 7x7. The rules are known only once all flags have been read.
type narrowBoard struct {
	size    game.Size
	refusal error // refusal says what is wrong with the size under the game's own rules.
}

// setBoard checks and keeps the value of --board.
func (g *gameFlags) setBoard(value string) error {
	g.narrow = narrowBoard{}
	refusal := prefs.BoardSize.Set(&prefs.Settings{}, value)
	config := game.DefaultConfig()
	config.Rules = game.BattlesnakeRules
	parseErr := config.Size.UnmarshalText([]byte(value))
	if refusal != nil && parseErr == nil && config.Validate() == nil { // Only Battlesnake's rules allow this size.
		g.narrow = narrowBoard{config.Size, refusal}
		return nil
	}
	return g.inv.setterOf(prefs.BoardSize)(value)
}

// applyRules refuses the flags that do not go with the request's rules, and sets request.Board if --board named a
// [narrowBoard].
func (g *gameFlags) applyRules(request *prefs.GameRequest) error {
	if !request.Rules.IsBattlesnake() {
		if g.narrow.refusal != nil {
			return usagef("%v", g.narrow.refusal)
		}
		return nil
	}
	if g.narrow.refusal != nil {
		request.Board = prefs.Board(g.narrow.size)
	}
	switch {
	case request.Mode != game.Versus && g.cmd.Name() == "play":
		return usagef("you play by rules %s in a match: add --mode versus", request.Rules)
	case request.Rules == game.ConstrictorRules && g.cmd.Flags().Changed(prefs.Food.Name):
		return usagef("rules %s have no food: leave out --food", request.Rules)
	}
	// Any window that can show a game has room for a board of these rules.
	start := prefs.StartContext{Fit: game.DefaultConfig().Size}
	if err := request.Config(g.headlessSettings(), start).Validate(); err != nil {
		return usagef("%v", err)
	}
	return nil
}
