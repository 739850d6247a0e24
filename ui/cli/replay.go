package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"snake/game/replay"
	"snake/store/outfile"
	"snake/ui/internal/nav"
	"snake/ui/internal/view/picture"
)

func (inv *invocation) replayCommand() *cobra.Command {
	var check bool
	var gif, png string
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch, check or draw a replay",
		Example: `  snake replay game.replay
  snake replay --check game.replay
  snake replay game.replay --gif game.gif`,
		ValidArgsFunction: completeFile,
		Args:              oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			recording, err := readReplay(args[0])
			if err != nil {
				return err
			}
			if !check && gif+png == "" {
				return inv.runScreen(nav.Replay{Recording: recording})
			}
			if err := inv.writePictures(recording, gif, png); err != nil || !check {
				return err
			}
			out := bufio.NewWriter(inv.out)
			recording.Game().NextRound()
			printJSON(out, recording.Game())
			return out.Flush()
		},
	}
	cmd.Flags().BoolVar(&check, "check", false, "play it out without a screen, and print its last state as JSON")
	cmd.Flags().StringVar(&gif, "gif", "", "write an animation of at most 30 seconds to `FILE`")
	cmd.Flags().StringVar(&png, "png", "", "write the last position to `FILE`")
	inv.addCompletion(cmd, "gif", completeFile)
	inv.addCompletion(cmd, "png", completeFile)
	return cmd
}

// writePictures writes those that have a path.
func (inv *invocation) writePictures(recording *replay.Recording, gif, png string) error {
	err := cmp.Or(checkOutput(gif, "a picture", readPicture), checkOutput(png, "a picture", readPicture))
	if err != nil || gif+png == "" {
		return err
	}
	settings, _ := savedSettings(inv.openStore(screenLockTimeout)) // The default theme will do.
	subject := picture.Of(recording, nil, settings.WithStored(inv.flags).Look)
	if gif != "" {
		err = outfile.WriteFile(gif, subject.GIF(progressBar(inv.err, 100)))
	}
	if png != "" && err == nil {
		err = outfile.WriteFile(png, subject.PNG())
	}
	return err
}

func readPicture(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, _, err = image.DecodeConfig(file)
	return err
}

func (inv *invocation) raceCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "race FILE",
		Short:             "Play against a replay's ghost",
		Long:              "Play a replay's game, on its rules and seed, against its ghost.",
		Example:           "  snake race game.replay",
		ValidArgsFunction: completeFile,
		Args:              oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			recording, err := readReplay(args[0])
			if err != nil {
				return err
			}
			if !recording.CanBeRaced() {
				return fmt.Errorf("only a match by rules %s can be raced, and this replay has one snake", recording.Game().Rules())
			}
			return inv.runScreen(nav.Race{Ghost: recording})
		},
	}
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usagef("%s takes one FILE, not %d", cmd.Name(), len(args))
	}
	return nil
}

func readReplay(path string) (*replay.Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	recording, err := replay.Read(file)
	if err != nil && !errors.As(err, new(*fs.PathError)) { // A PathError already names the file.
		err = fmt.Errorf("%s: %w", path, err)
	}
	return recording, err
}
