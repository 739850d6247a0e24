package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"snake/store"
	"snake/ui/internal/app"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/term/tty"
)

// runScreen runs the full-screen program, starting on the given screen.
func (inv *invocation) runScreen(opening nav.Route) error {
	if inv.guest != nil { // The command came over SSH.
		return inv.runGuestScreen(opening)
	}
	terminal, err := tty.Open(inv.in, inv.out)
	if err != nil {
		return fmt.Errorf("%w: to play without one, use 'snake sim'", err)
	}
	o, err := inv.options(terminal, prefs.Defaults(os.Getenv))
	if err != nil {
		return err
	}
	host := inv.newHost(o.Store, slog.New(slog.DiscardHandler))
	o.Start = inv.roster.Start
	o.Exports, o.Lobby, o.Host = inv.besideData("replays"), host.lobby, &menuHost{host: host, terminal: terminal}
	// A message passes through several goroutines in turn. Waking a second thread for them would cost more than their
	// work does. This line and the next statement apply a setting now, and restore the old value on return.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	// Little stays alive between frames, so collecting twice as often is cheap, and saves 2 MiB.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	err = app.Run(o, opening)
	return errors.Join(err, host.close())
}

// options returns the options that local and guest sessions share. The flags override the saved settings.
func (inv *invocation) options(terminal *tty.Terminal, defaults prefs.Settings) (app.Options, error) {
	data := inv.storeForPlayer(inv.openStore(screenLockTimeout))
	var saved prefs.Values
	var player store.Player
	err := data.Read(func(s store.Snapshot) { saved, player = s.Settings(), s.Player() })
	if isUnusable(err) { // After any other error the game runs, and says that it cannot save.
		return app.Options{}, err
	}
	o := app.Options{
		Terminal: terminal,
		Store:    data,
		Library:  inv.library(),
		Settings: defaults.WithStored(saved),
		Defaults: defaults,
		Stored:   saved,
		Messages: inv.err,
	}
	if err == nil || inv.player != "" { // Otherwise the first successful read of the file decides who plays.
		o.Player = player
	}
	err = o.Settings.Apply(inv.flags)
	return o, err
}

// gameCommand returns a command that opens the screen on the game that its flags describe.
func (inv *invocation) gameCommand(cmd *cobra.Command, opening func(prefs.GameRequest) nav.Route) (*cobra.Command, *gameFlags) {
	flags := inv.addGameFlags(cmd)
	cmd.Args = noArguments
	cmd.RunE = func(*cobra.Command, []string) error {
		request, err := flags.request()
		if err != nil {
			return err
		}
		return inv.runScreen(opening(request))
	}
	return cmd, flags
}

func (inv *invocation) playCommand() *cobra.Command {
	cmd, _ := inv.newPlayCommand()
	return cmd
}

// newPlayCommand returns "snake play" and its flags, which tests inspect.
func (inv *invocation) newPlayCommand() (*cobra.Command, *gameFlags) {
	cmd, flags := inv.gameCommand(&cobra.Command{
		Use:   "play",
		Short: "Go straight to a game",
		Long:  "Go straight to a game. Flags override the saved settings for this run only.",
		Example: `  snake play --board large --edges wrap --food 3
  snake play --mode versus --opponent hard
  snake play --mode versus --players human,human,hard,easy --rounds 2
  snake play --twist keys,fog
  snake play --mode campaign --pack twists
  snake play --level Windmill --seed 7`,
	}, func(request prefs.GameRequest) nav.Route {
		inv.resumePack(&request)
		return nav.Play{Request: request}
	})
	inv.addSetting(cmd, cmd.Flags(), prefs.Rival, "the `OPPONENT` in versus")
	return cmd, flags
}

func (inv *invocation) watchCommand() *cobra.Command {
	cmd, _ := inv.gameCommand(&cobra.Command{
		Use:   "watch",
		Short: "Watch the autopilot or a bot play",
		Long: `Watch the autopilot or a bot play. Space pauses, the left and right arrows go
back and forth by one move, and + and - change the pace.

What a bot prints on stderr, or shouts, is shown beside the board with its move.`,
		Example: `  snake watch --board small
  snake watch --mode versus --players hard,hard,normal,easy
  snake watch --bot 'python3 bot.py'`,
	}, func(request prefs.GameRequest) nav.Route {
		inv.roster.KeepNotes = true
		return nav.Watch{Request: request}
	})
	return cmd
}

func (inv *invocation) continueCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "continue",
		Short:   "Go on with the newest unfinished game",
		Example: "  snake continue",
		Args:    noArguments,
		RunE: func(*cobra.Command, []string) error {
			data := inv.openStore(commandLockTimeout)
			opening, err := app.Newest(inv.storeForPlayer(data))
			inv.reportRecoveries(data)
			if err != nil {
				return err
			}
			return inv.runScreen(opening)
		},
	}
}
