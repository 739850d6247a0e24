package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/plaintext"
	"snake/store/levelfiles"
)

// addOptions are the flags of 'levels add'.
type addOptions struct {
	replace bool
	name    string
}

// addCommand returns "snake levels add".
func (inv *invocation) addCommand() *cobra.Command {
	var options addOptions
	cmd := &cobra.Command{
		Use:   "add FILE...",
		Short: "Install level files, or a folder or a zip of them as a pack",
		Long: "Install level files, so that they can be played by name. A folder or a zip of level files is\n" +
			"installed as a pack. Each file in it that is left out is named on standard error.",
		Example: `  snake levels add maze.level rooms.nsnake
  snake levels add mazes.zip
  snake levels add --name 'Hard Caves' caves/hard`,
		ValidArgsFunction: completeFile,
		RunE: func(cmd *cobra.Command, paths []string) error {
			options.name = levelfiles.CleanName(options.name)
			switch {
			case len(paths) == 0:
				return usagef("levels add takes at least one FILE")
			case cmd.Flags().Changed("name") && (len(paths) > 1 || options.name == ""):
				return usagef("--name takes a name that can be seen, and only one FILE")
			}
			return inv.printResults(paths, inv.add(paths, options))
		},
	}
	cmd.Flags().BoolVar(&options.replace, "replace", false, "replace an installed level or pack of the same name")
	cmd.Flags().StringVar(&options.name, "name", "", "install the level or pack under this `NAME`")
	inv.addCompletion(cmd, "name", cobra.NoFileCompletions)
	return cmd
}

// add installs each argument. The single levels are installed in one call, so that the library is read only once for
// them.
func (inv *invocation) add(paths []string, options addOptions) []argumentResult {
	results := make([]argumentResult, len(paths))
	var levels []game.Level
	var argumentOf []int // argumentOf holds the index in paths of each level.
	for i, path := range paths {
		if inv.isPack(path) {
			results[i] = inv.addPack(path, options)
			continue
		}
		l, warnings, err := levelfiles.ReadLevel(path)
		results[i] = argumentResult{warnings: warnings, err: err}
		if err == nil {
			l.Name = cmp.Or(options.name, distinctName(l, path, levels))
			levels, argumentOf = append(levels, l), append(argumentOf, i)
		}
	}
	for n, outcome := range inv.library().InstallLevels(levels, options.replace) {
		i := argumentOf[n]
		results[i].done = installedAs(levels[n].Name, outcome.Added)
		results[i].err = installError(paths[i], outcome.Err)
	}
	return results
}

func (inv *invocation) addPack(path string, options addOptions) argumentResult {
	pack, leftOut, err := levelfiles.ReadPack(path)
	result := argumentResult{warnings: errorsOf(leftOut), err: err}
	if err != nil {
		return result
	}
	pack.Name = cmp.Or(options.name, pack.Name)
	added, err := inv.library().InstallPack(pack, levelfiles.Ref{})
	if taken, ok := errors.AsType[*levelfiles.NameTakenError](err); ok && options.replace {
		added, err = inv.library().InstallPack(pack, taken.Holder)
	}
	result.done, result.err = installedAs("the pack "+pack.Name, added), installError(path, err)
	return result
}

func installedAs(name string, added bool) string {
	if !added {
		return "installed already as " + name
	}
	return "installed as " + name
}

// installError adds the argument to an error, and what the player can do about it.
func installError(path string, err error) error {
	switch taken, isTaken := errors.AsType[*levelfiles.NameTakenError](err); {
	case err == nil:
		return nil
	case isTaken && !taken.BuiltIn():
		return fmt.Errorf("%s: %w: use --replace, or give it another name with --name", path, err)
	case isTaken:
		return fmt.Errorf("%s: %w: give it another name with --name", path, err)
	case errors.Is(err, levelfiles.ErrNoName):
		return fmt.Errorf("%s: %w: give it one with --name", path, err)
	}
	return fmt.Errorf("cannot install %s: %w", path, err)
}

// distinctName returns a level's name, unless a different level of the same command has it already.
// Then it adds the file's name, as in "Squares 01 (squares01)", or if that is not enough, a number.
func distinctName(l game.Level, path string, earlier []game.Level) string {
	const keptLength = 36 // This leaves room for a file's name within the 60 characters of a level's.
	own := []rune(l.Name)
	kept := string(own[:min(len(own), keptLength)])
	suffix := strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "?")
	clashes := func(other game.Level) bool {
		return strings.EqualFold(other.Name, l.Name) && !levelfiles.SameLevel(other, l)
	}
	for n := 2; slices.ContainsFunc(earlier, clashes); n++ {
		l.Name = levelfiles.CleanName(fmt.Sprintf("%s (%s)", kept, suffix))
		suffix = strconv.Itoa(n)
	}
	return l.Name
}

// removeCommand returns "snake levels remove".
func (inv *invocation) removeCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "remove NAME...",
		Short:             "Remove installed levels or packs",
		Long:              "Remove installed levels or packs, by the names that 'snake levels' lists. Scores and stars stay.",
		Example:           "  snake levels remove maze",
		ValidArgsFunction: inv.completeInstalled,
		RunE: func(_ *cobra.Command, names []string) (failed error) {
			if len(names) == 0 {
				return usagef("levels remove takes at least one NAME")
			}
			for _, name := range names {
				if removed, err := inv.remove(name); err != nil {
					inv.warn(err)
					failed = errReported
				} else {
					fmt.Fprintln(inv.out, plaintext.Clean("removed "+removed))
				}
			}
			return failed
		},
	}
}

// remove removes the level of a name, or else the pack, and returns what it has removed.
func (inv *invocation) remove(name string) (removed string, err error) {
	library := inv.library()
	installed := library.Read()
	if i := indexOfLevel(levelfiles.LevelsOf(installed.Files), name); i >= 0 {
		return installed.Files[i].Name, library.RemoveLevel(installed.Files[i].Ref)
	}
	if pack, found := findInstalledPack(installed, name); found {
		return "the pack " + pack.Name, library.RemovePack(pack.Ref)
	}
	if indexOfLevel(installed.AllLevels(), name) >= 0 {
		return "", fmt.Errorf("%q is a level of a pack, and cannot be removed by itself", name)
	}
	return "", fmt.Errorf("no installed level or pack is named %q: 'snake levels' lists them", name)
}

func (inv *invocation) completeInstalled(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	installed := inv.library().Read()
	var names []cobra.Completion
	for _, pack := range installed.Packs {
		names = append(names, slug(pack.Name))
	}
	for _, file := range installed.Files {
		names = append(names, slug(file.Name))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
