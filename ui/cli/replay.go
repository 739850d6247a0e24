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
		Long: `Watch a replay, check it, or turn it into a picture.

With --move, print what a bot was sent before that move. Feed that line to your
bot to see why it chose as it did.`,
		Example: `  snake replay game.replay
  snake replay --check game.replay
  snake replay game.replay --gif game.gif
  snake replay game.replay --move 41 --seat 1 | python3 bot.py`,
		ValidArgsFunction: completeFile,
		Args:              oneFile,
	}
	move := addMoveFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := move.check(); err != nil {
			return err
		}
		recording, err := readReplay(args[0])
		switch {
		case err != nil:
			return err
		case move.wanted():
			return move.print(inv.out, recording)
		case !check && gif == "" && png == "":
			return inv.runScreen(nav.Replay{Recording: recording})
		}
		if err := inv.writePictures(recording, gif, png); err != nil || !check {
			return err
		}
		out := bufio.NewWriter(inv.out)
		recording.Game().NextRound() // Between two rounds, "snake sim" also prints the board of the next one.
		printJSON(out, recording.Game())
		return out.Flush()
	}
	cmd.Flags().BoolVar(&check, "check", false, "play it out without a screen, and print its last state as JSON")
	cmd.Flags().StringVar(&gif, "gif", "", "write an animation of at most 30 seconds to `FILE`")
	cmd.Flags().StringVar(&png, "png", "", "write the last position to `FILE`")
	inv.addCompletion(cmd, "gif", completeFile)
	inv.addCompletion(cmd, "png", completeFile)
	return cmd
}

// writePictures writes the replay as a GIF and as a PNG, each only if its path is not empty.
func (inv *invocation) writePictures(recording *replay.Recording, gif, png string) error {
	err := cmp.Or(checkOutput(gif, "a picture", checkIsPicture), checkOutput(png, "a picture", checkIsPicture))
	if err != nil || gif == "" && png == "" {
		return err
	}
	// The error is ignored, because the default theme will do if the data file cannot be read.
	settings, _ := savedSettings(inv.openStore(screenLockTimeout))
	subject := picture.Of(recording, nil, settings.WithStored(inv.flags).Look)
	if gif != "" {
		err = outfile.WriteFile(gif, subject.GIF(progressBar(inv.err, 100)))
	}
	if png != "" && err == nil {
		err = outfile.WriteFile(png, subject.PNG())
	}
	return err
}

// checkIsPicture returns an error unless the file is a picture, which a new picture may replace.
func checkIsPicture(path string) error {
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
		Long:              "Play the same game as a replay, with its rules and seed, while the recorded snake moves along as a ghost.",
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

// oneFile checks that a command has exactly one argument.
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
