package cli

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/ui/internal/player/prefs"
)

// addSetting adds the flag that overrides a setting for this run. Its help lists the allowed values after usage.
func (inv *invocation) addSetting(cmd *cobra.Command, flags *pflag.FlagSet, field *prefs.Field, usage string) {
	inv.addSettingFunc(cmd, flags, field, usage, inv.setterOf(field))
}

// addSettingFunc is like addSetting, but passes the flag's value to set.
func (inv *invocation) addSettingFunc(cmd *cobra.Command, flags *pflag.FlagSet, field *prefs.Field, usage string, set func(string) error) {
	allowed := plaintext.OneOf(field.Choices)
	switch field {
	case prefs.Speed, prefs.Food, prefs.Rounds:
		allowed = field.Choices[0] + " to " + field.Choices[len(field.Choices)-1]
	case prefs.BoardSize:
		allowed = plaintext.OneOf(append(slices.Clone(field.Choices), "WxH"))
	}
	flags.Func(field.Name, fmt.Sprintf("%s: %s", usage, allowed), set)
	inv.addCompletion(cmd, field.Name, cobra.FixedCompletions(field.Choices, cobra.ShellCompDirectiveNoFileComp))
}

// setterOf returns the function that checks the value of a setting's flag, and records it in flags and chosen.
func (inv *invocation) setterOf(field *prefs.Field) func(string) error {
	return func(value string) error {
		inv.flags[field.Name] = value
		return field.Set(&inv.chosen, value)
	}
}

// completeFile lets the shell complete a file name.
var completeFile = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

// addCompletion registers the shell completion of a flag, which must have been added already.
func (inv *invocation) addCompletion(cmd *cobra.Command, flag string, choices cobra.CompletionFunc) {
	if inv.guest != nil {
		return // cobra would keep it for as long as the server runs.
	}
	if err := cmd.RegisterFlagCompletionFunc(flag, choices); err != nil {
		panic(err) // This cannot fail for a flag that has just been defined.
	}
}

