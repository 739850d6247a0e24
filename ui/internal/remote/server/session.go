package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"charm.land/ssh"

	"snake/game/plaintext"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/term/link"
	"snake/ui/internal/term/panics"
)

// farewellTimeout is how long a client gets to read the last message of a session that the server has cut short.
const farewellTimeout = 2 * time.Second

// errEnded is logged as the reason for a visit that has ended normally.
var errEnded = errors.New("the session has ended")

// serveSession handles one SSH session, from admission until the client hangs up.
func (s *Server) serveSession(session ssh.Session) {
	g := s.newGuest(session)
	defer g.end(nil)
	log := s.config.Log

	err := s.admit(g)
	if err == nil {
		g.greet()
		err = s.countIn(g)
	}
	if err != nil {
		log.Warn("refused", "from", session.RemoteAddr(), "login", plaintext.Name(session.User()), "why", err)
		g.sayFarewell(1, err)
		return
	}
	defer s.sessions.Done()

	fingerprint := ""
	if g.hasKey() {
		fingerprint = g.credential.fingerprint()
	}
	log.Info("arrived", "name", g.Name, "from", session.RemoteAddr(), "key", fingerprint)
	status, why := s.runHandler(g)
	s.countOut(g)
	log.Info("left", "name", g.Name, "status", status, "why", cmp.Or(why, errEnded))
	if why != nil {
		g.sayFarewell(status, why)
	} else {
		s.awaitHangUp(g, status)
	}
}

// greet switches to the language that the guest has chosen before, and shows a new personal code. The line stays on the
// guest's screen when the game has gone.
func (g *Guest) greet() {
	saved, _ := store.Query(g.Store, store.Snapshot.Settings) // The error is ignored, because without settings the locale decides.
	g.SetLanguage(prefs.Defaults(g.Getenv).WithStored(saved).Language)
	if g.NewCode != "" {
		fmt.Fprintln(g.Err, g.Say(text.NewCodeExplained, g.NewCode))
	}
}

func (s *Server) isFull() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.guests) >= s.config.MaxGuests
}

// present returns the guests who are here now.
func (s *Server) present() []*Guest {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.guests))
}

// countIn adds a guest to those who are here, if the limits allow it. It then ends the
// admission timeout, and adds the session to s.sessions, on which the caller must call Done.
func (s *Server) countIn(g *Guest) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	ownSessions := 0
	for other := range s.guests {
		if other.ID == g.ID && g.ID != "" {
			ownSessions++
		}
	}
	switch {
	case s.ctx.Err() != nil:
		return errStopped
	case len(s.guests) >= s.config.MaxGuests:
		return errFull
	case ownSessions >= s.config.MaxSessionsPerGuest:
		return errTooManySessions
	}
	s.unauthenticated.remove(g.conn)
	s.guests[g] = true
	s.sessions.Add(1)
	return nil
}

// countOut removes a guest from those who are here, and records the time as their last visit.
func (s *Server) countOut(g *Guest) {
	if g.ID != "" {
		s.config.Store.RecordVisit(g.ID, "", time.Now())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.guests, g)
}

// runHandler runs the guest's command. If the server has cut the visit short, it also returns why.
func (s *Server) runHandler(g *Guest) (status int, why error) {
	g.idleTimer = time.AfterFunc(s.config.IdleTimeout, func() {
		if !g.unattended.Load() {
			g.end(errIdle)
		}
	})
	defer g.idleTimer.Stop()
	go g.monitorLink()
	// Once the visit has to end, close the connection after a while, so that a client that has stopped reading cannot block the handler.
	cancelClose := context.AfterFunc(g.ctx, func() { time.AfterFunc(2*farewellTimeout, func() { g.conn.Close() }) })
	defer cancelClose()

	defer panics.Recover(func(err error) { status, why = 1, err })
	status = s.config.Handler(g)
	if g.ctx.Err() != nil {
		return 1, context.Cause(g.ctx)
	}
	return status, nil
}

// monitorLink probes the client for as long as the visit lasts, and ends the visit if the link is dead.
func (g *Guest) monitorLink() {
	err := g.conn.monitor.Run(g.ctx, func() error {
		_, _, err := g.sshConn().SendRequest("keepalive@openssh.com", true, nil) // Any answer will do.
		return err
	})
	if errors.Is(err, link.ErrDead) {
		g.end(errLinkDead)
	}
}

// sayFarewell tells the guest why the session ends, and waits a little for the client to hang up.
func (g *Guest) sayFarewell(status int, why error) {
	timer := time.AfterFunc(farewellTimeout, func() { g.conn.Close() })
	defer timer.Stop()
	if told, ok := errors.AsType[refusal](why); ok {
		fmt.Fprintln(g.Err, "snake:", g.Say(text.Message(told)))
	}
	_ = g.session.Exit(status) // The error is ignored, because the client may be gone.
	<-g.session.Context().Done()
}

// awaitHangUp ends a session whose command has finished, and leaves it to the client to close the connection.
// If the server did that, ssh would throw away the output that a slow reader has not taken yet.
func (s *Server) awaitHangUp(g *Guest, status int) {
	s.unauthenticated.add(g.conn, s.config.IdleTimeout)
	defer s.unauthenticated.remove(g.conn)
	cancelClose := context.AfterFunc(s.ctx, func() { time.AfterFunc(farewellTimeout, func() { g.conn.Close() }) })
	defer cancelClose()
	_ = g.session.Exit(status) // The error is ignored, because the client may be gone.
	<-g.session.Context().Done()
}
