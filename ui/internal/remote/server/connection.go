package server

import (
	"context"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"snake/ui/internal/term/link"
)

const (
	// A larger window is clamped to this size.
	maxColumns, maxRows = 320, 100
	// These are the rate and the burst at which a connection is read, whatever it sends.
	bytesPerSecond, bytesAtOnce = 16 << 10, 64 << 10
	// resizeGap is the least time between two redraws for a window that changes.
	resizeGap = 100 * time.Millisecond
)

// connection is the network connection of one client, and what that client has said about itself.
type connection struct {
	net.Conn
	monitor    *link.Monitor
	limiter    *rate.Limiter
	hasSession atomic.Bool

	key     gossh.PublicKey            // key is the best one that the client has signed with, or nil.
	term    string                     // term is the client's TERM.
	window  atomic.Pointer[ssh.Window] // window is nil if the client has asked for no terminal.
	resized chan struct{}              // resized holds a value if the window has changed since the last redraw.
}

// connectionKey is the key under which the connection is stored in the SSH library's context.
type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

func newConnection(conn net.Conn, timing link.Timing) *connection {
	return &connection{Conn: conn, monitor: link.NewMonitor(timing), limiter: rate.NewLimiter(bytesPerSecond, bytesAtOnce), resized: make(chan struct{}, 1)}
}

// Read tells the monitor that the link is alive, and sleeps as needed to enforce the rate limit.
func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), bytesPerSecond)])
	if n > 0 {
		c.monitor.Heard()
	}
	_ = c.limiter.WaitN(context.Background(), n) // The error is ignored, because WaitN cannot fail below the limiter's burst.
	return n, err
}

// oneSession refuses a second session, so that the limits on connections bound sessions too.
func oneSession(server *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	if connectionOf(ctx).hasSession.Swap(true) {
		// The error is ignored, because it only means that the client is gone.
		_ = channel.Reject(gossh.ResourceShortage, "one session for each connection")
		return
	}
	ssh.DefaultSessionHandler(server, conn, channel, ctx)
}

// takeTerminal handles the client's request for a pseudo-terminal. It records TERM and the window's size, and
// starts a goroutine that records each later size, since the SSH library blocks until a new size is received.
func takeTerminal(ctx ssh.Context, session ssh.Session, pty ssh.Pty) (func() error, error) {
	c := connectionOf(ctx)
	c.term = pty.Term
	c.window.Store(&pty.Window)
	_, windows, _ := session.Pty()
	<-windows // The first size is pty.Window, which is stored already.
	go func() {
		for window := range windows {
			c.window.Store(&window)
			select {
			case c.resized <- struct{}{}:
			default: // A redraw is already pending.
			}
		}
	}()
	return func() error { return nil }, nil
}

func (c *connection) hasTerminal() bool { return c.window.Load() != nil }

// addressOf returns the IP address in the form that a from= option is compared with.
func addressOf(remote net.Addr) netip.Addr {
	return remote.(*net.TCPAddr).AddrPort().Addr().Unmap().WithZone("")
}

// size returns the window's size, clamped to maxColumns and maxRows.
func (c *connection) size() (width, height int) {
	window := c.window.Load()
	return min(max(window.Width, 0), maxColumns), min(max(window.Height, 0), maxRows)
}
