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
	"snake/store"
	"snake/ui/internal/match"
	"snake/ui/internal/prefs"
)

func (inv *invocation) simCommand() *cobra.Command {
	var (
		asJSON, useAutopilot bool
		record               string
	)
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play without a screen, for bots and scripts",
		Long: `Play without a screen, for bots and scripts.

Standard input holds the keys: w a s d move, . moves straight on, + and -
change speed, and q quits. The state is printed at the start and after each
key. Saved settings are not used, and the data file is not touched.`,
		Example: `  echo ddwwa | snake sim --board 8x6 --seed 1
  echo ddss | snake sim --mode versus --players human,hard --json
  snake sim --autopilot --board small --json --record game.replay | tail -n 1`,
		Args: noArguments,
	}
	flags := inv.addGameFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print each state as one line of JSON")
	cmd.Flags().BoolVar(&useAutopilot, "autopilot", false, "let the autopilot steer, and read nothing")
	cmd.Flags().StringVar(&record, "record", "", "write the replay to `FILE`")
	addCompletion(cmd, "record", completeFile)

	cmd.RunE = func(*cobra.Command, []string) error {
		config, err := flags.headlessConfig()
		if err != nil {
			return err
		}
		lineup, err := flags.headlessLineup(1)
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
		next, show := keyPlayer(inv.in, recording, match.NewComputers(lineup)), printPicture
		if useAutopilot || len(lineup.Humans()) == 0 {
			next = autopilotPlayer(recording, lineup)
		}
		if asJSON {
			show = printJSON
		}
		err = simulate(bufio.NewWriter(inv.out), recording.Game(), next, show)
		if record == "" {
			return err
		}
		return errors.Join(err, store.WriteFile(record, recording.Encode()))
	}
	return cmd
}

// simulate prints the state and calls next, until the game or the input ends.
func simulate(out *bufio.Writer, g *game.Game, next func() error, show printer) error {
	for {
		g.NextRound() // A bot has to see the board that its next key acts on.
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

// keyPlayer returns a func that acts on the next key of in, which steers the first snake.
func keyPlayer(in io.Reader, recording *replay.Recording, computers match.Computers) func() error {
	const byteOrderMark = '\ufeff' // PowerShell puts one before what it pipes.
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
				turns := computers.Turns(recording.Game())
				turns[0] = d
				match.Move(recording.Game(), recording, turns)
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

func autopilotPlayer(recording *replay.Recording, lineup prefs.Lineup) func() error {
	step := computerMoves(recording.Game(), recording, lineup)
	return func() error {
		step()
		return nil
	}
}

// computerMoves returns a func that makes the next move of a game in which the
// computer steers every snake. It quits if the autopilot has no move.
func computerMoves(g *game.Game, in match.Input, lineup prefs.Lineup) func() {
	if lineup.Count > 1 {
		computers := match.NewComputers(lineup.Unattended())
		return func() { match.Move(g, in, computers.Turns(g)) }
	}
	pilot := autopilot.New()
	return func() {
		if d, ok := pilot.Steer(g); ok {
			in.Step(d)
		} else {
			in.Quit()
		}
	}
}

// checkRecordPath finds a bad path before the game is played rather than after.
// An older replay may be replaced, but no other file that was named by mistake.
func checkRecordPath(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && (info.IsDir() || info.Mode().IsRegular() && info.Size() > 0) {
		if _, err := readReplay(path); err != nil {
			return fmt.Errorf("%s exists and is not a replay: give --record another name", path)
		}
	}
	return store.CheckWritable(path)
}
