// Package cli is the command line of snake, built on cobra. docs/cli.md is its manual.
//
// [Run] builds the tree of commands afresh for each call. Each command is made by a method of invocation, in the file
// of its name. A guest is a player who connects to "snake serve" over SSH. A guest's ssh command goes through a smaller
// tree of the same commands; see guest.go.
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

// The exit statuses: success, a failure, and a mistake in the command line.
const (
	exitDone = iota
	exitFailure
	exitUsage
)

// Unless this text is empty, cobra refuses to run when it is started by a double click in Windows Explorer.
func init() { cobra.MousetrapHelpText = "" }

// usageError is a mistake in what was asked, rather than a failure to do it.
type usageError struct{ error }

// usagef returns a usageError with a formatted message.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure whose causes have been printed already. It sets the exit status, and prints nothing more.
var errReported = errors.New("reported")

// invocation is the state of one command line: its streams, and the flags that several commands share.
type invocation struct {
	in       io.Reader
	out, err io.Writer
	// guest is the SSH session that sent the command, or nil if the command was typed on this machine. A guest's
	// command must not open paths that the guest names, or run programs.
	guest *visit
	// data and player are the values of --data and --player.
	data   string
	player string
	// roster holds the bots that the flags have named.
	roster bot.Roster
	// flags holds the settings that flags have given, as text. They override the stored settings for this run.
	flags prefs.Values
	// chosen holds the same values, parsed. All its other fields are zero.
	chosen prefs.Settings
}

// Run carries out a command line, without the program's name, and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	inv := &invocation{in: stdin, out: stdout, err: stderr, flags: prefs.Values{}}
	err := inv.execute(inv.rootCommand(), args)
	closeErr := inv.roster.Close()
	ownerErr := restoreOwner(inv.dataPath())
	return inv.report(inv.saveStack(cmp.Or(err, closeErr, ownerErr)))
}

// report prints an error, if there is one, and returns the exit status for it.
func (inv *invocation) report(err error) int {
	if err == nil {
		return exitDone
	}
	if !errors.Is(err, errReported) {
		inv.warnWithBotStderr(err)
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailure
}

// execute runs a tree of commands on args. It turns a panic into an error.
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

// rootCommand returns the tree of all commands.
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
	flags.StringVar(&inv.data, "data", "", "keep scores, settings and saved games in `FILE` (default $SNAKE_DATA, or snake/snake.db in your data directory)")
	inv.addCompletion(root, "data", completeFile)

	root.AddCommand(inv.playCommand(), inv.continueCommand(), inv.arenaCommand(), inv.raceCommand(), inv.replayCommand(), inv.editCommand())
	for _, cmd := range withDescendants(root) { // A game can be played from each of the commands so far.
		inv.addPlayerFlag(cmd, "play as `NAME`; a new name adds a player (default: whoever played last)")
	}
	root.AddCommand(inv.scoresCommand(), inv.levelsCommand(), inv.importCommand(), inv.serveCommand())
	root.AddCommand(inv.guestsCommand(), inv.standingsCommand(), inv.backupCommand())
	root.AddCommand(inv.watchCommand(), inv.simCommand(), inv.benchCommand(), inv.tournamentCommand(), inv.manCommand())

	addBuiltIns(root)
	addVersion(root)
	return root
}

// makeRoot sets up what the host's and a guest's root command share: it opens the menu, and has the flags for looks
// and language.
func (inv *invocation) makeRoot(root *cobra.Command) {
	root.Args, root.SilenceErrors, root.SilenceUsage = noArguments, true, true
	root.RunE = func(*cobra.Command, []string) error { return inv.runScreen(nav.Welcome{}) }
	root.SetFlagErrorFunc(flagError)
	flags := root.PersistentFlags()
	inv.addSetting(root, flags, prefs.Theme, "use the colours of `THEME`")
	inv.addSetting(root, flags, prefs.Glyphs, "draw the board with the characters of `SET`")
	inv.addSetting(root, flags, prefs.Movement, "whether the snake's `MOTION` glides, or goes cell by cell")
	inv.addSetting(root, flags, prefs.Language, "show the screens in `LANGUAGE`")
	flags.BoolP("help", "h", false, "print the command's help")
}

// addBuiltIns adds cobra's commands help and completion. Left alone, they would answer a bad argument with a page of
// help and status 0.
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

// addVersion adds --version to every command. cobra's own flag is not used, because it needs text/template, whose
// reflection makes the linker keep every method of every type.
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

// version returns the release's tag, or else the version that Go has recorded in the binary.
func version() string {
	if releaseTag != "" {
		return releaseTag
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unknown)"
}

// flagError turns an error from parsing flags into a usage error of one line.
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

// noArguments is a cobra.PositionalArgs that refuses any argument. If the command has subcommands, the error lists
// them.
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

// commandPath is a cobra.PositionalArgs that accepts only the names of a command, as in "snake help levels add".
func commandPath(cmd *cobra.Command, args []string) error {
	found, rest, err := cmd.Root().Find(args)
	if err != nil {
		return usageError{err}
	}
	return noArguments(found, rest)
}
