package cli

import (
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/game/plaintext"
	"snake/store"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/stars"
)

// findPack returns the pack that a name or a path refers to. It tries a built-in pack, a folder or a zip, an installed
// pack and a single level, in that order. It prints a warning for each file of a folder or zip that is left out.
func (inv *invocation) findPack(name string) (level.Pack, error) {
	for _, builtIn := range level.Packs() {
		if strings.EqualFold(builtIn.Name, name) {
			return builtIn, nil
		}
	}
	if inv.isPack(name) {
		pack, leftOut, err := levelfiles.ReadPack(name)
		for _, file := range leftOut {
			inv.warn(file.Err)
		}
		return pack, err
	}
	installed := inv.library().Read()
	if pack, found := findInstalledPack(installed, name); found {
		return pack.Playable(), nil
	}
	_, statErr := inv.stat(name)
	if isFile := statErr == nil; !isFile && indexOfLevel(installed.AllLevels(), name) < 0 {
		choices := packNames(installed)
		if inv.guest != nil { // The command came over SSH from a guest, who cannot name paths on this machine.
			return level.Pack{}, usagef("no pack or level is named %q: use %s", name, plaintext.OneOf(choices))
		}
		return level.Pack{}, usagef("no pack, folder or level %q: use %s", name, plaintext.OneOf(append(choices, "a path")))
	}
	l, err := inv.findLevel(name)
	return level.Pack{Name: l.Name, Levels: []game.Level{l}}, err
}

// findInstalledPack looks for a pack by its name, and then by its folder's, which no rename changes.
func findInstalledPack(installed levelfiles.Contents, typed string) (levelfiles.Pack, bool) {
	i := indexMatchingName(installed.Packs, func(pack levelfiles.Pack) string { return pack.Name }, typed)
	if i < 0 {
		i = indexMatchingName(installed.Packs, func(pack levelfiles.Pack) string { return pack.Path }, typed)
	}
	if i < 0 {
		return levelfiles.Pack{}, false
	}
	return installed.Packs[i], true
}

// isPack reports whether a path names a folder or a zip.
func (inv *invocation) isPack(path string) bool {
	info, err := inv.stat(path)
	return err == nil && (info.IsDir() || levelfiles.IsZip(path))
}

// packNames returns the names of all packs, each as its [slug].
func packNames(installed levelfiles.Contents) (names []string) {
	for _, pack := range installed.AllPacks() {
		names = append(names, slug(pack.Name))
	}
	return names
}

func (inv *invocation) completePack(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	doesNotMatch := func(name string) bool { return !strings.HasPrefix(name, slug(typed)) }
	return slices.DeleteFunc(packNames(inv.library().Read()), doesNotMatch), cobra.ShellCompDirectiveDefault
}

// resumePack sets request.Level so that a pack that is not built in starts at the furthest unlocked level, unless the
// player has cleared that one too. It does nothing if the request has a seed, because that asks for exactly one game.
func (inv *invocation) resumePack(request *prefs.GameRequest) {
	if len(request.Pack) == 0 || request.Seed != nil {
		return // Returning first saves level.PackOf from parsing the built-in packs.
	}
	if _, builtIn := level.PackOf(request.Pack); builtIn {
		return
	}
	// The error is ignored, because the screen that opens next reports an unreadable data file.
	progress, _ := store.Query(inv.storeForPlayer(inv.openStore(screenLockTimeout)), func(s store.Snapshot) stars.Progress {
		return stars.ProgressOf(s, request.Pack)
	})
	if len(progress) == 0 {
		return
	}
	if next := progress.Reached(); progress[next].Stars == 0 {
		request.Level = &request.Pack[next]
	}
}

func (inv *invocation) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export NAME FILE",
		Short: "Write a pack as a zip",
		Long: "Write a pack as a zip, which a friend installs with 'snake levels add'.\n" +
			"NAME is whatever --pack takes: a built-in or installed pack, a folder, a zip or a single level.",
		Example:           "  snake levels export mazes mazes.zip",
		ValidArgsFunction: inv.completePack,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 || !levelfiles.IsZip(args[1]) {
				return usagef("levels export takes the NAME of a pack, and a FILE that ends in .zip")
			}
			return inv.exportPack(args[0], args[1])
		},
	}
}

func (inv *invocation) exportPack(name, zipPath string) error {
	pack, err := inv.findPack(name)
	if err != nil {
		return err
	}
	readAsPack := func(path string) error {
		_, _, err := levelfiles.ReadPack(path)
		return err
	}
	if err := checkOutput(zipPath, "a pack", readAsPack); err != nil {
		return err
	}
	return outfile.WriteFile(zipPath, levelfiles.Zip(pack, time.Now()))
}
