package server

import (
	"crypto/rand"
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

func parseKeys(content string) (keys *authorizedKeys, log string) {
	var logged strings.Builder
	keys = &authorizedKeys{path: "keys", log: slog.New(slog.NewTextHandler(&logged, nil))}
	keys.parse([]byte(content))
	return keys, logged.String()
}

func annAtNoon(key gossh.PublicKey) credential {
	return credential{key: key, login: "ann", address: netip.MustParseAddr("10.1.2.3"), at: noon}
}

func TestALineNeverAllowsMoreThanInOpenSSH(t *testing.T) {
	const allowed, refused, leftOut = "allowed", "refused", "left out"
	for options, want := range map[string]string{
		"":                                     allowed,
		"no-port-forwarding,No-X11-Forwarding": allowed,
		"restrict,pty":                         allowed,
		`from="10.1.2.3"`:                      allowed,
		`from="192.168.0.0/16,10.0.0.0/8"`:     allowed,
		`from="10.1.?.*"`:                      allowed,
		`expiry-time="202603141201Z"`:          allowed,
		`expiry-time="20260316"`:               allowed,
		`from="10.1.2.30"`:                     refused,
		`from="*,!10.1.0.0/16"`:                refused,
		`from="!10.9.9.9"`:                     refused,
		`FROM="*.example.com"`:                 refused,
		`expiry-time="20260314115959Z"`:        refused,
		`expiry-time="20200101"`:               refused,
		"cert-authority":                       refused,
		`from="10.1.2.3/8"`:                    leftOut,
		`from=""`:                              leftOut,
		`from="*",from="*"`:                    leftOut,
		`expiry-time="soon"`:                   leftOut,
		`command="backup"`:                     leftOut,
		`principals="ann"`:                     leftOut,
		"restrict":                             leftOut,
		"no-pty":                               leftOut,
		"verify-required":                      leftOut,
		"an-option-of-tomorrow":                leftOut,
	} {
		keys, log := parseKeys("# the team\n" + options + " " + lineOf("a"))
		got := refused
		if keys.allows(annAtNoon(keyOf("a").PublicKey())) {
			got = allowed
		} else if strings.Contains(log, "line=keys:2") {
			got = leftOut
		}
		if got != want {
			t.Errorf("%s: %s, want %s. The log: %s", options, got, want, log)
		}
	}
}

func TestALineThatCannotBeReadCostsOnlyThatLine(t *testing.T) {
	file := "ssh-dss AAAAB3NzaC1kc3MAAACB old\r\nssh-of-tomorrow AAAAD3NzaC1vZi10b21vcnJvdw== new\r\n" + lineOf("a")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	must(t, err)
	for _, content := range []string{file, "\ufeff" + file, utf16} {
		keys, log := parseKeys(content)
		if !keys.allows(annAtNoon(keyOf("a").PublicKey())) || !strings.Contains(log, "keys:1") || !strings.Contains(log, "keys:2") {
			t.Errorf("%q gives %d keys, and logs %s", content, len(keys.lines), log)
		}
	}
}

// certify returns a certificate of the key "a" for ann, which the key "authority" has signed after the change.
func certify(t *testing.T, change func(*gossh.Certificate)) *gossh.Certificate {
	certificate := &gossh.Certificate{
		Key: keyOf("a").PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{"ann"}, ValidBefore: gossh.CertTimeInfinity,
	}
	if change != nil {
		change(certificate)
	}
	must(t, certificate.SignCert(rand.Reader, keyOf("authority")))
	return certificate
}

func TestAnAuthorityVouchesOnlyForItsValidCertificates(t *testing.T) {
	critical := func(name, value string) *gossh.Certificate {
		return certify(t, func(c *gossh.Certificate) { c.CriticalOptions = map[string]string{name: value} })
	}
	principals := func(names ...string) *gossh.Certificate {
		return certify(t, func(c *gossh.Certificate) { c.ValidPrincipals = names })
	}
	altered := certify(t, nil)
	altered.Serial++
	for name, test := range map[string]struct {
		options     string
		certificate *gossh.Certificate
		want        bool
	}{
		"valid":               {"cert-authority", certify(t, nil), true},
		"a listed principal":  {`cert-authority,principals="staff"`, principals("staff"), true},
		"the right source":    {"cert-authority", critical("source-address", "10.0.0.0/8"), true},
		"no authority":        {"", certify(t, nil), false},
		"an expired line":     {`cert-authority,expiry-time="20200101"`, certify(t, nil), false},
		"no listed principal": {`cert-authority,principals="staff"`, certify(t, nil), false},
		"another login":       {"cert-authority", principals("bob"), false},
		"another source":      {"cert-authority", critical("source-address", "192.168.0.0/16"), false},
		"a forced command":    {"cert-authority", critical("force-command", "backup"), false},
		"altered":             {"cert-authority", altered, false},
		"expired":             {"cert-authority", certify(t, func(c *gossh.Certificate) { c.ValidBefore = uint64(noon.Unix() - 1) }), false},
		"a host's":            {"cert-authority", certify(t, func(c *gossh.Certificate) { c.CertType = gossh.HostCert }), false},
	} {
		keys, _ := parseKeys(test.options + " " + lineOf("authority"))
		if got := keys.allows(annAtNoon(test.certificate)); got != test.want {
			t.Errorf("%s: allowed is %v", name, got)
		}
	}
}
