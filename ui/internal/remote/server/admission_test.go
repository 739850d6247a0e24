package server

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"snake/store"
)

const (
	codeQuestion     = "Invite code"
	openCodeQuestion = "Enter if you are new"
	nameQuestion     = "name is taken"
)

func TestAKeyNeedsTheCodeOnce(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.visit("ann", "a").answers(codeQuestion, "no").answers(codeQuestion, "").answers(codeQuestion, "nor this").isToldToGo("not the invite code")
	s.hasGuests("")

	asTyped := strings.ToUpper(strings.ReplaceAll(s.inviteCode(), "-", " "))
	if code := s.visit("ann", "a").answers(codeQuestion, asTyped).is("ann"); code == "" {
		t.Error("the first visit shows no personal code")
	}
	old := s.inviteCode()
	s.config.Store.NewInviteCode()
	s.restart()
	if code := s.visit("root", "a").is("ann"); code != "" {
		t.Error("the second visit shows the personal code")
	}
	s.visit("bob", "b").answers(codeQuestion, old).sees(codeQuestion)
	s.hasGuests("ann:1")
}

func TestGuestsWithoutKeysAreToldApartByTheirCodes(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	first := s.visit("user").answers(codeQuestion, s.inviteCode()).is("user")
	second := s.visit("user").answers(codeQuestion, s.inviteCode()).answers(nameQuestion, "Lee").is("Lee")

	host := s.config.Store
	user, _ := store.Query(host, func(stored store.Snapshot) store.Player { return stored.Guests()[0].Player })
	host.AsGuest(user.ID).RenamePlayer(user, "Kim")
	s.visit("user").answers(codeQuestion, first).is("Kim")
	s.visit("Kim").answers(codeQuestion, second).is("Lee")

	s.restart(open)
	s.visit("Kim").answers(openCodeQuestion, "abcd-efgh").answers(openCodeQuestion, first).is("Kim")
	s.visit("Kim").answers(openCodeQuestion, "").answers(nameQuestion, "user").is("user")
	s.hasGuests("Kim:0 Lee:0 user:0")
}

func TestAPersonalCodeJoinsAnotherKeyToThePlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	code := s.visit("ann", "desk").answers(codeQuestion, s.inviteCode()).is("ann")
	s.visit("root", "laptop").answers(codeQuestion, code).is("ann")
	s.restart(open)
	s.visit("ann", "phone").answers(nameQuestion, "abcd-efgh").answers(nameQuestion, code).is("ann")
	s.restart(func(c *Config) { c.Open = false })
	s.visit("me", "phone").is("ann")
	s.hasGuests("ann:3")
}

func TestNoNameLeadsToAnotherPlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	s.visit("ann", "a").is("ann")
	for _, c := range []*client{s.visit("ANN", "b"), s.visit("ann").answers(openCodeQuestion, "")} {
		c.answers(nameQuestion, "host").answers(nameQuestion, "a\u200bnn").answers(nameQuestion, "").isToldToGo("another player's")
	}
	s.hasGuests("ann:1")
}

func TestAWrongCodeSlowsTheNextTryOfAnyConnection(t *testing.T) {
	t.Parallel()
	const delay = 200 * time.Millisecond
	s := startServer(t, func(c *Config) { c.WrongCodeDelay = delay })
	s.visit("eve").answers(codeQuestion, "abcd-efgh").sees(codeQuestion)
	c := s.visit("ann").sees(codeQuestion)
	typed := time.Now()
	c.answers("", s.inviteCode()).is("ann")
	if took := time.Since(typed); took < delay {
		t.Errorf("the try took only %v", took)
	}
}

func TestAGuessAtTheQuestionForANameCountsAsAWrongCode(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	s.visit("Host", "a").answers(nameQuestion, "abcd-efgh").sees(nameQuestion)
	if s.server.codeTries.nextDelay() == 0 {
		t.Error("the next try is not slowed")
	}
}

func TestASpectatorSeesNoCodeAndBecomesNoPlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	c := s.connect("projector", keyOf("p")).start("watch").answers(codeQuestion, s.inviteCode())
	if code := c.is(""); code != "" || strings.Contains(c.out.String(), s.inviteCode()) {
		t.Errorf("the screen shows %q", c.out.String())
	}
	s.restart(open)
	s.connect("projector").start("watch").is("")
	s.hasGuests("")
}

func TestAScriptWithoutAKeyOrInputCanReadAnOpenServer(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	c := s.connect("cron")
	must(t, c.session.Start("scores"))
	c.keys.Close()
	c.is("")
	s.hasGuests("")
}

func TestARenewedCertificateIsTheSameGuest(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.listKeys("cert-authority " + lineOf("authority"))
	for serial := range uint64(2) {
		signer, err := gossh.NewCertSigner(certify(t, func(c *gossh.Certificate) { c.Serial = serial }), keyOf("a"))
		must(t, err)
		s.connect("ann", signer).start("").is("ann")
	}
	s.hasGuests("ann:1")
}

func TestACertificateThatAnOldFileKnowsByAllItsBytesGetsIn(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	certificate := certify(t, nil)
	ann, err := s.config.Store.AddGuest("ann")
	must(t, err)
	s.config.Store.RememberKey(store.Key{Fingerprint: gossh.FingerprintSHA256(certificate), Player: ann.ID, Grant: store.GrantedByCode})
	signer, err := gossh.NewCertSigner(certificate, keyOf("a"))
	must(t, err)
	s.connect("root", signer).start("").is("ann")
	s.visit("root", "a").is("ann")
}

// The file is from a server of format 3. Cy had no key there, and Ann had one.
func TestAnOldGuestWithoutAKeyIsFoundByNameOnce(t *testing.T) {
	t.Parallel()
	packed, err := os.Open("../../../../store/testdata/v3-server.db.gz")
	must(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must(t, err)
	content, err := io.ReadAll(unpacked)
	must(t, err)
	s := startServer(t, open)
	s.dataPath = filepath.Join(t.TempDir(), "snake.db")
	must(t, os.WriteFile(s.dataPath, content, 0o600))
	s.restart()
	defer s.stop()

	s.visit("cy", "stranger").sees(nameQuestion)
	code := s.visit("ann").answers(openCodeQuestion, "").answers(nameQuestion, "cy").is("Cy")
	s.restart()
	s.visit("cy").answers(openCodeQuestion, "").sees(nameQuestion)
	s.visit("user").answers(openCodeQuestion, code).is("Cy")
}
