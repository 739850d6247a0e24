package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/match"
	"snake/store/outfile"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/remote/state"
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

Keys are read from standard input: w a s d move, . moves straight on, + and -
change the speed, and q quits. The state is printed at the start and after each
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
	inv.addCompletion(cmd, "record", completeFile)

	cmd.RunE = func(*cobra.Command, []string) error {
		config, lineup, err := flags.headless(1)
		if err != nil {
			return err
		}
		if useAutopilot {
			lineup = lineup.WithoutHumans()
		}
		m, err := inv.roster.Start(config, lineup)
		if err != nil {
			return err
		}
		if err := checkOutput(record, "a replay", checkIsReplay); err != nil {
			return err
		}
		next, show := keyPlayer(inv.in, m), printPicture
		if len(lineup.Humans()) == 0 {
			next = func() error {
				m.Step()
				return nil
			}
		}
		if asJSON {
			show = printJSON
		}
		err = cmp.Or(simulate(bufio.NewWriter(inv.out), m, next, show), m.Err)
		for _, seat := range bot.SeatsOf(m) {
			if failure := seat.FirstFailedAnswer(); failure != nil {
				inv.warn(fmt.Errorf("%w (failed answers in all: %d)", failure, seat.Timing().Failed))
			}
		}
		if record == "" {
			return err
		}
		return errors.Join(err, outfile.WriteFile(record, m.Recording.Encode()))
	}
	return cmd
}

// checkIsReplay returns an error unless the file is a replay, which a new replay may replace.
func checkIsReplay(path string) error {
	_, err := readReplay(path)
	return err
}

// simulate prints the state and calls next, until the game or the input ends.
func simulate(out *bufio.Writer, m *match.Match, next func() error, show printer) error {
	for {
		m.NextRound() // A bot has to see the board that its next key acts on.
		show(out, m.Game())
		if err := out.Flush(); err != nil || m.Game().Status() != game.Playing {
			return err
		}
		if err := next(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// keyPlayer returns a function that reads the next key from in and acts on it. The keys steer the first snake.
func keyPlayer(in io.Reader, m *match.Match) func() error {
	keys, position := bufio.NewReader(in), 0
	return func() error {
		for {
			char, _, err := keys.ReadRune()
			if err != nil {
				return err
			}
			position++
			switch key, turn := state.KeyOf(char); key {
			case state.Blank:
				continue
			case state.Move:
				m.Seats[0] = match.FixedTurn(turn)
				m.Step()
			case state.Faster:
				m.Recording.Faster()
			case state.Slower:
				m.Recording.Slower()
			case state.Quit:
				m.Quit()
			case state.NoKey:
				return usagef("bad key %q at position %d of the input: use %s", char, position, state.KeyList)
			}
			return nil
		}
	}
}
