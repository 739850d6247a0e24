package cli

import (
	"errors"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"snake/store"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/remote/server"
	"snake/ui/internal/term/tty"
)

const usualPort = "2222"

// These are the names of a file and a folder next to the data file.
const (
	hostKeyFile  = "ssh_host_key"
	levelsFolder = "levels"
)

// host is the lobby of this process, and the server that lets guests into it.
type host struct {
	inv       *invocation
	config    server.Config
	lobby     *room.Lobby
	server    atomic.Pointer[server.Server] // server is nil while nothing listens.
	hasServed atomic.Bool                   // hasServed is set once the server has run, so guests may have left changes in the store's queue.
}

func (inv *invocation) newHost(data *store.Store, log *slog.Logger) *host {
	h := &host{inv: inv}
	h.lobby = room.NewLobby(data.NewSession(), h.fail)
	h.config = server.Config{
		Limits:      server.DefaultLimits,
		HostKeyPath: inv.besideData(hostKeyFile),
		Store:       data.NewSession(),
		Log:         log,
		Handler:     h.handle,
		OnlyWatches: onlyWatches,
	}
	return h
}

// fail logs a panic or a failure that no guest may see the cause of.
func (h *host) fail(err error) { h.config.Log.Error("failed", "why", h.inv.saveStack(err)) }

// listen starts the SSH server on an address, and tells the lobby that hosting has begun.
func (h *host) listen(address string) (*server.Server, error) {
	if h.config.HostKeyPath == "" {
		return nil, errors.New("a server needs a data file: name one with --data")
	}
	config := h.config
	config.Address = address
	s, err := server.Start(config)
	if err != nil {
		return nil, err
	}
	h.server.Store(s)
	h.hasServed.Store(true)
	h.lobby.StartHosting()
	return s, nil
}

// Stop shuts the server down, if it runs. It notifies each guest, and saves their games. The matches in rooms end
// without a result.
func (h *host) Stop() {
	if s := h.server.Swap(nil); s != nil {
		h.lobby.StopHosting()
		s.Close()
	}
}

// close stops for good, and returns an error if anything that guests have played could not be saved.
func (h *host) close() error {
	h.Stop()
	h.lobby.Close()
	if !h.hasServed.Load() {
		return nil
	}
	return h.inv.saveBeforeExit(h.config.Store, finalSaveTimeout)
}

// Line returns the ssh command with which a guest connects, or "" while nothing listens.
func (h *host) Line() string {
	s := h.server.Load()
	if s == nil {
		return ""
	}
	return sshLines(s.Addr())[0]
}

// Fingerprint returns the fingerprint of the host key, or "" while nothing listens.
func (h *host) Fingerprint() string {
	if s := h.server.Load(); s != nil {
		return s.Fingerprint()
	}
	return ""
}

// menuHost is the server that a player starts from the menu's "Play together" screen.
type menuHost struct {
	*host
	terminal *tty.Terminal
}

// Start starts the server: on all interfaces if network is set, and otherwise on loopback. It uses any free port if it
// cannot listen on the usual one. While the server runs, Ctrl+Z does not suspend the process.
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
		// These two calls undo the tuning in runScreen, which suits one player but not a server.
		runtime.SetDefaultGOMAXPROCS()
		debug.SetGCPercent(100)
	}
	return err
}

// Stop shuts the server down, and lets Ctrl+Z suspend the process again.
func (h *menuHost) Stop() {
	h.host.Stop()
	h.terminal.Hosting.Store(false)
}
