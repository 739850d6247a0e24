package server

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// credential is a key that a client presents, with the circumstances that a line of the keys file can depend on.
type credential struct {
	key     gossh.PublicKey // The key may be a certificate.
	login   string
	address netip.Addr
	at      time.Time
}

// fingerprint identifies the key. For a certificate it is that of the key inside, which stays the same when the certificate is renewed.
func (c credential) fingerprint() string {
	if certificate, ok := c.key.(*gossh.Certificate); ok {
		return gossh.FingerprintSHA256(certificate.Key)
	}
	return gossh.FingerprintSHA256(c.key)
}

// authorizedKeys is the host's file of keys that need no code, in the format of OpenSSH. It is safe for concurrent use.
type authorizedKeys struct {
	path string // With the path "", there is no file and no key is listed.
	log  *slog.Logger

	mu         sync.Mutex
	content    []byte
	revision   int // The revision counts the changes of the content.
	unreadable bool
	lines      map[string][]keyLine // The lines are found by the fingerprint of their key.
}

// openAuthorizedKeys reads the file for the first time. Only then is a file that cannot be read an error.
func openAuthorizedKeys(path string, log *slog.Logger) (*authorizedKeys, error) {
	a := &authorizedKeys{path: path, log: log}
	if path == "" {
		return a, nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	a.parse(content)
	return a, nil
}

// reload reads the file again, and returns a revision number that rises with each change. A file that cannot be read lists no keys.
func (a *authorizedKeys) reload() (revision int) {
	if a.path == "" {
		return 0
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	content, err := os.ReadFile(a.path)
	if err != nil && !a.unreadable {
		a.log.Warn("cannot read the keys file, so its keys need a code", "why", err)
	}
	a.unreadable = err != nil
	if !bytes.Equal(content, a.content) {
		a.revision++
		a.parse(content)
		a.log.Info("read the keys file again", "file", a.path, "keys", len(a.lines))
	}
	return a.revision
}

// parse replaces the lines, and logs each one that it has to leave out.
func (a *authorizedKeys) parse(content []byte) {
	a.content, a.lines = content, map[string][]keyLine{}
	// PowerShell writes UTF-16. The error is ignored, because the decoder replaces invalid bytes and never fails.
	decoded, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(content))
	for i, text := range strings.Split(decoded, "\n") {
		text = strings.TrimSpace(text)
		if text == "" || text[0] == '#' {
			continue
		}
		line, err := parseKeyLine(text)
		if err != nil {
			a.log.Warn("left out a line of the keys file", "line", fmt.Sprint(a.path, ":", i+1), "why", err)
			continue
		}
		a.lines[line.fingerprint] = append(a.lines[line.fingerprint], line)
	}
}

// allows reports whether a line lets a credential in: one with its key, or one with the authority that has signed it.
func (a *authorizedKeys) allows(c credential) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	listsKey := func(line keyLine) bool { return !line.isAuthority && line.holdsFor(c) }
	if slices.ContainsFunc(a.lines[c.fingerprint()], listsKey) {
		return true
	}
	certificate, ok := c.key.(*gossh.Certificate)
	if !ok {
		return false
	}
	return slices.ContainsFunc(a.lines[gossh.FingerprintSHA256(certificate.SignatureKey)], func(line keyLine) bool {
		return line.isAuthority && line.holdsFor(c) && line.vouchesFor(certificate, c)
	})
}

// keyLine is one line of the keys file.
type keyLine struct {
	fingerprint string
	isAuthority bool            // The key is a certificate authority, and the line allows the certificates that it has signed.
	principals  []string        // A certificate must name one of these, or the login if there are none.
	from        addressPatterns // With nil, any address will do.
	expiry      time.Time       // With the zero time, the line never expires.
}

// harmlessOptions can be ignored, since they only forbid or allow features that no guest gets anyway.
var harmlessOptions = []string{
	"agent-forwarding", "no-agent-forwarding", "port-forwarding", "no-port-forwarding", "x11-forwarding", "no-x11-forwarding",
	"user-rc", "no-user-rc", "permitopen", "permitlisten", "tunnel", "environment", "no-touch-required",
}

// parseKeyLine returns an error for a line that would allow more here than it does in OpenSSH.
func parseKeyLine(text string) (keyLine, error) {
	key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(text))
	if err != nil {
		return keyLine{}, errors.New("it holds no public key of a type that snake can read")
	}
	line := keyLine{fingerprint: gossh.FingerprintSHA256(key)}
	allowsTerminal := true
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		switch name = strings.ToLower(name); name {
		case "restrict", "no-pty":
			allowsTerminal = false
		case "pty":
			allowsTerminal = true
		default:
			if err := line.setOption(name, strings.Trim(value, `"`)); err != nil {
				return keyLine{}, err
			}
		}
	}
	if !allowsTerminal {
		return keyLine{}, errors.New("it forbids a terminal, which the game needs: add the option pty")
	}
	if line.principals != nil && !line.isAuthority {
		return keyLine{}, errors.New("it has the option principals without cert-authority")
	}
	return line, nil
}

func (l *keyLine) setOption(name, value string) (err error) {
	switch {
	case name == "cert-authority":
		l.isAuthority = true
	case name == "principals" && l.principals == nil:
		l.principals = strings.Split(value, ",")
	case name == "from" && l.from == nil:
		l.from, err = parseAddressPatterns(value)
	case name == "expiry-time" && l.expiry.IsZero():
		l.expiry, err = parseExpiry(value)
	case name == "principals", name == "from", name == "expiry-time":
		err = fmt.Errorf("it has the option %s twice", name)
	case !slices.Contains(harmlessOptions, name):
		err = fmt.Errorf("snake cannot honour the option %s", name)
	}
	return err
}

// parseExpiry reads YYYYMMDD, YYYYMMDDHHMM or YYYYMMDDHHMMSS. The time is local, or UTC if a Z follows.
func parseExpiry(value string) (time.Time, error) {
	zone := time.Local
	digits, isUTC := strings.CutSuffix(strings.ToUpper(value), "Z")
	if isUTC {
		zone = time.UTC
	}
	for _, layout := range []string{"20060102", "200601021504", "20060102150405"} {
		if expiry, err := time.ParseInLocation(layout, digits, zone); err == nil && expiry.Unix() > 0 {
			return expiry, nil
		}
	}
	return time.Time{}, fmt.Errorf("its expiry-time %q is no time such as 20261231 or 202612311700Z", value)
}

// holdsFor reports whether the line applies at the credential's time and address.
func (l keyLine) holdsFor(c credential) bool {
	expired := !l.expiry.IsZero() && c.at.After(l.expiry)
	return !expired && (l.from == nil || l.from.match(c.address))
}

// vouchesFor reports whether a certificate that names this line's authority is valid for a credential.
func (l keyLine) vouchesFor(certificate *gossh.Certificate, c credential) bool {
	if certificate.CertType != gossh.UserCert {
		return false
	}
	// The library leaves this one critical option to its caller, and refuses all others.
	if sources, restricted := certificate.CriticalOptions["source-address"]; restricted {
		if patterns, err := parseAddressPatterns(sources); err != nil || !patterns.match(c.address) {
			return false
		}
	}
	wanted := l.principals
	if wanted == nil {
		wanted = []string{c.login}
	}
	checker := gossh.CertChecker{Clock: func() time.Time { return c.at }, SupportedCriticalOptions: []string{"source-address"}}
	return slices.ContainsFunc(wanted, func(principal string) bool {
		return slices.Contains(certificate.ValidPrincipals, principal) && checker.CheckCert(principal, certificate) == nil
	})
}
