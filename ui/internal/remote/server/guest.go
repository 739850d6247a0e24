package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/term"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/term/link"
	"snake/ui/internal/term/panics"
	"snake/ui/internal/term/tty"
)

// farewellTime is how long a client gets to take the last words of its session.
const farewellTime = 2 * time.Second

var errEnded = errors.New("the session has ended")

// Guest is somebody who has come in.
type Guest struct {
	link.Link
	Name     string
	Store    *store.Store // It can change only what is the guest's.
	Args     []string
	Out, Err io.Writer

	key     string // It is the fingerprint of the key that was verified, or "".
	session ssh.Session
	link    *connection
	ctx     context.Context
	end     context.CancelCauseFunc
	idle    *time.Timer
	limits  Limits

	unattended atomic.Bool // While it is set, the idle limit does not apply.
}

// Getenv returns the client's terminal, locale and colour settings.
func (g *Guest) Getenv(name string) string {
	switch name {
	case "TERM":
		return g.link.term
	case "SSH_CONNECTION":
		return g.link.RemoteAddr().String()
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

// Terminal returns the guest's terminal, whose program ends with the visit.
func (g *Guest) Terminal() (*tty.Terminal, error) {
	if g.link.window.Load() == nil {
		return nil, errors.New(g.say(text.NeedsTerminal))
	}
	t := tty.New(g.ctx, keyboard{g}, g.link.size, g.Getenv)
	g.link.monitor.Notify(t.Send)
	go func() {
		for {
			select {
			case <-g.link.resized:
				t.Resized()
				time.Sleep(resizeGap)
			case <-g.ctx.Done():
				return
			}
		}
	}()
	return t, nil
}

// SetUnattended lifts the limit on the time without a key press, or puts it back.
func (g *Guest) SetUnattended(unattended bool) {
	if was := g.unattended.Swap(unattended); was && !unattended {
		g.idle.Reset(g.limits.IdleTime)
	}
}

// SendAway ends the visit.
func (g *Guest) SendAway() { g.end(sentAway) }

// keyboard is the stream of a guest's terminal. Any input shows that the guest is not idle.
type keyboard struct{ *Guest }

func (k keyboard) Write(p []byte) (int, error) { return k.session.Write(p) }

func (k keyboard) Read(p []byte) (int, error) {
	k.idle.Reset(k.limits.IdleTime)
	return k.session.Read(p)
}

// rawLines writes lines to a terminal in raw mode.
type rawLines struct{ io.Writer }

func (w rawLines) Write(p []byte) (int, error) {
	_, err := io.WriteString(w.Writer, strings.ReplaceAll(string(p), "\n", "\r\n"))
	return len(p), err
}

func (g *Guest) say(m text.Message) string { return text.ReadLocale(g.Getenv).Language.Say(m) }

func (g *Guest) ask(question text.Message) (string, error) {
	var stream struct {
		io.Reader
		io.Writer
	}
	stream.Reader, stream.Writer = g.session, g.Err
	return term.NewTerminal(stream, g.say(question)).ReadLine()
}

// serve is the whole of a session.
func (s *Server) serve(session ssh.Session) {
	g := &Guest{Args: session.Command(), Out: session, Err: session.Stderr(), session: session, link: connectionOf(session.Context()), limits: s.Limits}
	g.Link = g.link.monitor
	if g.link.window.Load() != nil {
		g.Out, g.Err = rawLines{session}, rawLines{session} // A terminal is one stream, so its lines keep their order.
	}
	if key := session.PublicKey(); key != nil {
		g.key = gossh.FingerprintSHA256(key)
	}
	var leave func()
	err := s.admit(g)
	if err == nil {
		leave, err = s.seat(g)
	}
	if err != nil {
		s.Log.Warn("refused", "from", session.RemoteAddr(), "login", plaintext.Name(session.User()), "why", err)
		g.farewell(1, err)
		return
	}
	defer s.sessions.Done()
	s.Log.Info("arrived", "name", g.Name, "from", session.RemoteAddr(), "key", g.key)
	status, why := s.visit(g)
	leave()
	s.Log.Info("left", "name", g.Name, "status", status, "why", cmp.Or(why, errEnded))
	g.farewell(status, why)
}

// visit runs the handler, and returns why the server has cut it short, if it has.
func (s *Server) visit(g *Guest) (status int, why error) {
	g.ctx, g.end = context.WithCancelCause(s.ctx)
	defer g.end(nil)
	g.idle = time.AfterFunc(s.IdleTime, func() {
		if !g.unattended.Load() {
			g.end(idle)
		}
	})
	defer g.idle.Stop()
	go s.watch(g)
	go func() {
		conn := g.session.Context().Value(ssh.ContextKeyConn).(gossh.Conn)
		err := g.link.monitor.Run(g.ctx, func() error {
			_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil) // Any answer will do.
			return err
		})
		if errors.Is(err, link.ErrDead) {
			g.end(noAnswer)
		}
	}()
	defer panics.Recover(func(err error) { status, why = 1, err })
	status = s.Handle(g)
	if g.ctx.Err() != nil {
		return 1, context.Cause(g.ctx)
	}
	return status, nil
}

// watch ends the visit of a guest whom the host has removed.
func (s *Server) watch(g *Guest) {
	for {
		select {
		case <-g.ctx.Done():
			time.AfterFunc(2*farewellTime, func() { g.link.Close() }) // A client that reads no more must not hold the handler up.
			return
		case <-time.After(s.CheckEvery):
		}
		var name string
		if g.Store.Read(func(stored store.Snapshot) { name = stored.Player().Name }) == nil && name == "" {
			g.SendAway()
		}
	}
}

// farewell tells the guest why the session ends, and waits a little for the client to hang up.
func (g *Guest) farewell(status int, why error) {
	timer := time.AfterFunc(farewellTime, func() { g.link.Close() })
	defer timer.Stop()
	if told, ok := errors.AsType[refusal](why); ok {
		fmt.Fprintln(g.Err, "snake:", g.say(text.Message(told)))
	}
	_ = g.session.Exit(status) // The client may be gone.
	<-g.session.Context().Done()
}
