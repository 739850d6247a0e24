package cli

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/game/plaintext"
	"snake/store/levelfiles"
)

func (inv *invocation) addCommand() *cobra.Command {
	in := installer{inv: inv, names: map[string]game.Level{}}
	cmd := inv.fileCommand("add", "Install level files, or a folder or a zip of them as a pack", in.add)
	cmd.Flags().BoolVar(&in.replace, "replace", false, "replace an installed level or pack of the same name")
	return cmd
}

// installer is one run of 'levels add'.
type installer struct {
	inv     *invocation
	replace bool
	install func(game.Level, bool) (bool, error)
	names   map[string]game.Level // names holds the levels of this run by their names in lower case.
}

func (in *installer) add(path string) (outcome string, err error) {
	install := in.addFile
	if in.inv.isPack(path) {
		install = in.addFolder
	}
	name, added, err := install(path)
	switch taken, isTaken := errors.AsType[*levelfiles.NameTakenError](err); {
	case isTaken && taken.Path != "":
		return "", fmt.Errorf("%s: %w: use --replace, or give it another name", path, err)
	case isTaken:
		return "", fmt.Errorf("%s: %w: give it another name", path, err)
	case !added:
		return "installed already as " + name, err
	}
	return "installed as " + name, err
}

func (in *installer) addFolder(path string) (name string, added bool, err error) {
	pack, err := in.inv.readPack(path)
	if err != nil {
		return "", false, err
	}
	name, added, err = in.inv.shelf().InstallPack(pack, in.replace)
	return "the pack " + name, added, err
}

// addFile tells two levels of one name in the same run apart by the second one's file name.
func (in *installer) addFile(path string) (name string, added bool, err error) {
	l, err := levelfiles.ReadLevel(path)
	if err != nil {
		return "", false, err
	}
	const keptLength = 36 // This leaves room for a file's name within the 60 characters of a level's.
	own, stem := []rune(l.Name), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	for n := 1; in.clashes(l); n++ {
		if n > 1 {
			stem = strconv.Itoa(n)
		}
		l.Name = fmt.Sprintf("%s (%s)", string(own[:min(len(own), keptLength)]), plaintext.Clean(stem))
	}
	in.names[strings.ToLower(l.Name)] = l
	if in.install == nil {
		in.install = in.inv.shelf().Installer()
	}
	added, err = in.install(l, in.replace)
	return l.Name, added, err
}

func (in *installer) clashes(l game.Level) bool {
	earlier, found := in.names[strings.ToLower(l.Name)]
	earlier.Name = l.Name
	return found && !bytes.Equal(level.Format(earlier), level.Format(l))
}

func (inv *invocation) removeCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "remove NAME...",
		Short:   "Remove installed levels or packs",
		Example: "  snake levels remove maze",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			levels, _ := inv.shelf().Levels()
			packs, _ := inv.shelf().Packs()
			names := packNames(packs)
			for _, l := range levels {
				names = append(names, slug(l.Name))
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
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

func (inv *invocation) remove(name string) (removed string, err error) {
	shelf := inv.shelf()
	levels, _ := shelf.Levels()
	packs, _ := shelf.Packs()
	switch i := indexByName(levels, name); {
	case i >= 0:
		file, err := shelf.Remove(levels[i].Name)
		return file.Name, err
	case slices.ContainsFunc(packs, func(pack level.Pack) bool { return strings.EqualFold(pack.Name, name) }):
		return "the pack " + name, shelf.RemovePack(name)
	case indexByName(inv.knownLevels(), name) >= 0:
		return "", fmt.Errorf("%q is a level of a pack, and cannot be removed by itself", name)
	}
	return "", fmt.Errorf("no installed level or pack is named %q: 'snake levels' lists them", name)
}
