package cli

import (
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"snake/store"
	"snake/ui/internal/remote/server"
)

const patience = 20 * time.Second

func await(t testing.TB, what func() string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out: ", what())
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// output keeps what was written, and may show it on an emulated screen.
type output struct {
	mu     sync.Mutex
	all    strings.Builder
	screen *vt.Emulator
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.screen != nil {
		_, _ = o.screen.Write(p)
	}
	return o.all.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.screen != nil {
		return o.screen.String()
	}
	return o.all.String()
}

// testServer is a server on a free port of the loopback.
type testServer struct {
	testing.TB
	*host
	address string
	log     output
}

// startServer needs no code, unless the change says so.
func startServer(t testing.TB, change func(*server.Config)) *testServer {
	return startServerOn(t, filepath.Join(t.TempDir(), "snake.db"), change)
}

func startServerOn(t testing.TB, dataPath string, change func(*server.Config)) *testServer {
	s, inv := &testServer{TB: t}, &invocation{data: dataPath, err: io.Discard}
	s.host = inv.newHost(inv.openStore(patience).WithLoginName("Host"), slog.New(slog.NewTextHandler(&s.log, nil)))
	s.config.Open, s.config.WrongCodeDelay = true, time.Millisecond
	if change != nil {
		change(&s.config)
	}
	listening, err := s.listen("127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, s.close()) })
	s.address = listening.Addr().String()
	return s
}

func (s *testServer) read(read func(store.Snapshot)) { must(s, s.config.Store.Read(read)) }

func (s *testServer) logs(line string) {
	s.Helper()
	await(s, s.log.String, func() bool { return strings.Contains(s.log.String(), line) })
}

// keyOf returns the same key for the same name.
func keyOf(name string) gossh.Signer {
	key, _ := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed([]byte((name + strings.Repeat(".", 32))[:32])))
	return key
}

// dial connects without a key if the key's name is "".
func (s *testServer) dial(login, key string) *gossh.Client {
	s.Helper()
	auth := gossh.PublicKeys(keyOf(key))
	if key == "" {
		auth = gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	}
	client, err := gossh.Dial("tcp", s.address, &gossh.ClientConfig{User: login, Auth: []gossh.AuthMethod{auth}, HostKeyCallback: gossh.InsecureIgnoreHostKey()})
	must(s, err)
	return client
}

// client is a guest's end of a session.
type client struct {
	testing.TB
	link    *gossh.Client
	session *gossh.Session
	keys    io.Writer
	out     output
}

func (s *testServer) connect(login, key string) *client {
	s.Helper()
	c := &client{TB: s.TB, link: s.dial(login, key)}
	var err error
	c.session, err = c.link.NewSession()
	must(s, err)
	c.keys, _ = c.session.StdinPipe()
	c.session.Stdout, c.session.Stderr = &c.out, &c.out
	return c
}

func (c *client) start(width, height int, command string) *client {
	c.Helper()
	must(c, c.session.RequestPty("xterm-256color", height, width, nil))
	must(c, c.session.Start(command))
	return c
}

// visit runs a command on a terminal of 80×24.
func (s *testServer) visit(login, key, command string) *client {
	s.Helper()
	c := s.connect(login, key)
	s.Cleanup(func() { c.link.Close() })
	c.out.screen = vt.NewEmulator(80, 24)
	return c.start(80, 24, command)
}

// run runs a command without a terminal.
func (s *testServer) run(login, command string) (printed string, status int) {
	s.Helper()
	c := s.connect(login, login)
	must(s, c.session.Start(command))
	status = c.wait()
	return c.out.String(), status
}

func (c *client) wait() (status int) {
	defer c.link.Close()
	err := c.session.Wait()
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

func (c *client) sees(texts ...string) *client {
	c.Helper()
	for _, s := range texts {
		await(c, func() string { return s + " is not in\n" + c.out.String() }, func() bool { return strings.Contains(c.out.String(), s) })
	}
	return c
}

func (c *client) press(keys string) *client {
	_, _ = io.WriteString(c.keys, keys) // The next expectation tells of a session that has ended.
	return c
}

func (c *client) isRefused(why string) {
	c.Helper()
	if status := c.sees(why).wait(); status != exitFailure {
		c.Errorf("status %d after %q", status, why)
	}
}
