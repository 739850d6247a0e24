//go:build unix

package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/interp"

	"snake/ui/internal/player/prefs"
	"snake/ui/internal/term/tty"
)

// guideReader stands for someone who pastes the commands of a guide into a shell.
type guideReader struct {
	t           *testing.T
	home        string
	ran, parsed atomic.Int32 // These count the commands of snake.

	mu         sync.Mutex // mu guards complaints, since the commands of a pipeline run at once.
	complaints []error
}

func newGuideReader(t *testing.T) *guideReader { return &guideReader{t: t, home: t.TempDir()} }

func (r *guideReader) complain(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.complaints = append(r.complaints, err)
}

// fileTools are the programs besides snake that are really run. All others are passed
// over, so that the test installs nothing, starts no service and connects to nothing.
var fileTools = []string{"cat", "chmod", "cp", "head", "ls", "mkdir", "mv", "tail", "tee"}

// command deals with one command of a guide.
func (r *guideReader) command(ctx context.Context, run interp.ExecHandlerFunc, args []string) error {
	switch program := args[0]; {
	case program == "snake":
		r.runSnake(ctx, args[1:])
	case program == "ssh":
		r.parse(args, guestArguments(args[1:]), true)
	case program == "sudo" || program == "nohup":
		r.parseWrapped(args)
	case len(args) > 2 && slices.Equal(args[:3], []string{"go", "run", "."}):
		r.runSnake(ctx, args[3:])
	case slices.Contains(fileTools, program) && !slices.ContainsFunc(args, r.isOutside):
		return run(ctx, args)
	}
	return nil
}

// parseWrapped parses a command of snake that sudo or nohup would run.
func (r *guideReader) parseWrapped(args []string) {
	for i := 1; i < len(args); i++ {
		switch {
		case args[i] == "-u":
			i++ // The user may be called snake too.
		case filepath.Base(args[i]) == "snake":
			r.parse(args, args[i+1:], false)
			return
		case !strings.HasPrefix(args[i], "-") && !strings.Contains(args[i], "=") && args[i] != "env":
			return // The command is another program.
		}
	}
}

// guestArguments returns what follows the host in the arguments of ssh.
func guestArguments(args []string) []string {
	const flagsWithValues = "FJLRilop"
	for len(args) > 0 && strings.HasPrefix(args[0], "-") {
		if strings.ContainsAny(args[0][len(args[0])-1:], flagsWithValues) {
			args = args[1:]
		}
		args = args[1:]
	}
	if len(args) == 0 {
		return nil
	}
	return strings.Fields(strings.Join(args[1:], " "))
}

// parse gives arguments to the real command line of the host or of a guest, but stops
// before the command does anything. It returns the command, or nil after a complaint.
func (r *guideReader) parse(shown, args []string, asGuest bool) *cobra.Command {
	r.parsed.Add(1)
	inv := &invocation{in: strings.NewReader(""), out: io.Discard, err: io.Discard, flags: prefs.Values{}}
	root := inv.rootCommand
	if asGuest {
		inv.guest, root = &visit{}, inv.guestCommand
	}
	commands := root()
	for _, cmd := range withDescendants(commands) {
		cmd.RunE = func(*cobra.Command, []string) error { return nil }
	}
	if err := inv.execute(commands, args); err != nil {
		r.complain(fmt.Errorf("%s: %w", strings.Join(shown, " "), err))
		return nil
	}
	cmd, _, _ := commands.Find(args)
	return cmd
}

// runSnake runs the real program, unless it would listen, connect or leave the home folder.
// A command with a screen runs until it asks for a terminal, by when it has checked its flags and files.
func (r *guideReader) runSnake(ctx context.Context, args []string) {
	shown := append([]string{"snake"}, args...)
	cmd := r.parse(shown, args, false)
	if cmd == nil || cmd.Name() == "serve" || slices.ContainsFunc(args, r.isOutside) {
		return
	}
	if cmd.Flags().Lookup("games") != nil {
		args = append(slices.Clone(args), "--games", "1") // More would only take longer.
	}
	r.parsed.Add(-1)
	r.ran.Add(1)

	shell := interp.HandlerCtx(ctx)
	var output, messages bytes.Buffer
	process := exec.CommandContext(ctx, "snake", args...)
	process.Dir, process.Stdin, process.Stdout, process.Stderr = shell.Dir, shell.Stdin, &output, &messages
	for name, variable := range shell.Env.Each {
		if variable.Exported {
			process.Env = append(process.Env, name+"="+variable.String())
		}
	}
	if err := process.Run(); err != nil && !needsEarlierPlay.Match(messages.Bytes()) {
		r.complain(fmt.Errorf("%s: %w: %s", strings.Join(shown, " "), err, &messages))
	}
	_, _ = output.WriteTo(shell.Stdout) // The next command of a pipeline may have been passed over.
}

// needsEarlierPlay matches the failures that come from there being no terminal and no earlier game.
var needsEarlierPlay = regexp.MustCompile(tty.ErrNoTerminal.Error() + "|no unfinished game")

// isOutside reports whether an argument names an address, or a file outside the home folder.
func (r *guideReader) isOutside(arg string) bool {
	if _, value, isFlag := strings.Cut(arg, "="); isFlag && r.isOutside(value) {
		return true
	}
	return strings.Contains(arg, "://") || strings.Contains(arg, "..") || filepath.IsAbs(arg) && !strings.HasPrefix(arg, r.home)
}
