package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/store"
	"snake/ui"
	"snake/ui/internal/data"
	"snake/ui/internal/draft"
	"snake/ui/internal/nav"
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
				return inv.runScreen(ui.Edit(nav.Edit{Newest: true}))
			}
			route, err := inv.editing(args[0])
			if err != nil {
				return err
			}
			return inv.runScreen(ui.Edit(route))
		},
	}
}

// editing finds the level that an argument means, as --level does, or else starts one.
func (inv *invocation) editing(name string) (nav.Edit, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		l, err := store.ReadLevel(name)
		if err != nil {
			return nav.Edit{}, err
		}
		// Nibbles could not read what the editor writes, and a pipe is nothing to save to.
		if strings.EqualFold(filepath.Ext(name), ".gnl") || !info.Mode().IsRegular() {
			return editNew(l), nil
		}
		return editFile(l, name, true)
	}
	l, err := inv.findLevel(name)
	if err == nil {
		if file, installed := inv.shelf().Find(l.Name); installed && file.ID() == l.ID() {
			return editFile(file.Level, file.Path, false)
		}
		l.Name = data.FreeName(l.Name, inv.knownLevels())
		return editNew(l), nil
	}
	l = draft.Empty(game.DefaultConfig().Size)
	if base, extension := filepath.Base(name), filepath.Ext(name); base != name && name != "" || extension != "" && !strings.Contains(extension, " ") {
		l.Name = data.CleanLevelName(strings.TrimSuffix(base, extension))
		if err := store.CheckWritable(name); err != nil {
			return nav.Edit{}, err
		}
		return editFile(l, name, true)
	}
	l.Name = data.CleanLevelName(name)
	return editNew(l), nil
}

// editNew names the draft after the level, so that the same command leads back to it.
func editNew(l game.Level) nav.Edit {
	return nav.Edit{Level: &l, Draft: "name/" + strings.ToLower(l.Name)}
}

func editFile(l game.Level, path string, named bool) (nav.Edit, error) {
	path, err := filepath.Abs(path) // The draft may be taken up from another folder.
	return nav.Edit{Level: &l, Path: path, Fixed: named, Draft: data.DraftOf(path)}, err
}
