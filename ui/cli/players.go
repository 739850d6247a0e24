package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snake/game/plaintext"
	"snake/store"
)

// addPlayerFlag adds --player to a command.
func (inv *invocation) addPlayerFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().Func("player", usage, func(value string) error {
		inv.player = plaintext.Name(value)
		if inv.player == "" {
			return fmt.Errorf("bad name %q: use at least one visible character", value)
		}
		return nil
	})
	inv.addCompletion(cmd, "player", func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
		// The error is ignored, because shell completion cannot show it.
		players, _ := store.Query(inv.openStore(screenLockTimeout), store.Snapshot.Players)
		for _, p := range players {
			names = append(names, plaintext.Name(p.Name))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

// storeForPlayer returns the store of the player named by --player, or data itself without that flag. If there is no such
// player, it queues the change that adds one.
func (inv *invocation) storeForPlayer(data *store.Store) *store.Store {
	if inv.player == "" {
		return data
	}
	return data.As(data.FindOrAddPlayer(inv.player).ID)
}

// importCommand returns "snake import".
func (inv *invocation) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Add the scores and progress of another data file",
		Long: "Add the players, scores, replays and progress of another data file to yours.\n" +
			"The other file is not changed, and importing it again adds nothing twice.",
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

// importFile imports a data file, and prints what was new.
func (inv *invocation) importFile(path string) error {
	data := inv.openStore(commandLockTimeout)
	defer inv.reportRecoveries(data)
	if _, err := savedSettings(data); err != nil {
		return err // Our own file cannot be read, so nothing could be added to it.
	}
	added, err := data.Import(path)
	if errors.Is(err, store.ErrNoBackup) {
		inv.warn(err)
	} else if err != nil {
		return fmt.Errorf("nothing imported: %w", err)
	}
	_, err = fmt.Fprintln(inv.out, describeImport(added))
	return err
}

// describeImport sums an import up in one sentence.
func describeImport(added store.Imported) string {
	var parts []string
	for _, part := range []struct {
		count int
		noun  string
	}{
		{added.Players, "player"}, {added.Scores, "score"}, {added.Games, "finished game"},
		{added.Unfinished, "unfinished game"}, {added.Progress, "personal record"},
	} {
		if part.count == 1 {
			parts = append(parts, "1 "+part.noun)
		} else if part.count > 1 {
			parts = append(parts, fmt.Sprint(part.count, " ", part.noun, "s"))
		}
	}
	if parts == nil {
		return "Nothing new."
	}
	return "Added " + strings.Join(parts, ", ") + "."
}
