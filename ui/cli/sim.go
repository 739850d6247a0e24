package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/autopilot"
	"snake/game/replay"
)

func (inv *invocation) simCommand() *cobra.Command {
	var (
		asJSON, piloted bool
		record          string
	)
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play without a screen, for bots and scripts",
		Long: `Play without a screen, for bots and scripts.

Standard input holds the keys: w a s d move, . moves straight on, + and -
change speed, and q quits. The state is printed at the start and after each
key. Saved settings are not used, and the data file is not touched.`,
		Example: `  echo ddwwa | snake sim --board 8x6 --seed 1
  snake sim --autopilot --board small --json --record game.replay | tail -n 1`,
		Args: noArguments,
	}
	flags := inv.addGameFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print each state as one line of JSON")
	cmd.Flags().BoolVar(&piloted, "autopilot", false, "let the autopilot steer, and read nothing")
	cmd.Flags().StringVar(&record, "record", "", "write the replay to `FILE`")
	complete(cmd, "record", completeFile)

	cmd.RunE = func(*cobra.Command, []string) error {
		config, err := flags.headlessConfig()
		if err != nil {
			return err
		}
		recording, err := replay.Start(config)
		if err != nil {
			return err
		}
		if err := checkRecordPath(record); err != nil {
			return err
		}
		next, show := keysFrom(inv.in, recording), printPicture
		if piloted {
			next = pilotFor(recording)
		}
		if asJSON {
			show = printJSON
		}
		err = simulate(bufio.NewWriter(inv.out), recording.Game(), next, show)
		if record == "" {
			return err
		}
		return errors.Join(err, os.WriteFile(record, recording.Encode(), 0o644))
	}
	return cmd
}

// simulate prints the state, and has next act, until the game or the input ends.
func simulate(out *bufio.Writer, g *game.Game, next func() error, show printer) error {
	for {
		g.NextRound() // a bot has to see the board that its next key acts on
		show(out, g)
		if err := out.Flush(); err != nil || g.Status() != game.Playing {
			return err
		}
		if err := next(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

var simMoves = map[rune]game.Direction{'w': game.Up, 'a': game.Left, 's': game.Down, 'd': game.Right, '.': game.Straight}

// keysFrom returns a func that acts on the next key of in.
func keysFrom(in io.Reader, recording *replay.Recording) func() error {
	const byteOrderMark = '\ufeff' // which PowerShell puts before what it pipes
	keys, position := bufio.NewReader(in), 0
	return func() error {
		for {
			key, _, err := keys.ReadRune()
			if err != nil {
				return err
			}
			position++
			switch d, isMove := simMoves[unicode.ToLower(key)]; {
			case unicode.IsSpace(key) || key == byteOrderMark:
				continue
			case isMove:
				recording.Step(d)
			case key == '+':
				recording.Faster()
			case key == '-':
				recording.Slower()
			case key == 'q' || key == 'Q':
				recording.Quit()
			default:
				return usagef("bad key %q at position %d of the input: use w, a, s, d, ., +, - or q", key, position)
			}
			return nil
		}
	}
}

func pilotFor(recording *replay.Recording) func() error {
	pilot := autopilot.New()
	return func() error {
		fly(pilot, recording.Game(), recording)
		return nil
	}
}

// controls are the inputs of a game, or of its recording.
type controls interface {
	Step(...game.Direction) game.Events
	Quit()
}

// fly makes the pilot's next move, or quits where it gives up.
func fly(pilot *autopilot.Pilot, g *game.Game, c controls) {
	if d, ok := pilot.Steer(g); ok {
		c.Step(d)
	} else {
		c.Quit()
	}
}

// checkRecordPath finds a bad path before the game is played rather than after.
// An older replay may be replaced, but nothing else that a slip has named.
func checkRecordPath(path string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return os.WriteFile(path, nil, 0o644)
	}
	if info.IsDir() || info.Mode().IsRegular() && info.Size() > 0 {
		if _, err := readReplay(path); err != nil {
			return fmt.Errorf("%s exists and is not a replay: give --record another name", path)
		}
	}
	return nil
}
