package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/player/prefs"
)

// addPlayer adds --player to a command.
func (inv *invocation) addPlayer(cmd *cobra.Command, usage string) {
	cmd.Flags().Func("player", usage, func(value string) error {
		var parsed prefs.Settings
		err := prefs.Name.Set(&parsed, value)
		inv.player = parsed.Name
		return err
	})
	inv.addCompletion(cmd, "player", func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
		_ = inv.openStore(screenLockTimeout).Read(func(s store.Snapshot) { names = s.Players() }) // A shell has no use for the error.
		for i, name := range names {
			names[i] = plaintext.Name(name)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

// ownData returns the store as the player of this run will find it. It must not be flushed.
func (inv *invocation) ownData(data *store.Store) *store.Store {
	if inv.player != "" {
		data.As(prefs.Defaults(os.Getenv).Name).AddPlayer(inv.player)
	}
	return data.As(inv.player)
}

func (inv *invocation) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Add the scores and progress of another data file",
		Long: "Add the players, scores, replays and progress of another data file to ours.\n" +
			"That file is left as it is, and a second time adds nothing.",
		Example: "  snake import /media/laptop/snake.db",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usagef("name one data file: use 'snake import FILE'")
			}
			return nil
		},
		ValidArgsFunction: completeFile,
		RunE:              func(_ *cobra.Command, args []string) error { return inv.importFile(args[0]) },
	}
}

func (inv *invocation) importFile(path string) error {
	data := inv.openStore(commandLockTimeout)
	defer inv.reportRecoveries(data)
	saved, err := savedSettings(data)
	if err != nil {
		return err
	}
	added, err := data.As(saved.Name).Import(path)
	if errors.Is(err, store.ErrNoBackup) {
		inv.warn(err)
	} else if err != nil {
		return fmt.Errorf("nothing imported: %w", err)
	}
	_, err = fmt.Fprintln(inv.out, describeImport(added))
	return err
}

func describeImport(added store.Imported) string {
	var parts []string
	for _, part := range []struct {
		count int
		noun  string
	}{
		{added.Players, "player"}, {added.Scores, "score"}, {added.Games, "finished game"},
		{added.Unfinished, "unfinished game"}, {added.Progress, "personal record"},
	} {
		if part.count > 0 {
			parts = append(parts, fmt.Sprint(part.count, " ", part.noun, strings.Repeat("s", min(1, part.count-1))))
		}
	}
	if parts == nil {
		return "Nothing new."
	}
	return "Added " + strings.Join(parts, ", ") + "."
}
