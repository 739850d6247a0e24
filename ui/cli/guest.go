package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snake/game"
	"snake/game/plaintext"
	"snake/ui/internal/app"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/remote/server"
	"snake/ui/internal/term/panics"
	"snake/ui/internal/term/tty"
)

// guestMaxSide limits the width and height of a guest's open boards, which also limits the CPU time that their
// autopilot takes for a move.
const guestMaxSide = 80

// visit is the SSH session of a guest, a player who has connected to this server, with the lobby that they have joined.
type visit struct {
	*server.Guest
	lobby *room.Lobby
	host  *host // host provides the ssh command that reaches this server, and its key's fingerprint.
}

// onlyWatches reports whether a guest's command is that of the big screen.
func onlyWatches(args []string) bool {
	const command = "watch"
	if !slices.Contains(args, command) {
		return false
	}
	// cobra has to find the command, because flags may come before it, and "watch" may also be the name of a room.
	found, _, err := (&invocation{guest: &visit{}, flags: prefs.Values{}}).guestCommand().Find(args)
	return err == nil && found.Name() == command
}

// handle carries out a guest's command line.
func (h *host) handle(g *server.Guest) int {
	inv := &invocation{in: strings.NewReader(""), out: g.Out, err: g.Err, guest: &visit{g, h.lobby, h}, data: h.inv.dataPath(), flags: prefs.Values{}}
	inv.chosen.MaxSide = guestMaxSide
	// cobra adds this hidden command to any root, and it writes to the process's own streams.
	if slices.ContainsFunc(g.Args, func(arg string) bool { return strings.HasPrefix(arg, cobra.ShellCompRequestCmd) }) {
		return inv.report(usagef("a guest has no completion"))
	}
	err := inv.execute(inv.guestCommand(), g.Args)
	if panicked, ok := errors.AsType[*panics.Error](err); ok {
		h.fail(panicked)
		err = errors.New("internal error") // Its cause may name a file.
	}
	return inv.report(err)
}

// guestCommand returns the tree of the commands that a guest may run.
func (inv *invocation) guestCommand() *cobra.Command {
	root := &cobra.Command{Use: "snake", Short: "Snake, as a guest. Without a command it opens the menu."}
	inv.makeRoot(root)
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(inv.playCommand(), inv.continueCommand(), inv.guestArenaCommand(), inv.roomCommand(), inv.bigScreenCommand())
	root.AddCommand(inv.scoresCommand(), inv.standingsCommand())
	spellForGuest(root)
	// These flags exist only to give a clearer error than "unknown flag".
	for _, name := range []string{"data", "player", "bot", "record"} {
		root.PersistentFlags().Func(name, "", func(string) error { return errors.New("a guest cannot use --" + name) })
		root.PersistentFlags().Lookup(name).Hidden = true
	}
	return root
}

// spellForGuest makes the help and the errors of a guest's commands name ssh, since a guest has no snake to run.
func spellForGuest(root *cobra.Command) {
	root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "ssh HOST"}
	for _, cmd := range root.Commands() {
		program := "ssh -t HOST "
		if cmd.Flags().Lookup("json") != nil {
			program = "ssh HOST " // A terminal would change the line ends of output for scripts.
		}
		var examples []string
		for line := range strings.Lines(cmd.Example) {
			examples = append(examples, "  "+program+strings.TrimPrefix(strings.TrimLeft(line, " "), "snake "))
		}
		cmd.Example = strings.Join(examples, "")
	}
}

func (inv *invocation) roomCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "room NAME",
		Short:   "Join a room, or open it",
		Long:    "Join a room, or open it by the rules of the flags. The computers among --players get seats.",
		Example: "  room lunch --twist fog --rounds 2 --players human,hard",
	}
	flags := inv.addGameFlags(cmd)
	flags.asked.Mode = game.Versus
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		// The guest's shell has removed the quotes around a name of several words.
		name := plaintext.Name(strings.Join(args, " "))
		if name == "" {
			return usagef("room takes one NAME")
		}
		request, err := flags.request()
		if err != nil {
			return err
		}
		request.Lineup = inv.chosen.Lineup
		if request.Mode != game.Versus || len(request.Lineup.Computers()) == game.MaxSnakes {
			return usagef("a room plays versus, with a seat for a person")
		}
		return inv.runScreen(nav.Room{Name: name, Request: request})
	}
	return cmd
}

// runGuestScreen runs the full-screen program on the guest's terminal, starting on the given screen.
func (inv *invocation) runGuestScreen(opening nav.Route) error {
	terminal, err := inv.guest.Terminal()
	if err != nil {
		return err
	}
	defaults := prefs.Defaults(inv.guest.Getenv)
	defaults.MaxSide = guestMaxSide
	o, err := inv.options(terminal, defaults)
	if err != nil {
		return err
	}
	o.Lobby, o.SendAway = inv.guest.lobby, inv.guest.SendAway
	o.Address = inv.guest.host
	o.Remote, o.NewCode = inv.guest, inv.guest.NewCode
	if err := app.Run(o, opening); !errors.Is(err, tty.ErrFlood) {
		return err
	}
	return errors.New(inv.guest.Say(text.TooMuchInput))
}
