package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/game/plaintext"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/player/prefs"
)

func (inv *invocation) levelsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "levels",
		Short: "List, check, install, remove and export levels",
		Long: "List the built-in and the installed levels, each with its size and its place in a pack.\n" +
			"The commands below check, install, remove and export levels and packs.",
		Example: `  snake levels
  snake levels check maze.level
  snake levels add maze.level`,
		Args: noArguments,
		RunE: func(*cobra.Command, []string) error { return inv.listLevels() },
	}
	cmd.AddCommand(inv.checkCommand(), inv.addCommand(), inv.removeCommand(), inv.exportCommand())
	return cmd
}

func (inv *invocation) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Say whether level files can be played",
		Long: "Say whether level files can be played, and name the line and the cause if not.\n" +
			"A FILE may also be a folder or a zip of levels. Nothing is installed.",
		Example:           "  snake levels check maze.level rooms.nsnake\n  snake levels check mazes.zip",
		ValidArgsFunction: completeFile,
		RunE: func(_ *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return usagef("levels check takes at least one FILE")
			}
			var results []argumentResult
			for _, path := range paths {
				results = append(results, inv.check(path))
			}
			return inv.printResults(paths, results)
		},
	}
}

func (inv *invocation) check(path string) argumentResult {
	if !inv.isPack(path) {
		l, warnings, err := levelfiles.ReadLevel(path)
		return argumentResult{done: fmt.Sprintf("ok: %s, %s", l.Name, l.Size), warnings: warnings, err: err}
	}
	pack, leftOut, err := levelfiles.ReadPack(path)
	if err == nil && slices.ContainsFunc(leftOut, func(file levelfiles.LeftOut) bool { return file.Faulty }) {
		err = errReported // The warnings name each file that is no level.
	}
	return argumentResult{done: fmt.Sprint("ok: levels in the folder: ", len(pack.Levels)), warnings: errorsOf(leftOut), err: err}
}

// argumentResult is the outcome for one argument of 'levels check' or 'levels add'.
type argumentResult struct {
	done     string // done goes to standard output, unless err is set.
	warnings []error
	err      error
}

// printResults prints each argument's result, and fails at the end if any has failed.
func (inv *invocation) printResults(paths []string, results []argumentResult) (failed error) {
	for i, result := range results {
		for _, warning := range result.warnings {
			inv.warn(warning)
		}
		if result.err == nil {
			fmt.Fprintln(inv.out, plaintext.Clean(paths[i]+": "+result.done))
			continue
		}
		failed = errReported
		if !errors.Is(result.err, errReported) {
			inv.warn(result.err)
		}
	}
	return failed
}

func errorsOf(leftOut []levelfiles.LeftOut) (errs []error) {
	for _, file := range leftOut {
		errs = append(errs, file.Err)
	}
	return errs
}

func (inv *invocation) listLevels() error {
	const nameWidth = 24
	installed := inv.library().Read()
	for _, problem := range installed.Problems {
		inv.warn(problem)
	}
	var list strings.Builder
	row := func(l game.Level, place string) {
		name := plaintext.Clean(l.Name)
		fmt.Fprintf(&list, "%s%s  %-7s  %s\n", name, layout.Spaces(nameWidth-ansi.StringWidth(name)), l.Size, place)
	}
	for i, l := range level.Campaign() {
		row(l, fmt.Sprint("campaign ", i+1))
	}
	for _, pack := range installed.AllPacks()[1:] { // The first is the campaign.
		for i, l := range pack.Levels {
			row(l, fmt.Sprint("pack ", plaintext.Clean(pack.Name), " ", i+1))
		}
	}
	for _, file := range installed.Files {
		row(file.Level, "installed")
	}
	_, err := fmt.Fprint(inv.out, list.String())
	return err
}

// levelGroups returns the levels in the order in which a name is looked for. The classic and the
// installed ones come first, so that no new pack changes what a name means.
func levelGroups(installed levelfiles.Contents) [][]game.Level {
	groups := [][]game.Level{slices.Concat(level.Campaign(), levelfiles.LevelsOf(installed.Files))}
	for _, pack := range installed.AllPacks()[1:] {
		groups = append(groups, pack.Levels)
	}
	return groups
}

// findLevel reads the file of that name, or else looks for a level of that name.
func (inv *invocation) findLevel(name string) (game.Level, error) {
	if info, err := inv.stat(name); err == nil && !info.IsDir() {
		// The warnings are ignored, because only 'levels check' and 'levels add' print them.
		l, _, err := levelfiles.ReadLevel(name)
		return l, err
	}
	for _, levels := range levelGroups(inv.library().Read()) {
		if i := indexOfLevel(levels, name); i >= 0 {
			return levels[i], nil
		}
	}
	if inv.guest != nil { // A guest, who connects over SSH, can neither name files nor run 'snake levels'.
		return game.Level{}, usagef("no level is named %q: the menu lists them under New game", name)
	}
	return game.Level{}, usagef("no level or file %q: use a name that 'snake levels' lists, or a path", name)
}

// indexOfLevel is [indexMatchingName] for a list of levels.
func indexOfLevel(levels []game.Level, typed string) int {
	return indexMatchingName(levels, func(l game.Level) string { return l.Name }, typed)
}

// indexMatchingName returns the index of the item whose name matches what the user typed, or -1. It first ignores only
// letter case, then compares slugs, and then ignores all punctuation. The strictest comparison comes first, because two
// names can have the same slug.
func indexMatchingName[T any](items []T, nameOf func(T) string, typed string) int {
	for _, normalize := range []func(string) string{strings.ToLower, slug, prefs.LevelWord} {
		wanted := normalize(typed)
		i := slices.IndexFunc(items, func(item T) bool { return normalize(nameOf(item)) == wanted })
		if i >= 0 && wanted != "" {
			return i
		}
	}
	return -1
}

// slug returns a name in lower case, with hyphens for spaces and without apostrophes, so that it is easy to type in a
// shell.
func slug(name string) string {
	return strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(plaintext.Clean(name)))
}

// completeLevel offers the names that match. Where none does, the shell offers files.
func (inv *invocation) completeLevel(_ *cobra.Command, _ []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	offered := map[string]bool{}
	for _, l := range slices.Concat(levelGroups(inv.library().Read())...) {
		if name := slug(l.Name); strings.HasPrefix(name, slug(typed)) && !offered[name] {
			offered[name] = true
			names = append(names, cobra.CompletionWithDesc(name, plaintext.Clean(l.Name)))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
