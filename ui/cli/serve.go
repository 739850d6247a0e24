package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	"snake/store"
	"snake/ui/internal/remote/server"
)

// serveFlags are the flags of serve.
type serveFlags struct {
	address, authorizedKeys string
	open, newCode           bool
	maxGuests               int
}

func (inv *invocation) serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Let friends play here over SSH",
		Long: "Let friends play here over SSH, each as a player of this data file.\n" +
			"It prints the line and the invite code to send them. Ctrl+C saves every game and stops.",
		Example: "  snake serve --listen :2222\n  snake serve --listen :2222 --authorized-keys team.keys",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return inv.serve(flags) },
	}
	cmd.Flags().StringVar(&flags.address, "listen", "127.0.0.1:"+usualPort, "the `ADDRESS` to listen on; port 0 takes a free one")
	cmd.Flags().StringVar(&flags.authorizedKeys, "authorized-keys", "", "the keys in `FILE` need no code while they are listed there")
	cmd.Flags().BoolVar(&flags.open, "open", false, "let anyone in without the invite code")
	cmd.Flags().BoolVar(&flags.newCode, "new-code", false, "change the invite code first")
	addCount(cmd, &flags.maxGuests, "max-guests", "let at most `N` guests in at once", server.DefaultLimits.MaxGuests, 100_000)
	inv.addCompletion(cmd, "authorized-keys", completeFile)
	return cmd
}

func (inv *invocation) serve(flags serveFlags) error {
	if _, _, err := net.SplitHostPort(flags.address); err != nil {
		return usagef("bad address %q: use HOST:PORT, or :PORT for every network", flags.address)
	}
	// At the start there is time to wait for another process. Later, no guest may wait long for one.
	patient := inv.openStore(commandLockTimeout)
	// This read only checks that the data file is usable.
	_, err := store.Query(patient, store.Snapshot.Settings)
	inv.reportRecoveries(patient)
	if err != nil {
		return err
	}
	data := inv.openStore(screenLockTimeout)
	defer inv.reportRecoveries(data)
	if flags.newCode {
		data.NewInviteCode()
	}

	h := inv.newHost(data, slog.New(slog.NewTextHandler(inv.err, nil)))
	h.config.Open, h.config.AuthorizedKeysPath, h.config.MaxGuests = flags.open, flags.authorizedKeys, flags.maxGuests
	h.config.MaxUnauthenticated = max(h.config.MaxUnauthenticated, 2*flags.maxGuests)
	stopped, stop := notifyStop()
	defer stop()
	s, err := h.listen(flags.address)
	if err == nil {
		err = h.announce(s)
	}
	if err == nil {
		<-stopped.Done()
	}
	return errors.Join(err, h.close())
}

// announce prints how guests can connect. Scripts read its first four lines.
func (h *host) announce(s *server.Server) error {
	code, err := store.Query(h.config.Store, store.Snapshot.InviteCode)
	if code == "" {
		return fmt.Errorf("cannot read the invite code: %w", err)
	}
	if h.config.Open {
		code = "none is needed"
	}
	out, lines := h.inv.out, sshLines(s.Addr())
	fmt.Fprintf(out, "listening on %s\n%s\nhost key: %s\ninvite code: %s\n", s.Addr(), lines[0], s.Fingerprint(), code)
	for _, line := range lines[1:] {
		fmt.Fprintln(out, "From another network of this computer:", line)
	}
	if s.Addr().IP.IsLoopback() {
		fmt.Fprintf(out, "Only this computer can connect. To let others in, use --listen :%d\n", s.Addr().Port)
	}
	return nil
}
