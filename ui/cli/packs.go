package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/game/plaintext"
	"snake/store"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/stars"
)

func (inv *invocation) knownPacks() []level.Pack {
	installed, _ := inv.shelf().Packs() // Only 'snake levels' reports invalid files.
	return slices.Concat(level.Packs(), installed)
}

// findPack returns the levels of a built-in pack, a folder or an installed pack. A level is a pack of one.
func (inv *invocation) findPack(name string) ([]game.Level, error) {
	named := func(pack level.Pack) bool {
		return strings.EqualFold(norm.NFC.String(pack.Name), norm.NFC.String(name))
	}
	if inv.isPack(name) && !slices.ContainsFunc(level.Packs(), named) {
		pack, err := inv.readPack(name)
		return pack.Levels, err
	}
	packs := inv.knownPacks()
	if i := slices.IndexFunc(packs, named); i >= 0 {
		return packs[i].Levels, nil
	}
	if _, err := inv.stat(name); err != nil && indexByName(inv.knownLevels(), name) < 0 {
		if inv.guest != nil {
			return nil, usagef("no pack or level is named %q: use %s", name, plaintext.OneOf(packNames(packs)))
		}
		return nil, usagef("no pack, folder or level %q: use %s", name, plaintext.OneOf(append(packNames(packs), "a path")))
	}
	l, err := inv.findLevel(name)
	return []game.Level{l}, err
}

// isPack reports whether a path names a folder or a zip.
func (inv *invocation) isPack(path string) bool {
	info, err := inv.stat(path)
	return err == nil && (info.IsDir() || strings.EqualFold(filepath.Ext(path), ".zip"))
}

// readPack reads a folder, and names each file in it that is no level.
func (inv *invocation) readPack(dir string) (level.Pack, error) {
	pack, skipped, err := levelfiles.ReadPack(dir)
	for _, err := range skipped {
		inv.warn(err)
	}
	return pack, err
}

func packNames(packs []level.Pack) (names []string) {
	for _, pack := range packs {
		names = append(names, plaintext.Clean(pack.Name))
	}
	return names
}

func (inv *invocation) completePack(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	names := slices.DeleteFunc(packNames(inv.knownPacks()), func(name string) bool { return !strings.HasPrefix(name, typed) })
	return names, cobra.ShellCompDirectiveDefault
}

// resumePack starts a player's own pack at the first level that is not cleared yet, unless a seed asks for one very game.
func (inv *invocation) resumePack(setup *prefs.GameRequest) {
	if len(setup.Pack) == 0 || setup.Seed != nil {
		return // Any other game starts without parsing the built-in packs.
	}
	if _, builtIn := level.PackOf(setup.Pack); builtIn {
		return
	}
	// The screen tells of a data file that cannot be read.
	progress, _ := store.Query(inv.ownData(inv.openStore(screenLockTimeout)), func(s store.Snapshot) stars.Progress {
		return stars.ProgressOf(s, setup.Pack)
	})
	if next := progress.Reached(); len(progress) > 0 && progress[next].Stars == 0 {
		setup.Level = &setup.Pack[next]
	}
}

func (inv *invocation) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "export NAME FILE",
		Short:             "Write a pack as a zip",
		Example:           "  snake levels export mazes mazes.zip",
		ValidArgsFunction: inv.completePack,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 || !strings.EqualFold(filepath.Ext(args[1]), ".zip") {
				return usagef("levels export takes the NAME of a pack, and a FILE that ends in .zip")
			}
			levels, err := inv.findPack(args[0])
			err = cmp.Or(err, checkOutput(args[1], "a pack", func(path string) error {
				_, _, err := levelfiles.ReadPack(path)
				return err
			}))
			if err != nil {
				return err
			}
			name := strings.TrimSuffix(filepath.Base(args[0]), ".zip")
			return outfile.WriteFile(args[1], data.Zip(level.Pack{Name: name, Levels: levels}))
		},
	}
}
