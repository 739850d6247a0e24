package server

import (
	"io"
	"net"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"snake/ui/internal/term/link"
)

func TestEachLimitOnSessionsHasItsRefusal(t *testing.T) {
	t.Parallel()
	s := startServer(t, open, func(c *Config) { c.MaxGuests, c.MaxSessionsPerGuest = 3, 1 })
	code := s.visit("ann", "a").is("ann")
	s.logs("msg=left")
	s.visit("ann", "a").sees("hello")
	s.visit("ann").answers(openCodeQuestion, code).isToldToGo("too many sessions")
	s.visit("bob", "b").sees("hello")
	s.visit("cy", "c").sees("hello")
	s.visit("dee", "d").isToldToGo("server is full")
}

func TestAConnectionThatNeverComesInIsEnded(t *testing.T) {
	t.Parallel()
	for why, change := range map[string]func(*Config){
		"too long": func(c *Config) { c.AdmissionTimeout = 20 * time.Millisecond },
		"too many": func(c *Config) { c.MaxUnauthenticated = 1 },
	} {
		s := startServer(t, open, change)
		silent, err := net.Dial("tcp", s.address)
		must(t, err)
		_, _ = silent.Read(make([]byte, 1))
		if why == "too many" {
			s.visit("ann", "a").is("ann")
		}
		_, _ = io.Copy(io.Discard, silent)
		silent.Close()
		s.logs(why)
	}
}

func TestAWholeClassCanTypeTheCodeAtOnce(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	class := make([]*client, DefaultLimits.MaxGuests)
	for i := range class {
		class[i] = s.visit("pupil" + strconv.Itoa(i))
	}
	code := s.inviteCode()
	for _, c := range class {
		c.answers(codeQuestion, code)
	}
	for i, c := range class {
		c.is("pupil" + strconv.Itoa(i))
	}
}

func TestOnlyAGuestWhoPressesNoKeyIsIdle(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	c := s.visit("ann", "a").sees("hello")
	guest := s.server.present()[0]

	guest.idleTimer.Stop()
	c.answers("", "key").sees("key")
	if wasRunning := guest.idleTimer.Reset(0); !wasRunning {
		t.Error("the key has not started the timer again")
	}
	c.isToldToGo("idle for too long")
}

func TestAnUnattendedScreenIsNeverIdle(t *testing.T) {
	t.Parallel()
	const timeout = 200 * time.Millisecond
	s := startServer(t, open, func(c *Config) {
		c.IdleTimeout = timeout
		c.Handler = func(g *Guest) int {
			g.SetUnattended(true)
			select {
			case <-g.ctx.Done():
				return 1
			case <-time.After(2 * timeout):
			}
			g.SetUnattended(false)
			return sayHello(g)
		}
	})
	s.visit("ann", "a").sees("hello").isToldToGo("idle for too long")
}

// gatedWriter holds back what is written for as long as its gate is locked.
type gatedWriter struct {
	io.Writer
	gate *sync.RWMutex
}

func (w gatedWriter) Write(p []byte) (int, error) {
	w.gate.RLock()
	defer w.gate.RUnlock()
	return w.Writer.Write(p)
}

// relay puts a relay in the way of the next client. While the returned gate is locked, nothing of that client's gets through.
func (s *testServer) relay() *sync.RWMutex {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(s, err)
	far, err := net.Dial("tcp", s.address)
	must(s, err)
	s.address = listener.Addr().String()
	gate := new(sync.RWMutex)
	go func() {
		defer listener.Close()
		defer far.Close()
		if near, err := listener.Accept(); err == nil {
			defer near.Close()
			go func() { _, _ = io.Copy(near, far) }()
			_, _ = io.Copy(gatedWriter{far, gate}, near)
		}
	}()
	return gate
}

func TestADeadLinkEndsTheVisit(t *testing.T) {
	t.Parallel()
	s := startServer(t, open, func(c *Config) {
		c.Link = link.Timing{IdleInterval: 10 * time.Millisecond, SilentAfter: 100 * time.Millisecond, DeadAfter: 500 * time.Millisecond}
	})
	gate := s.relay()
	s.visit("ann", "a").sees("hello")
	gate.Lock()
	defer gate.Unlock()
	s.logs("the link does not answer")
}

func TestAFinishedCommandLeavesHangingUpToItsClient(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	c := s.connect("ann", keyOf("a")).start("scores").sees("hello")
	must(t, c.session.Wait())
	closed := make(chan error, 1)
	go func() { closed <- c.conn.Wait() }()
	select {
	case <-closed:
		t.Error("the server has hung up, which makes ssh drop the output that it still holds")
	case <-time.After(farewellTimeout + 300*time.Millisecond):
	}
}

func TestTheFarewellIsInTheLanguageThatTheGuestHasChosen(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	s.visit("ann", "a").sees("hello")
	s.server.present()[0].Store.Set("lang", "zh")
	c := s.visit("ann", "a").sees("hello")
	s.server.present()[0].SendAway()
	c.isToldToGo("主人已请你离开")
}

func TestAPanicEndsOneSession(t *testing.T) {
	t.Parallel()
	s := startServer(t, open, func(c *Config) {
		c.Handler = func(g *Guest) int {
			if g.Name == "bug" {
				panic("broken")
			}
			return sayHello(g)
		}
	})
	ann := s.visit("ann", "a").sees("hello")
	s.visit("bug", "b").isToldToGo("")
	s.logs("broken")
	ann.answers("", "still here").sees("still here")
}

func TestAQuoteWithoutAPartnerIsPartOfItsWord(t *testing.T) {
	for command, want := range map[string][]string{
		`room Ann's --speed 3`: {"room", "Ann's", "--speed", "3"},
		`room "Ann's room"`:    {"room", "Ann's room"},
		`room 'a b'`:           {"room", "a b"},
	} {
		if got := splitCommand(command); !slices.Equal(got, want) {
			t.Errorf("%s gives %q", command, got)
		}
	}
}

func TestOnlyPartOfAHugeWindowIsUsed(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	c := s.connect("ann", keyOf("a"))
	must(t, c.session.RequestPty("xterm", 65535, 65535, nil))
	must(t, c.session.Start("stay"))
	c.sees("hello")
	if width, height := s.server.present()[0].conn.size(); width != maxColumns || height != maxRows {
		t.Errorf("the size is %d×%d", width, height)
	}
}
