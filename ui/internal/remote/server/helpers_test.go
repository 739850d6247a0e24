package server

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"snake/store"
)

const patience = 20 * time.Second

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// transcript keeps what was written to it.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *transcript) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *transcript) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// await waits for a text to appear after an offset, and returns the offset of its end.
func (o *transcript) await(t testing.TB, offset int, text string) int {
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if i := strings.Index(o.String()[offset:], text); i >= 0 {
			return offset + i + len(text)
		}
	}
	t.Fatalf("%q has not come after offset %d of:\n%s", text, offset, o)
	return 0
}

// keyOf returns the same key for the same name.
func keyOf(name string) gossh.Signer {
	key, _ := gossh.NewSignerFromKey(privateKeyOf(name))
	return key
}

func privateKeyOf(name string) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%32s", name))
}

// lineOf returns a key as a line of a keys file.
func lineOf(name string) string { return string(gossh.MarshalAuthorizedKey(keyOf(name).PublicKey())) }

// sayHello is the handler of the tests. It greets the guest, and for the command "stay" echoes keys until the visit ends.
func sayHello(g *Guest) int {
	fmt.Fprintf(g.Out, "hello %s.\n", g.Name)
	if len(g.Args) == 1 && g.Args[0] == "stay" {
		go func() { _, _ = io.Copy(g.Out, terminalStream{g}) }()
		select {
		case <-g.ctx.Done():
		case <-g.session.Context().Done():
		}
	}
	return 0
}

// testServer is a server on a free port of the loopback, with an empty keys file.
type testServer struct {
	*testing.T
	server   *Server
	config   Config
	dataPath string
	address  string // Clients connect to this address.
	log      transcript
}

func open(c *Config) { c.Open = true }

func startServer(t *testing.T, changes ...func(*Config)) *testServer {
	folder := t.TempDir()
	s := &testServer{T: t, dataPath: filepath.Join(folder, "snake.db")}
	s.config = Config{
		Limits:             DefaultLimits,
		Address:            "127.0.0.1:0",
		HostKeyPath:        filepath.Join(folder, "host_key"),
		AuthorizedKeysPath: filepath.Join(folder, "keys"),
		Log:                slog.New(slog.NewTextHandler(&s.log, nil)),
		Handler:            sayHello,
		OnlyWatches:        func(args []string) bool { return len(args) > 0 && args[0] == "watch" },
	}
	s.config.WrongCodeDelay, s.config.WatchInterval = time.Millisecond, 20*time.Millisecond
	s.listKeys()
	t.Cleanup(s.stop)
	s.restart(changes...)
	return s
}

func (s *testServer) stop() {
	if s.server != nil {
		s.server.Close()
		must(s, s.config.Store.Flush())
		s.server = nil
	}
}

// restart starts a new server on the same files, which knows only what has been saved.
func (s *testServer) restart(changes ...func(*Config)) {
	s.stop()
	s.config.Store = s.otherProcess().WithLoginName("Host")
	for _, change := range changes {
		change(&s.config)
	}
	var err error
	s.server, err = Start(s.config)
	must(s, err)
	s.address = s.server.Addr().String()
}

// otherProcess returns a store that shares only the file with the server's.
func (s *testServer) otherProcess() *store.Store { return store.New(s.dataPath, patience) }

func (s *testServer) listKeys(lines ...string) {
	must(s, os.WriteFile(s.config.AuthorizedKeysPath, []byte(strings.Join(lines, "")), 0o600))
}

func (s *testServer) inviteCode() string {
	code, err := store.Query(s.config.Store, store.Snapshot.InviteCode)
	must(s, err)
	return code
}

// guests returns the guests that the server knows, such as "ann:2 bob:0" with the number of keys of each.
func (s *testServer) guests() string {
	guests, err := store.Query(s.config.Store, store.Snapshot.Guests)
	must(s, err)
	var parts []string
	for _, guest := range guests {
		parts = append(parts, fmt.Sprint(guest.Name, ":", len(guest.Keys)))
	}
	return strings.Join(parts, " ")
}

func (s *testServer) hasGuests(want string) {
	s.Helper()
	if got := s.guests(); got != want {
		s.Errorf("the guests are %q, want %q", got, want)
	}
}

func (s *testServer) logs(text string) {
	s.Helper()
	s.log.await(s, 0, text)
}

// client is a guest's end of a session.
type client struct {
	*testing.T
	conn    *gossh.Client
	session *gossh.Session
	keys    io.WriteCloser
	out     transcript
	seen    int // What comes before this offset of the output has been looked at.
}

// dial offers the keys in their order, and then tries without one.
func (s *testServer) dial(login string, keys ...gossh.Signer) (*gossh.Client, error) {
	noAnswers := func(string, string, []string, []bool) ([]string, error) { return nil, nil }
	return gossh.Dial("tcp", s.address, &gossh.ClientConfig{
		User:            login,
		Auth:            []gossh.AuthMethod{gossh.PublicKeys(keys...), gossh.KeyboardInteractive(noAnswers)},
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
}

func (s *testServer) connect(login string, keys ...gossh.Signer) *client {
	s.Helper()
	conn, err := s.dial(login, keys...)
	must(s, err)
	s.Cleanup(func() { conn.Close() })
	c := &client{T: s.T, conn: conn}
	c.session, err = conn.NewSession()
	must(s, err)
	c.keys, _ = c.session.StdinPipe()
	c.session.Stdout, c.session.Stderr = &c.out, &c.out
	return c
}

func (c *client) start(command string) *client {
	c.Helper()
	must(c, c.session.RequestPty("xterm", 24, 80, nil))
	must(c, c.session.Start(command))
	return c
}

// visit starts a session that stays, with the keys of these names.
func (s *testServer) visit(login string, keyNames ...string) *client {
	s.Helper()
	var keys []gossh.Signer
	for _, name := range keyNames {
		keys = append(keys, keyOf(name))
	}
	return s.connect(login, keys...).start("stay")
}

// sees waits for a text that comes after the one last seen.
func (c *client) sees(text string) *client {
	c.Helper()
	c.seen = c.out.await(c, c.seen, text)
	return c
}

// answers waits for a question, and types a line.
func (c *client) answers(question, answer string) *client {
	c.Helper()
	_, err := io.WriteString(c.sees(question).keys, answer+"\r")
	must(c, err)
	return c
}

// is waits to be greeted as a player, hangs up, and returns the personal code that was shown, if any.
func (c *client) is(name string) (code string) {
	c.Helper()
	c.sees("hello " + name + ".").conn.Close()
	if found := regexp.MustCompile(`personal code is (\w+-\w+)`).FindStringSubmatch(c.out.String()); found != nil {
		return found[1]
	}
	return ""
}

func (c *client) isToldToGo(why string) {
	c.Helper()
	defer c.conn.Close()
	err := c.sees(why).session.Wait()
	if exit, ok := errors.AsType[*gossh.ExitError](err); !ok || exit.ExitStatus() != 1 {
		c.Errorf("after %q the session ends with %v", why, err)
	}
}
