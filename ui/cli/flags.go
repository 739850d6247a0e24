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
		return // cobra keeps completions in a global map, so those of each SSH guest would leak.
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

// addSeed adds --seed. chosen stays nil unless the flag is given.
func addSeed(cmd *cobra.Command, chosen **uint64) {
	cmd.Flags().Func("seed", "use the whole number `N` for all chance, so that the same N gives the same game (default: random)", func(value string) error {
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return fmt.Errorf("bad seed %q: use a whole number from 0 to %d", value, uint64(math.MaxUint64))
		}
		*chosen = &seed
		return nil
	})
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
	inv.addMode(cmd, &g.asked.Mode, "play the game `MODE`")
	inv.addTwists(cmd, &g.twists, "add `TWISTS` to the rules")
	inv.addSettingFunc(cmd, flags, prefs.BoardSize, "play on a board of `SIZE`", g.setBoard)
	inv.addSetting(cmd, flags, prefs.Edges, "whether the `EDGES` kill, or lead to the opposite side")
	inv.addSetting(cmd, flags, prefs.Speed, "start at `SPEED`, from slow to fast")
	inv.addSetting(cmd, flags, prefs.Food, "put `N` foods on the board at once")
	inv.addSetting(cmd, flags, prefs.Start, "start the snake at `PLACE`")
	addSeed(cmd, &g.asked.Seed)
	flags.StringVar(&g.level, "level", "", "play on the level with this `NAME`, or on a level file")
	inv.addCompletion(cmd, "level", inv.completeLevel)
	flags.StringVar(&g.pack, "pack", "", "with --mode campaign, play the levels of `PACK`: classic, twists, an installed pack, a folder, a zip or one level")
	inv.addCompletion(cmd, "pack", inv.completePack)
	g.start.addTo(inv, cmd)
	g.addMatchFlags()
	if inv.guest == nil { // A guest, who connects over SSH, must not run programs on the host.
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
		choices = append(choices, chosen.String()) // The empty set is written "none".
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}

// request checks that the flags go together, and returns the game that they ask for.
func (g *gameFlags) request() (prefs.GameRequest, error) {
	request, err := g.requestWithoutSeats()
	if err != nil {
		return request, err
	}
	seatsErr := g.seatBots(&request)
	g.defaultToBattlesnakeRules(&request)
	err = cmp.Or(g.checkMatch(request), seatsErr, g.applyRules(&request))
	return request, err
}

// requestWithoutSeats checks the flags of the mode, the twists and the board, and finds the level or the pack.
func (g *gameFlags) requestWithoutSeats() (prefs.GameRequest, error) {
	request, given := g.asked, g.cmd.Flags().Changed
	request.GameOptions = g.inv.chosen.GameOptions
	var fixed []string // fixed names the flags whose values the mode sets itself.
	switch {
	case request.Mode == game.Daily:
		fixed = append(fixed, "seed")
		fallthrough
	case request.Mode.HasOwnLevels():
		fixed = append(fixed, "board", "edges", "food", "start", "level")
	}
	if i := slices.IndexFunc(fixed, given); i >= 0 {
		return request, usagef("mode %s sets its own %s: leave out --%[2]s", request.Mode, fixed[i])
	}
	if given("twist") {
		if request.Mode.HasOwnLevels() {
			return request, usagef("mode %s takes no twists: leave out --twist", request.Mode)
		}
		request.Twists = &g.twists
	}
	if given("pack") {
		if request.Mode != game.Campaign {
			return request, usagef("--pack needs --mode campaign")
		}
		pack, err := g.inv.findPack(g.pack)
		request.Pack = pack.Levels
		if err != nil {
			return request, err
		}
	}
	if err := g.start.apply(&request, given); err != nil {
		return request, err
	}
	if !given("level") {
		return request, nil
	}
	if given("board") {
		return request, usagef("a level has its own size: use --level or --board, not both")
	}
	level, err := g.inv.findLevel(g.level)
	request.Level = &level
	return request, err
}

// headless returns the config and the lineup for a command without a screen. A seat is one snake's place in the lineup,
// and only the first humanSeats seats may be human.
func (g *gameFlags) headless(humanSeats int) (config game.Config, lineup match.Lineup, err error) {
	request, err := g.request()
	switch {
	case err != nil:
		return config, lineup, err
	case request.Board == prefs.Fit:
		return config, lineup, errNoWindow
	case request.Mode == game.Versus:
		err = g.checkHumans(humanSeats)
	}
	settings := g.headlessSettings()
	start := prefs.StartContext{Now: time.Now(), Seed: prefs.RandomSeed()}
	return request.Config(settings, start), request.Players(settings), err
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
