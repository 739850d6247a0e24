package server

import (
	"encoding/pem"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestAKnownKeyIsFoundBehindOthers(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	s.visit("ann", "a").is("ann")
	s.visit("ann", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "a").is("ann")
	s.visit("ann", "b", "c").answers(nameQuestion, "bob").is("bob")
	s.visit("bob", "b").is("bob")
	s.hasGuests("ann:1 bob:1")
}

// offeredOnly is a key that its client shows but cannot sign with.
type offeredOnly struct{ gossh.Signer }

func (offeredOnly) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return keyOf("other").Sign(nil, nil)
}

func TestAKeyThatIsOnlyOfferedOpensNothing(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	s.visit("ann", "a").is("ann")
	for _, keys := range [][]gossh.Signer{{offeredOnly{keyOf("a")}}, {keyOf("b"), offeredOnly{keyOf("a")}}} {
		if conn, err := s.dial("ann", keys...); err == nil {
			conn.Close()
			t.Errorf("with %d keys, the client has come in", len(keys))
		}
	}
}

// openSSH runs the real ssh as a script does, with these keys and none of the user's own, and returns what it prints.
func (s *testServer) openSSH(login string, keyNames ...string) string {
	args := []string{"-F", "none", "-p", fmt.Sprint(s.server.Addr().Port), "-l", login}
	for _, option := range []string{
		"BatchMode=yes", "IdentitiesOnly=yes", "IdentityAgent=none", "StrictHostKeyChecking=no", "UserKnownHostsFile=" + os.DevNull,
	} {
		args = append(args, "-o", option)
	}
	for _, name := range keyNames {
		block, err := gossh.MarshalPrivateKey(privateKeyOf(name), "")
		must(s, err)
		path := filepath.Join(s.TempDir(), name)
		must(s, os.WriteFile(path, pem.EncodeToMemory(block), 0o600))
		args = append(args, "-i", path)
	}
	printed, _ := exec.Command("ssh", append(args, "127.0.0.1", "scores")...).CombinedOutput() // The output shows a failure.
	return string(printed)
}

func TestOpenSSHInBatchModeGetsInWithItsBestKey(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("ssh is not installed")
	}
	s := startServer(t, open)
	greets := func(name, printed string) {
		t.Helper()
		if !strings.Contains(printed, "hello "+name+".") {
			t.Fatalf("want %s, and ssh prints %q", name, printed)
		}
	}
	greets("ann", s.openSSH("ann", "a"))
	greets("ann", s.openSSH("root", "x", "y", "a"))
	s.restart(func(c *Config) { c.Open = false })
	s.listKeys(lineOf("a"), lineOf("b"))
	greets("ann", s.openSSH("bob", "x", "b", "a"))
	greets("bob", s.openSSH("bob", "x", "b", "y"))
	s.hasGuests("ann:1 bob:1")
}
