package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/nav"
)

func (inv *invocation) editCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "edit [NAME|FILE]",
		Short: "Draw a level",
		Long: "Draw a level, with the mouse or the keys.\n\n" +
			"Without an argument, the editor goes on with your last unsaved draft, or starts on an empty board.\n" +
			"The NAME of an installed level opens that level, and the name of a pack's level opens a copy.\n" +
			"A FILE is saved in place. A name or a file that does not exist yet starts a new level.",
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
			route, err := inv.editRoute(args[0])
			if err != nil {
				return err
			}
			return inv.runScreen(route)
		},
	}
}

// editRoute finds the level that an argument means, as --level does, or else starts a new one.
func (inv *invocation) editRoute(argument string) (nav.Edit, error) {
	if info, err := os.Stat(argument); err == nil && !info.IsDir() {
		return inv.editExistingFile(argument, info)
	}
	if l, err := inv.findLevel(argument); err == nil {
		installed := inv.library().Read()
		for _, file := range installed.Files {
			if level.Equal(file.Level, l) {
				return nav.Edit{Level: &l, Path: file.Path}, nil
			}
		}
		l.Name = levelfiles.FreeName(l.Name, installed.AllLevels()) // A level of a pack opens as a copy.
		return nav.Edit{Level: &l}, nil
	}

	l := draft.Empty(game.DefaultConfig().Size)
	if !looksLikePath(argument) {
		l.Name = levelfiles.CleanName(argument)
		return nav.Edit{Level: &l}, nil
	}
	if err := outfile.CheckWritable(argument); err != nil {
		return nav.Edit{}, err
	}
	l.Name = levelfiles.CleanName(strings.TrimSuffix(filepath.Base(argument), filepath.Ext(argument)))
	return editFile(l, argument)
}

// looksLikePath reports whether an argument is a path, such as "maze.level" or "levels/maze", and not a level's name,
// such as "St. John's".
func looksLikePath(argument string) bool {
	hasFolder := argument != "" && filepath.Base(argument) != argument
	extension := filepath.Ext(argument)
	return hasFolder || extension != "" && !strings.Contains(extension, " ")
}

func (inv *invocation) editExistingFile(path string, info os.FileInfo) (nav.Edit, error) {
	l, err := inv.findLevel(path)
	if err != nil {
		return nav.Edit{}, err
	}
	// GNOME Nibbles could not read a .gnl file that the editor has rewritten, and a pipe cannot be saved to. These open
	// without a path, so that saving installs the level in the library.
	if strings.EqualFold(filepath.Ext(path), ".gnl") || !info.Mode().IsRegular() {
		return nav.Edit{Level: &l}, nil
	}
	return editFile(l, path)
}

// editFile returns the route to an editor that saves the level to path.
func editFile(l game.Level, path string) (nav.Edit, error) {
	// The path is stored with unsaved edits, which may be resumed from another working directory.
	path, err := filepath.Abs(path)
	return nav.Edit{Level: &l, Path: path}, err
}