// addMode adds --mode.
func (inv *invocation) addMode(cmd *cobra.Command, mode *game.Mode, usage string) {
	var names []string
	for _, m := range game.Modes() {
		names = append(names, m.String())
	}
	cmd.Flags().Func("mode", usage+": "+plaintext.OneOf(names), func(value string) error { return mode.UnmarshalText([]byte(value)) })
	inv.addCompletion(cmd, "mode", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

// addTwists adds --twist. Each use adds to the set, and the value "none" empties it.
func (inv *invocation) addTwists(cmd *cobra.Command, twists *game.Twists, usage string) {
	names := strings.ReplaceAll(game.TwistsOf(game.AllTwists()...).String(), ",", ", ")
	cmd.Flags().Func("twist", usage+", separated by commas, or none: "+names, func(value string) error {
		var set game.Twists
		if err := set.UnmarshalText([]byte(value)); err != nil {
			return err
		}
		if set != 0 {
			set |= *twists
		}
		*twists = set
		return nil
	})
	inv.addCompletion(cmd, "twist", completeTwists)
}

// gameFlags holds the flags that describe a game, which every command that starts one shares.
type gameFlags struct {
	inv *invocation
	cmd *cobra.Command
	// asked holds what could be parsed flag by flag. The rest is added once all flags have been read.
	asked  prefs.GameRequest
	level  string
	pack   string
	twists game.Twists
	start  startFlags
	narrow narrowBoard
	// seatsBattlesnake says whether a bot is given by its URL.
	seatsBattlesnake bool
}

// addGameFlags adds the flags that describe a game to a command, and returns where their values go.
func (inv *invocation) addGameFlags(cmd *cobra.Command) *gameFlags {
	g, flags := &gameFlags{inv: inv, cmd: cmd}, cmd.Flags()
	flags.SortFlags = false
	inv.addMode(cmd, &g.asked.Mode, "the `MODE`")
	inv.addTwists(cmd, &g.twists, "the `TWISTS`")
	inv.addSettingFunc(cmd, flags, prefs.BoardSize, "the `BOARD`", g.setBoard)
	inv.addSetting(cmd, flags, prefs.Edges, "the `EDGES`")
	inv.addSetting(cmd, flags, prefs.Speed, "the `SPEED`")
	inv.addSetting(cmd, flags, prefs.Food, "how much `FOOD` at once")
	inv.addSetting(cmd, flags, prefs.Start, "the `START`")
	flags.Func("seed", "a whole number `N` that fixes the luck (default random)", func(value string) error {
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return fmt.Errorf("bad seed %q: use a whole number from 0 to %d", value, uint64(math.MaxUint64))
		}
		g.asked.Seed = &seed
		return nil
	})
	flags.StringVar(&g.level, "level", "", "play on a level, by its `NAME` or from a file")
	inv.addCompletion(cmd, "level", inv.completeLevel)
	flags.StringVar(&g.pack, "pack", "", "the levels of a campaign: classic, twists, or the `NAME` of a folder, a zip, an installed pack or one level")
	inv.addCompletion(cmd, "pack", inv.completePack)
	g.start.addTo(inv, cmd)
	g.addMatchFlags()
	if inv.guest == nil {
		g.addRulesFlag()
		g.addBotFlags()
	}
	return g
}

// completeTwists completes the last name of a list, and offers no twist twice.
func completeTwists(_ *cobra.Command, _ []string, typed string) (choices []cobra.Completion, _ cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	var chosen game.Twists
	if err := chosen.UnmarshalText([]byte(before)); err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	for _, twist := range game.AllTwists() {
		if !chosen.Has(twist) {
			choices = append(choices, before+twist.String())
		}
	}
	if before == "" {
		choices = append(choices, chosen.String())
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}

// setup checks that the flags go together, and finds the level.
func (g *gameFlags) setup() (prefs.GameRequest, error) {
	setup, err := g.setupGame()
	if err != nil {
		return setup, err
	}
	seatsErr := g.seatBots(&setup)
	g.defaultToBattlesnakeRules(&setup)
	err = cmp.Or(g.checkMatch(setup), seatsErr, g.applyRules(&setup))
	return setup, err
}

func (g *gameFlags) setupGame() (prefs.GameRequest, error) {
	setup, given := g.asked, g.cmd.Flags().Changed
	setup.GameOptions = g.inv.chosen.GameOptions
	var fixed []string
	switch {
	case setup.Mode == game.Daily:
		fixed = append(fixed, "seed")
		fallthrough
	case setup.Mode.SetsRules():
		fixed = append(fixed, "board", "edges", "food", "start", "level")
	}
	if i := slices.IndexFunc(fixed, given); i >= 0 {
		return setup, usagef("mode %s sets its own %s: leave out --%[2]s", setup.Mode, fixed[i])
	}
	if given("twist") {
		if setup.Mode.SetsRules() {
			return setup, usagef("mode %s takes no twists: leave out --twist", setup.Mode)
		}
		setup.Twists = &g.twists
	}
	if given("pack") {
		if setup.Mode != game.Campaign {
			return setup, usagef("--pack needs --mode campaign")
		}
		var err error
		setup.Pack, err = g.inv.findPack(g.pack)
		if err != nil {
			return setup, err
		}
	}
	if err := g.start.apply(&setup, given); err != nil {
		return setup, err
	}
	if !given("level") {
		return setup, nil
	}
	if given("board") {
		return setup, usagef("a level has its own size: use --level or --board, not both")
	}
	level, err := g.inv.findLevel(g.level)
	setup.Level = &level
	return setup, err
}

// headless returns the config and the lineup for a command without a screen. Only the first humanSeats seats may be
// human.
func (g *gameFlags) headless(humanSeats int) (config game.Config, lineup match.Lineup, err error) {
	setup, err := g.setup()
	switch {
	case err != nil:
		return config, lineup, err
	case setup.Board == prefs.Fit:
		return config, lineup, errNoWindow
	case setup.Mode == game.Versus:
		err = g.checkHumans(humanSeats)
	}
	settings := g.headlessSettings()
	return setup.Config(settings, prefs.StartContext{Now: time.Now(), Seed: prefs.RandomSeed()}), setup.Players(settings), err
}

// headlessSettings returns the default settings with the lineup of the flags. It ignores the data file, so that a
// script means the same on every computer.
func (g *gameFlags) headlessSettings() prefs.Settings {
	settings := prefs.Defaults(os.Getenv)
	settings.Lineup = g.inv.chosen.Lineup
	return settings
}

// errNoWindow refuses --board fit where there is no screen.
var errNoWindow = usagef("board fit needs a window: use another name, or WxH")

// addCount adds a flag for a number from 1 to most. usual is its default, which the help shows unless it is 0.
func addCount(cmd *cobra.Command, count *int, name, usage string, usual, most int) {
	*count = usual
	if usual > 0 {
		usage = fmt.Sprintf("%s (default %d)", usage, usual)
	}
	cmd.Flags().Func(name, usage, func(value string) (err error) {
		*count, err = strconv.Atoi(value)
		if err != nil || *count < 1 || *count > most {
			return fmt.Errorf("bad %s %q: use 1 to %d", name, value, most)
		}
		return nil
	})
}
