// Package cli is the command line of snake. docs/cli.md is its manual.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"snake/game/plaintext"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/term/panics"
)

// These are the exit statuses.
const (
	exitDone = iota
	exitFailure
	exitUsage
)

// With this text set, cobra would refuse to start from a double click in Explorer.
func init() { cobra.MousetrapHelpText = "" }

// usageError is a mistake in what was asked, rather than a failure to do it.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure whose causes have been printed already.
var errReported = errors.New("reported")

// invocation is what all commands share: the streams, and the global flags.
type invocation struct {
	in       io.Reader
	out, err io.Writer
	guest    *visit // It is nil unless the command is a guest's.
	data     string
	player   string
	roster   bot.Roster
	flags    prefs.Values   // These override the saved settings.
	chosen   prefs.Settings // It holds the same values, parsed, and no others.
}

// Run carries out a command line, without the program's name, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	inv := &invocation{in: stdin, out: stdout, err: stderr, flags: prefs.Values{}}
	err := inv.execute(inv.rootCommand(), args)
	return inv.report(inv.saveStack(cmp.Or(err, inv.roster.Close(), restoreOwner(inv.dataPath()))))
}

// report prints an error, and returns its exit status.
func (inv *invocation) report(err error) int {
	if err == nil {
		return exitDone
	}
	if !errors.Is(err, errReported) {
		inv.warnOfBot(err)
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailure
}

func (inv *invocation) execute(root *cobra.Command, args []string) (err error) {
	defer panics.Recover(func(panicked error) { err = panicked })
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetIn(inv.in)
	root.SetOut(inv.out)
	root.SetErr(inv.err)
	err = root.Execute()
	if errors.Is(err, errVersion) {
		_, err = fmt.Fprintln(inv.out, "snake", version())
	}
	return err
}

// warn prints an error as one line, even if a file name in it holds a line break.
func (inv *invocation) warn(err error) {
	fmt.Fprintln(inv.err, "snake:", plaintext.Clean(strings.ReplaceAll(err.Error(), "\n", "; ")))
}

func (inv *invocation) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "snake",
		Short: "Snake for the terminal",
		Long:  "Snake for the terminal, with modes, levels, high scores and replays.\nWithout a command it opens the menu.",
		Example: `  snake                           open the menu
  snake play --speed 8            go straight to a fast game
  snake scores                    print the high scores
  echo ddwwa | snake sim --json   play without a screen`,
	}
	inv.makeRoot(root)
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)

	flags := root.PersistentFlags()
	flags.StringVar(&inv.data, "data", "", "the data `FILE` (default $SNAKE_DATA, or snake/snake.db in your data directory)")
	inv.addCompletion(root, "data", completeFile)

	root.AddCommand(inv.playCommand(), inv.continueCommand(), inv.raceCommand(), inv.replayCommand(), inv.editCommand())
	for _, cmd := range withDescendants(root) { // A game can be played from each of the commands so far.
		inv.addPlayer(cmd, "play as `NAME`, who is added if need be (default who played last)")
	}
	root.AddCommand(inv.scoresCommand(), inv.levelsCommand(), inv.importCommand(), inv.serveCommand())
	root.AddCommand(inv.guestsCommand())
	root.AddCommand(inv.watchCommand(), inv.simCommand(), inv.benchCommand(), inv.manCommand())

	addBuiltIns(root)
	addVersion(root)
	return root
}

// makeRoot gives a command what the host's and a guest's root share.
func (inv *invocation) makeRoot(root *cobra.Command) {
	root.Args, root.SilenceErrors, root.SilenceUsage = noArguments, true, true
	root.RunE = func(*cobra.Command, []string) error { return inv.runScreen(nav.Welcome{}) }
	root.SetFlagErrorFunc(flagError)
	flags := root.PersistentFlags()
	inv.addSetting(root, flags, prefs.Theme, "the `THEME`")
	inv.addSetting(root, flags, prefs.Glyphs, "the `GLYPHS` to draw with")
	inv.addSetting(root, flags, prefs.Movement, "the snake's `MOTION`")
	inv.addSetting(root, flags, prefs.Language, "the `LANGUAGE` of the screens")
	flags.BoolP("help", "h", false, "print the command's help")
}

// addBuiltIns adds cobra's own commands. By default they answer a bad
// argument with a page of help and status 0.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = commandPath
		case "completion":
			cmd.Short = "Print a shell's completion script"
			cmd.Long = "Print the completion script for bash, zsh, fish or powershell.\nThe help of each says how to install it."
			cmd.Example = "  source <(snake completion bash)"
			cmd.Args, cmd.RunE = noArguments, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
			for _, shell := range cmd.Commands() {
				shell.Args = noArguments
			}
		}
	}
}

// withDescendants lists a command and all those below it, parents first.
func withDescendants(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		all = append(all, withDescendants(sub)...)
	}
	return all
}

// errVersion stops a command for --version, before its arguments are checked.
var errVersion = errors.New("version")

// addVersion replaces cobra's own flag. That takes a template, with which the linker would keep every method of every type.
func addVersion(root *cobra.Command) {
	wanted := root.PersistentFlags().BoolP("version", "v", false, "print the version")
	stop := func(*cobra.Command, []string) error {
		if *wanted {
			return errVersion
		}
		return nil
	}
	for _, cmd := range withDescendants(root) {
		if cmd.Args == nil {
			cmd.Args = cobra.ArbitraryArgs
		}
		cmd.Args = cobra.MatchAll(stop, cmd.Args)
	}
}

// releaseTag is set by .ci/release. Go would ignore a tag from v2 on, as the module's path has no such suffix.
var releaseTag string

func version() string {
	if releaseTag != "" {
		return releaseTag
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unknown)"
}

func flagError(cmd *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	switch {
	case !ok:
		return usagef("%w: see '%s --help'", err, cmd.CommandPath())
	case invalid.GetFlag().Value.Type() == "bool":
		return usagef("bad value %q: use --%s without one", invalid.GetValue(), invalid.GetFlag().Name)
	default:
		return usageError{invalid.Unwrap()} // Our own error already names the flag and the value.
	}
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var known []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			known = append(known, sub.Name())
		}
	}
	if known == nil {
		return usagef("unexpected argument %q: '%s' takes only flags", args[0], cmd.CommandPath())
	}
	return usagef("unknown command %q: use %s", args[0], plaintext.OneOf(known))
}

func commandPath(cmd *cobra.Command, args []string) error {
	found, rest, err := cmd.Root().Find(args)
	if err != nil {
		return usageError{err}
	}
	return noArguments(found, rest)
}
