package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"snake/game/replay"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/remote/state"
)

// moveFlags are the flags with which 'snake replay' prints what a bot was sent before one move.
type moveFlags struct {
	cmd         *cobra.Command
	move, seat  int
	battlesnake bool
	timeout     time.Duration
}

func addMoveFlags(cmd *cobra.Command) *moveFlags {
	m, flags := &moveFlags{cmd: cmd}, cmd.Flags()
	flags.Func("move", "print the JSON that a program was sent before move `N`, counted from 0", indexParser("move", &m.move))
	flags.Func("seat", "with --move, the bot's seat `S`, counted from 0 (default 0)", indexParser("seat", &m.seat))
	flags.BoolVar(&m.battlesnake, "battlesnake", false, "with --move, print the request that a Battlesnake was sent")
	addBotTimeout(cmd, &m.timeout, "with --battlesnake, the `TIME` that the request allows")
	return m
}

// indexParser returns a function that reads a flag's number, which counts from 0.
func indexParser(name string, index *int) func(string) error {
	return func(value string) (err error) {
		*index, err = strconv.Atoi(value)
		if err != nil || *index < 0 {
			return fmt.Errorf("bad %s %q: use a whole number from 0", name, value)
		}
		return nil
	}
}

// wanted reports whether a move is to be printed.
func (m *moveFlags) wanted() bool { return m.cmd.Flags().Changed("move") }

// check refuses flags that need --move without it, and those that do not go with it.
func (m *moveFlags) check() error {
	given := m.cmd.Flags().Changed
	for _, flag := range []string{"seat", "battlesnake", "bot-timeout"} {
		if given(flag) && !m.wanted() {
			return usagef("--%s needs --move", flag)
		}
	}
	for _, flag := range []string{"check", "gif", "png"} {
		if given(flag) && m.wanted() {
			return usagef("use --move or --%s, not both", flag)
		}
	}
	return nil
}

// print writes one line of JSON. The move after the last one gives the final position.
func (m *moveFlags) print(out io.Writer, recording *replay.Recording) error {
	if moves := recording.Game().Moves(); m.move > moves {
		return usagef("this replay has no move %d: use 0 to %d", m.move, moves)
	}
	if seats := len(recording.Game().Snakes()); m.seat >= seats {
		return usagef("this replay has no seat %d: seats count from 0, and its last is %d", m.seat, seats-1)
	}
	if m.battlesnake {
		_, err := fmt.Fprintf(out, "%s\n", bot.RequestAt(recording, m.move, m.seat, m.timeout))
		return err
	}
	player := recording.Player()
	player.Seek(m.move)
	player.Game().NextRound() // A bot is shown the board that its move acts on.
	return json.NewEncoder(out).Encode(state.Of(player.Game(), m.seat))
}
