package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level/draft"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
)

func (inv *invocation) editCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "edit [NAME|FILE]",
		Short: "Draw a level",
		Long: "Draw a level, with the mouse or the keys. Without an argument, go on with the last unsaved draft,\n" +
			"or start on an empty board. A built-in level opens as a copy, and an unknown name or file starts a new level.",
		Example: `  snake edit
  snake edit Windmill
  snake edit maze.level`,
		ValidArgsFunction: inv.completeLevel,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usagef("edit takes one NAME or FILE: put quotes around a name with spaces")
			}
			if len(args) == 0 {
				return inv.runScreen(nav.Edit{Newest: true})
			}
			route, err := inv.editing(args[0])
			if err != nil {
				return err
			}
			return inv.runScreen(route)
		},
	}
}

// editing finds the level that an argument means, as --level does, or else starts one.
func (inv *invocation) editing(name string) (nav.Edit, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		l, err := levelfiles.ReadLevel(name)
		if err != nil {
			return nav.Edit{}, err
		}
		// Nibbles could not read what the editor writes, and a pipe is nothing to save to.
		if strings.EqualFold(filepath.Ext(name), ".gnl") || !info.Mode().IsRegular() {
			return nav.Edit{Level: &l}, nil
		}
		return inv.editFile(l, name)
	}
	l, err := inv.findLevel(name)
	if err == nil {
		if file, installed := inv.shelf().Find(l.Name); !installed || prefs.Digest(file.Level) != prefs.Digest(l) {
			l.Name = data.FreeName(l.Name, inv.knownLevels())
		}
		return nav.Edit{Level: &l}, nil
	}
	l = draft.Empty(game.DefaultConfig().Size)
	if base, extension := filepath.Base(name), filepath.Ext(name); base != name && name != "" || extension != "" && !strings.Contains(extension, " ") {
		l.Name = data.CleanLevelName(strings.TrimSuffix(base, extension))
		if err := outfile.CheckWritable(name); err != nil {
			return nav.Edit{}, err
		}
		return inv.editFile(l, name)
	}
	l.Name = data.CleanLevelName(name)
	return nav.Edit{Level: &l}, nil
}

// editFile saves to a file, unless that is an installed level's.
func (inv *invocation) editFile(l game.Level, path string) (nav.Edit, error) {
	if files := (data.Files{Library: inv.shelf()}); files.OnShelf(path) {
		return nav.Edit{Level: &l}, nil
	}
	path, err := filepath.Abs(path) // The draft may be taken up from another folder.
	return nav.Edit{Level: &l, Path: path}, err
}
