package cli

import (
	"fmt"
	"os"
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
		Example: `  snake levels
  snake levels check maze.level
  snake levels add maze.level && snake play --level maze`,
		Args: noArguments,
		RunE: func(*cobra.Command, []string) error { return inv.listLevels() },
	}
	cmd.AddCommand(inv.fileCommand("check", "Say whether level files can be played", inv.checkLevel), inv.addCommand(), inv.removeCommand(), inv.exportCommand())
	return cmd
}

func (inv *invocation) checkLevel(path string) (string, error) {
	if !inv.isPack(path) {
		l, err := levelfiles.ReadLevel(path)
		return fmt.Sprintf("ok: %s, %s", l.Name, l.Size), err
	}
	pack, skipped, err := levelfiles.ReadPack(path)
	for i, fault := range skipped {
		if err = fault; i < len(skipped)-1 { // The caller tells the last.
			inv.warn(fault)
		}
	}
	return fmt.Sprintf("ok: levels in the folder: %d", len(pack.Levels)), err
}

// fileCommand returns a command that goes on past a bad file, and fails at the end.
func (inv *invocation) fileCommand(name, short string, do func(path string) (string, error)) *cobra.Command {
	return &cobra.Command{
		Use:               name + " FILE...",
		Short:             short,
		Example:           "  snake levels " + name + " maze.level rooms.nsnake",
		ValidArgsFunction: completeFile,
		RunE: func(_ *cobra.Command, paths []string) (failed error) {
			if len(paths) == 0 {
				return usagef("levels %s takes at least one FILE", name)
			}
			for _, path := range paths {
				if outcome, err := do(path); err != nil {
					inv.warn(err)
					failed = errReported
				} else {
					for _, warning := range inv.levelWarnings(path) {
						inv.warn(warning)
					}
					fmt.Fprintln(inv.out, plaintext.Clean(path+": "+outcome))
				}
			}
			return failed
		},
	}
}

// levelWarnings reads a level file that has loaded for a second time, which a pipe does not allow.
func (inv *invocation) levelWarnings(path string) []error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || inv.isPack(path) {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return []error{err}
	}
	return level.Warnings(path, data)
}

func (inv *invocation) listLevels() error {
	installed, skipped := inv.shelf().Levels()
	_, skippedInPacks := inv.shelf().Packs()
	for _, err := range slices.Concat(skipped, skippedInPacks) {
		inv.warn(err)
	}
	var list strings.Builder
	row := func(l game.Level, origin string) {
		name := plaintext.Clean(l.Name)
		fmt.Fprintf(&list, "%s%s  %-7s  %s\n", name, layout.Spaces(24-ansi.StringWidth(name)), l.Size, origin)
	}
	for i, l := range level.Campaign() {
		row(l, fmt.Sprint("campaign ", i+1))
	}
	for _, pack := range inv.knownPacks()[1:] {
		for i, l := range pack.Levels {
			row(l, fmt.Sprint("pack ", plaintext.Clean(pack.Name), " ", i+1))
		}
	}
	for _, l := range installed {
		row(l, "installed")
	}
	_, err := fmt.Fprint(inv.out, list.String())
	return err
}

// levelGroups returns the levels in the order in which a name is looked for. The classic and the
// installed ones come first, so that no new pack changes what a name means.
func (inv *invocation) levelGroups() [][]game.Level {
	installed, _ := inv.shelf().Levels() // Only 'snake levels' reports invalid files.
	groups := [][]game.Level{slices.Concat(level.Campaign(), installed)}
	for _, pack := range inv.knownPacks()[1:] {
		groups = append(groups, pack.Levels)
	}
	return groups
}

func (inv *invocation) knownLevels() []game.Level { return slices.Concat(inv.levelGroups()...) }

// findLevel reads the file of that name, or else looks for the level.
func (inv *invocation) findLevel(name string) (game.Level, error) {
	if info, err := inv.stat(name); err == nil && !info.IsDir() {
		return levelfiles.ReadLevel(name)
	}
	for _, levels := range inv.levelGroups() {
		if i := indexByName(levels, name); i >= 0 {
			return levels[i], nil
		}
	}
	if inv.guest != nil {
		return game.Level{}, usagef("no level is named %q: the menu lists them under New game", name)
	}
	return game.Level{}, usagef("no level or file %q: use a name that 'snake levels' lists, or a path", name)
}

func indexByName(levels []game.Level, name string) int {
	// The name as it is listed comes first, since two names can have one slug.
	for _, normalize := range []func(string) string{strings.ToLower, slug, prefs.LevelWord} {
		if i := slices.IndexFunc(levels, func(l game.Level) bool { return normalize(l.Name) == normalize(name) }); i >= 0 && normalize(name) != "" {
			return i
		}
	}
	return -1
}

// slug spells a level's name so that a shell needs no quotes for it.
func slug(name string) string {
	return strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(plaintext.Clean(name)))
}

// completeLevel offers the names that match. Where none does, the shell offers files.
func (inv *invocation) completeLevel(_ *cobra.Command, _ []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	offered := map[string]bool{}
	for _, l := range inv.knownLevels() {
		if name := slug(l.Name); strings.HasPrefix(name, slug(typed)) && !offered[name] {
			offered[name] = true
			names = append(names, cobra.CompletionWithDesc(name, plaintext.Clean(l.Name)))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
