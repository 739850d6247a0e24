package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"

	"snake/store"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/remote/server"
	"snake/ui/internal/term/tty"
)

const usualPort = "2222"

// host is the lobby of this process, and the server that lets guests into it.
type host struct {
	inv    *invocation
	config server.Config
	lobby  *room.Lobby
	server atomic.Pointer[server.Server] // It is nil while nothing listens.
}

func (inv *invocation) newHost(data *store.Store, log *slog.Logger) *host {
	h := &host{inv: inv}
	h.lobby = room.NewLobby(h.fail)
	h.config = server.Config{Limits: server.DefaultLimits, KeyPath: inv.besideData("ssh_host_key"), Store: data, Log: log, Handle: h.handle}
	return h
}

func (h *host) fail(err error) { h.config.Log.Error("failed", "why", h.inv.saveStack(err)) }

func (h *host) listen(address string) (*server.Server, error) {
	if h.config.KeyPath == "" {
		return nil, errors.New("a server needs a data file: name one with --data")
	}
	config := h.config
	config.Address = address
	s, err := server.Start(config)
	h.server.Store(s)
	return s, err
}

// Stop tells each guest, and saves their games.
func (h *host) Stop() {
	if s := h.server.Swap(nil); s != nil {
		s.Close()
	}
}

func (h *host) close() {
	h.Stop()
	h.lobby.Close()
}

// Line returns what a guest types, or "" while nothing listens.
func (h *host) Line() string {
	s := h.server.Load()
	if s == nil {
		return ""
	}
	ip := s.Addr().IP
	if ip.IsUnspecified() {
		ip = ownAddress()
	}
	return fmt.Sprint("ssh -p ", s.Addr().Port, " ", ip)
}

// Fingerprint returns that of the host key, or "" while nothing listens.
func (h *host) Fingerprint() string {
	if s := h.server.Load(); s != nil {
		return s.Fingerprint
	}
	return ""
}

// ownAddress returns the address under which other computers most likely reach this one.
func ownAddress() net.IP {
	addresses, _ := net.InterfaceAddrs() // Without any, only this computer can come in.
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP
		}
	}
	return net.IPv4(127, 0, 0, 1)
}

// menuHost is the host behind Play together.
type menuHost struct {
	*host
	terminal *tty.Terminal
}

// Start takes a free port if the usual one is in use.
func (h *menuHost) Start(network bool) error {
	address := "127.0.0.1:"
	if network {
		address = ":"
	}
	_, err := h.listen(address + usualPort)
	if err != nil {
		_, err = h.listen(address + "0")
	}
	if err == nil {
		h.terminal.Hosting.Store(true)
		runtime.SetDefaultGOMAXPROCS() // What suits one player does not suit many.
		debug.SetGCPercent(100)
	}
	return err
}

// Stop lets Ctrl+Z suspend the process again.
func (h *menuHost) Stop() {
	h.host.Stop()
	h.terminal.Hosting.Store(false)
}

// serveFlags are the flags of serve.
type serveFlags struct {
	address, keys string
	open, newCode bool
	guests        int
}

func (inv *invocation) serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Let friends play here over SSH",
		Long:    "Let friends play here over SSH, each as a player of this data file. Ctrl+C saves every game and stops.",
		Example: "  snake serve --listen :2222",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return inv.serve(f) },
	}
	cmd.Flags().StringVar(&f.address, "listen", "127.0.0.1:"+usualPort, "the `ADDRESS` to listen on; port 0 takes a free one")
	cmd.Flags().StringVar(&f.keys, "authorized-keys", "", "the keys in `FILE` need no invite code")
	cmd.Flags().BoolVar(&f.open, "open", false, "let anyone in without the invite code")
	cmd.Flags().BoolVar(&f.newCode, "new-code", false, "change the invite code first")
	addCount(cmd, &f.guests, "max-guests", "let at most `N` guests in at once", server.DefaultLimits.Guests, 100_000)
	inv.addCompletion(cmd, "authorized-keys", completeFile)
	return cmd
}

func (inv *invocation) serve(f serveFlags) error {
	if _, _, err := net.SplitHostPort(f.address); err != nil {
		return usagef("bad address %q: use HOST:PORT, or :PORT for every network", f.address)
	}
	file := inv.openStore(commandLockTimeout)
	_, err := savedSettings(file)
	inv.reportRecoveries(file)
	if err != nil {
		return err
	}
	h := inv.newHost(file, slog.New(slog.NewTextHandler(inv.err, nil)))
	h.config.Open, h.config.Guests = f.open, f.guests
	if f.keys != "" {
		if h.config.Trusted, err = server.ReadAuthorizedKeys(f.keys); err != nil {
			return err
		}
	}
	if f.newCode {
		file.NewInviteCode()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer h.close()
	if err := h.announce(f.address); err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}

// announce listens, and prints how to come in.
func (h *host) announce(address string) error {
	s, err := h.listen(address)
	if err != nil {
		return err
	}
	code, err := s.InviteCode()
	if s.Open {
		code = "none is needed"
	}
	fmt.Fprintf(h.inv.out, "listening on %s\n%s\nhost key: %s\ninvite code: %s\n", s.Addr(), h.Line(), s.Fingerprint, code)
	if s.Addr().IP.IsLoopback() {
		fmt.Fprintf(h.inv.out, "Only this computer can connect. To let others in, use --listen :%d\n", s.Addr().Port)
	}
	return err
}
