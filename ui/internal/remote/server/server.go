// Package server lets guests in over SSH. It decides who they are, and holds them to the limits. What they then run is its handler's.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"snake/store"
	"snake/ui/internal/term/link"
)

// Limits bound what guests can take. docs/together.md states them.
type Limits struct {
	Guests, SessionsPerKey int
	// Entering is how many connections may be on their way in. One more ends the oldest.
	Entering int
	// EntryTime is for the handshake and the code. A person may have to answer ssh's questions in it.
	EntryTime, IdleTime time.Duration
	// WrongCodeDelay slows each try after a wrong one.
	WrongCodeDelay time.Duration
	// CheckEvery is how often the server looks whether the host has removed a guest.
	CheckEvery time.Duration
	// Link says how often a connection is probed, and how long it has to answer.
	Link link.Timing
}

// DefaultLimits are those of a real server.
var DefaultLimits = Limits{
	Guests:         200,
	SessionsPerKey: 4,
	Entering:       64,
	EntryTime:      2 * time.Minute,
	IdleTime:       30 * time.Minute,
	WrongCodeDelay: time.Second,
	CheckEvery:     10 * time.Second,
	Link:           link.DefaultTiming,
}

// Config is what a server needs.
type Config struct {
	Limits
	Address string
	KeyPath string          // The host key lies here, or is made here.
	Trusted map[string]bool // Keys with these fingerprints need no code.
	Open    bool            // Nobody needs a code.
	Store   *store.Store
	Log     *slog.Logger
	// Handle runs a guest's command, and returns its exit status.
	Handle func(*Guest) int
}

// Server listens until it is closed.
type Server struct {
	Config
	Fingerprint string

	listener net.Listener
	ssh      *ssh.Server
	ctx      context.Context
	stop     context.CancelCauseFunc
	sessions sync.WaitGroup

	mu        sync.Mutex
	entering  []*connection
	inside    map[string]int // It counts the sessions of each key, or of each name without one.
	guests    int
	lastWrong time.Time
}

// Start listens, and makes the host key and the invite code if there are none.
func Start(c Config) (*Server, error) {
	key, err := loadHostKey(c.KeyPath)
	if err != nil {
		return nil, err
	}
	s := &Server{Config: c, Fingerprint: gossh.FingerprintSHA256(key.PublicKey()), inside: map[string]int{}}
	if code, err := s.InviteCode(); err == nil && code == "" {
		c.Store.NewInviteCode()
	}
	if err := c.Store.Flush(); err != nil && !errors.Is(err, store.ErrNoBackup) {
		return nil, err
	}
	if s.listener, err = net.Listen("tcp", c.Address); err != nil {
		return nil, err
	}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	s.ssh = &ssh.Server{
		HostSigners: []ssh.Signer{key},
		// Anybody passes here, with any key that they can sign with or with none. The session decides who comes in.
		PublicKeyHandler:           func(ssh.Context, ssh.PublicKey) bool { return true },
		KeyboardInteractiveHandler: func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true },
		ConnCallback:               s.accept,
		PtyHandler:                 takeTerminal,
		ChannelHandlers:            map[string]ssh.ChannelHandler{"session": oneSession},
		Handler:                    s.serve,
	}
	go func() { _ = s.ssh.Serve(s.listener) }() // It ends only when the listener is closed.
	return s, nil
}

// Addr returns where the server listens.
func (s *Server) Addr() *net.TCPAddr { return s.listener.Addr().(*net.TCPAddr) }

// InviteCode reads the code afresh, since another window may have changed it.
func (s *Server) InviteCode() (code string, err error) {
	err = s.Store.Read(func(stored store.Snapshot) { code = stored.InviteCode() })
	return code, err
}

// Close tells each guest, and returns once their games are saved.
func (s *Server) Close() {
	s.listener.Close()
	s.mu.Lock()
	s.stop(stopped)
	for _, c := range s.entering {
		c.Conn.Close()
	}
	s.mu.Unlock()
	s.sessions.Wait()
	s.ssh.Close()
}

// accept puts a new connection among those that are on their way in.
func (s *Server) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	c := newConnection(conn, s.Link)
	ctx.SetValue(connectionKey{}, c)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.entering = append(s.entering, c)
	if len(s.entering) > s.Entering {
		s.drop(s.entering[0], "too many are on their way in")
	}
	timer := time.AfterFunc(s.EntryTime, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.drop(c, "it took too long to come in")
	})
	context.AfterFunc(ctx, func() {
		timer.Stop()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.entered(c)
	})
	return c
}

// drop ends a connection unless it has come in.
func (s *Server) drop(c *connection, why string) {
	if s.entered(c) {
		s.Log.Warn("refused", "from", c.RemoteAddr(), "why", why)
		c.Conn.Close()
	}
}

// entered takes a connection off the list of those on their way in, and reports whether it was there.
func (s *Server) entered(c *connection) bool {
	i := slices.Index(s.entering, c)
	if i >= 0 {
		s.entering = slices.Delete(s.entering, i, i+1)
	}
	return i >= 0
}
