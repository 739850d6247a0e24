package server

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/anmitsu/go-shlex"
	gossh "golang.org/x/crypto/ssh"

	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/term/link"
	"snake/ui/internal/term/tty"
)

// Guest is one SSH session of somebody who has been admitted. Its methods are safe for concurrent use.
type Guest struct {
	link.Link

	// Player is who the guest is, with the name that they had on arrival. It is zero for a spectator whom the server does not know.
	store.Player
	// Store can change only what is the guest's own.
	Store *store.Store
	// IsSpectator is set if the guest has come only to watch. No player is added for a spectator, and they must be shown no code.
	IsSpectator bool
	// NewCode is the guest's personal code if they have got it just now, and otherwise "".
	NewCode string

	Args     []string // Args are the words of the guest's command.
	Out, Err io.Writer

	server     *Server
	session    ssh.Session
	conn       *connection
	credential credential // Its key is nil for a guest without one.
	access     keyAccess  // After admission, only the server's watch uses it.

	ctx        context.Context // ctx is cancelled when the visit has to end, with a refusal as the cause.
	end        context.CancelCauseFunc
	idleTimer  *time.Timer
	unattended atomic.Bool                   // While it is set, the idle limit does not apply.
	language   atomic.Pointer[text.Language] // It is nil until the guest's own choice is known.
}

func (s *Server) newGuest(session ssh.Session) *Guest {
	conn := connectionOf(session.Context())
	g := &Guest{
		Link:    conn.monitor,
		Args:    splitCommand(session.RawCommand()),
		Out:     session,
		Err:     session.Stderr(),
		server:  s,
		session: session,
		conn:    conn,
	}
	g.credential = credentialOf(g.sshConn(), conn.key)
	g.IsSpectator = s.config.OnlyWatches != nil && s.config.OnlyWatches(g.Args)
	g.ctx, g.end = context.WithCancelCause(s.ctx)
	if conn.hasTerminal() {
		g.Out, g.Err = rawLines{session}, rawLines{session} // A terminal is one stream, so its lines keep their order.
	}
	return g
}

// splitCommand splits a command as a shell does. The guest's own shell has removed one level of quotes
// already, so a quote without a partner, as in "room Ann's", is part of its word.
func splitCommand(command string) []string {
	words, err := shlex.Split(command, true)
	if err != nil {
		return strings.Fields(command)
	}
	return words
}

func (g *Guest) hasKey() bool { return g.credential.key != nil }

func (g *Guest) sshConn() gossh.Conn {
	return g.session.Context().Value(ssh.ContextKeyConn).(gossh.Conn)
}

// Getenv returns a variable of the client's environment, such as its terminal, locale and colour settings.
// TERM, SSH_CONNECTION and USER come from the connection and the player, whatever the client has sent.
func (g *Guest) Getenv(name string) string {
	switch name {
	case "TERM":
		return g.conn.term
	case "SSH_CONNECTION":
		return g.conn.RemoteAddr().String()
	case "USER":
		return g.Name
	}
	for _, variable := range g.session.Environ() {
		if value, found := strings.CutPrefix(variable, name+"="); found {
			return value
		}
	}
	return ""
}

// SetLanguage chooses the language of what the server says to the guest. Until then it is that of the client's locale.
func (g *Guest) SetLanguage(language text.Language) { g.language.Store(&language) }

// Say returns a message in the guest's language.
func (g *Guest) Say(m text.Message, args ...any) string {
	if language := g.language.Load(); language != nil {
		return language.Say(m, args...)
	}
	return text.ReadLocale(g.Getenv).Language.Say(m, args...)
}

// Terminal returns the guest's terminal, whose program ends with the visit.
func (g *Guest) Terminal() (*tty.Terminal, error) {
	if !g.conn.hasTerminal() {
		return nil, errors.New(g.Say(text.NeedsTerminal))
	}
	t := tty.New(g.ctx, terminalStream{g}, g.conn.size, g.Getenv)
	g.conn.monitor.Notify(t.Send)
	go func() {
		for {
			select {
			case <-g.conn.resized:
				t.Resized()
				time.Sleep(resizeGap)
			case <-g.ctx.Done():
				return
			}
		}
	}()
	return t, nil
}

// SetUnattended turns the idle timeout off, or on again.
func (g *Guest) SetUnattended(unattended bool) {
	if was := g.unattended.Swap(unattended); was && !unattended {
		g.restartIdleTimer()
	}
}

func (g *Guest) restartIdleTimer() { g.idleTimer.Reset(g.server.config.IdleTimeout) }

// SendAway ends this visit, and those in the same player's other windows.
func (g *Guest) SendAway() {
	for _, other := range g.server.present() {
		isSamePlayer := g.ID != "" && other.ID == g.ID
		if other == g || isSamePlayer {
			other.end(errSentAway)
		}
	}
}

// terminalStream is the input and output of a guest's terminal. Any input shows that the guest is not idle.
type terminalStream struct{ guest *Guest }

func (s terminalStream) Write(p []byte) (int, error) { return s.guest.session.Write(p) }

func (s terminalStream) Read(p []byte) (int, error) {
	n, err := s.guest.session.Read(p)
	if n > 0 {
		s.guest.restartIdleTimer()
	}
	return n, err
}

// rawLines writes lines to a terminal in raw mode, which needs a carriage return before each line feed.
type rawLines struct{ io.Writer }

func (w rawLines) Write(p []byte) (int, error) {
	_, err := io.WriteString(w.Writer, strings.ReplaceAll(string(p), "\n", "\r\n"))
	return len(p), err
}
