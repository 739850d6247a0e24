package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"snake/store"
)

// Config is what a server needs.
type Config struct {
	Limits
	Address     string // Address is the HOST:PORT to listen on.
	HostKeyPath string // The host key is read from this file, which is made if there is none.

	// AuthorizedKeysPath names a file of keys that need no code, or is "". The server follows changes to the file.
	AuthorizedKeysPath string
	// Open lets strangers in without a code.
	Open bool

	// Store is the host's store. Each guest gets a restricted one that is made from it.
	Store *store.Store
	Log   *slog.Logger

	// Handler runs a guest's command, and returns its exit status.
	Handler func(*Guest) int
	// OnlyWatches reports whether a command makes its guest a spectator. It may be nil.
	OnlyWatches func(args []string) bool
}

// Server accepts guests until it is closed.
type Server struct {
	config          Config
	fingerprint     string
	listener        net.Listener
	ssh             *ssh.Server
	authorizedKeys  *authorizedKeys
	unauthenticated *unauthenticated
	codeTries       *throttle

	ctx        context.Context // ctx is cancelled by Close, and every visit with it.
	stop       context.CancelCauseFunc
	sessions   sync.WaitGroup
	background sync.WaitGroup
	saveSoon   chan struct{} // A value here makes keepSaving write the store's queued changes at once.

	// claimMu lets only one of two guests claim a player who is known by name alone.
	claimMu sync.Mutex

	mu     sync.Mutex
	guests map[*Guest]bool // guests holds those who are here now.
}

// Start listens, and makes the host key and the invite code if there are none.
func Start(config Config) (*Server, error) {
	keys, err := openAuthorizedKeys(config.AuthorizedKeysPath, config.Log)
	if err != nil {
		return nil, err
	}
	hostKey, err := loadHostKey(config.HostKeyPath)
	if err != nil {
		return nil, err
	}
	if err := prepareStore(config.Store); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", config.Address)
	if err != nil {
		return nil, err
	}

	s := &Server{
		config:          config,
		fingerprint:     gossh.FingerprintSHA256(hostKey.PublicKey()),
		listener:        listener,
		authorizedKeys:  keys,
		unauthenticated: &unauthenticated{limit: config.MaxUnauthenticated, log: config.Log},
		codeTries:       newThrottle(config.WrongCodeDelay),
		saveSoon:        make(chan struct{}, 1),
		guests:          map[*Guest]bool{},
	}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	s.ssh = &ssh.Server{
		HostSigners:          []ssh.Signer{hostKey},
		ConnCallback:         s.accept,
		ServerConfigCallback: s.configureHandshake,
		PtyHandler:           takeTerminal,
		ChannelHandlers:      map[string]ssh.ChannelHandler{"session": oneSession},
		Handler:              s.serveSession,
	}
	go func() { _ = s.ssh.Serve(listener) }() // The error is ignored, because Serve ends only when the listener is closed.
	s.background.Go(s.watch)
	s.background.Go(s.keepSaving)
	return s, nil
}

// prepareStore makes sure that there is an invite code, and that the data file can be written.
func prepareStore(data *store.Store) error {
	if code, err := store.Query(data, store.Snapshot.InviteCode); err == nil && code == "" {
		data.NewInviteCode()
	}
	if err := data.Flush(); !errors.Is(err, store.ErrNoBackup) {
		return err
	}
	return nil
}

// Addr returns where the server listens.
func (s *Server) Addr() *net.TCPAddr { return s.listener.Addr().(*net.TCPAddr) }

// Fingerprint returns the fingerprint of the host key, which ssh shows a guest on the first visit.
func (s *Server) Fingerprint() string { return s.fingerprint }

// Close tells each guest that the server is stopping, and returns once all sessions have ended. Their last changes may still be in the
// store's queue, which the caller has to flush.
func (s *Server) Close() {
	s.listener.Close()
	s.mu.Lock() // Stopping under the lock means that countIn cannot add to s.sessions during the Wait below.
	s.stop(errStopped)
	s.mu.Unlock()
	s.sessions.Wait()
	s.unauthenticated.closeAll()
	s.ssh.Close()
	s.background.Wait()
}

// accept wraps a new connection, and starts its AdmissionTimeout.
func (s *Server) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	c := newConnection(conn, s.config.Link)
	ctx.SetValue(connectionKey{}, c)
	s.unauthenticated.add(c, s.config.AdmissionTimeout)
	context.AfterFunc(ctx, func() { s.unauthenticated.remove(c) })
	return c
}
