package server

import (
	"errors"
	"strings"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"snake/game/plaintext"
	"snake/store"
)

// maxAuthTries leaves room for an agent that offers dozens of keys.
const maxAuthTries = 64

var errNoBetterKey = errors.New("the client has shown a key that is as good")

// keyRank says how far a key gets its guest. A higher rank is better.
type keyRank int

const (
	noKey       keyRank = iota
	strangerKey         // The key has no player, and the keys file does not list it.
	lapsedKey           // The key has a player, but needs a code again.
	listedKey           // The keys file lists the key, which has no player yet.
	welcomeKey          // The key has a player, and needs no code.
)

// handshake finds the best of a client's keys. Anybody passes it, with a key or without: [admission] decides who comes in.
//
// A client offers its keys one by one, and stops at the first that the server accepts. So the server answers a key that is
// not a welcome one with "partial success", which proves that the client has it and makes the client go on to the others.
// When they are used up, OpenSSH comes round to the first again, which then passes. That also works with BatchMode=yes.
// Other clients go on to the method keyboard-interactive, which passes without a question.
type handshake struct {
	server   *Server
	conn     *connection
	bestRank keyRank
	verified map[string]bool // The client has signed with the keys that have these bytes.
}

func (s *Server) configureHandshake(ctx ssh.Context) *gossh.ServerConfig {
	h := &handshake{server: s, conn: connectionOf(ctx), verified: map[string]bool{}}
	return &gossh.ServerConfig{
		MaxAuthTries:                maxAuthTries,
		PublicKeyCallback:           h.offered,
		VerifiedPublicKeyCallback:   h.signed,
		KeyboardInteractiveCallback: pass,
	}
}

// pass is a keyboard-interactive callback that accepts every client without a question.
func pass(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
	return &gossh.Permissions{}, nil
}

// offered is the PublicKeyCallback, and tells a client whether to sign with a key.
// Anybody can offer any public key without owning it, so offered must remember nothing.
func (h *handshake) offered(client gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
	cameRound := h.verified[string(key.Marshal())] && isOpenSSH(client)
	if h.bestRank == noKey || cameRound || h.rank(credentialOf(client, key)) > h.bestRank {
		return &gossh.Permissions{}, nil
	}
	return nil, errNoBetterKey
}

// signed is the VerifiedPublicKeyCallback. It records a key that the client has
// proved to own, and either ends the handshake or asks for more keys.
func (h *handshake) signed(client gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
	cameRound := h.verified[string(key.Marshal())]
	h.verified[string(key.Marshal())] = true
	if rank := h.rank(credentialOf(client, key)); rank > h.bestRank {
		h.bestRank, h.conn.key = rank, key
	}
	if cameRound || !h.expectsBetterKey(client) {
		return &gossh.Permissions{}, nil
	}
	return nil, &gossh.PartialSuccessError{
		Next: gossh.ServerAuthCallbacks{PublicKeyCallback: h.offered, KeyboardInteractiveCallback: pass},
	}
}

// expectsBetterKey reports whether to ask for more keys. A client other than OpenSSH may know no method but keys, and
// would then be locked out. So it is asked only if its key is unknown and a guest with a key has used its login before.
func (h *handshake) expectsBetterKey(client gossh.ConnMetadata) bool {
	if isOpenSSH(client) {
		return h.bestRank < welcomeKey
	}
	if h.bestRank > strangerKey {
		return false
	}
	login := plaintext.Name(client.User())
	// The error is ignored, because admission reads the store again and reports it.
	used, _ := store.Query(h.server.config.Store, func(stored store.Snapshot) bool { return stored.LoginHasKey(login) })
	return used
}

func (h *handshake) rank(c credential) keyRank {
	switch access, _ := h.server.accessOf(c); { // The error is ignored, because admission reads the store again and reports it.
	case access.hasPlayer() && access.grant != "":
		return welcomeKey
	case access.grant == store.GrantedByKeysFile:
		return listedKey
	case access.hasPlayer():
		return lapsedKey
	}
	return strangerKey
}

func isOpenSSH(client gossh.ConnMetadata) bool {
	return strings.HasPrefix(string(client.ClientVersion()), "SSH-2.0-OpenSSH")
}

func credentialOf(client gossh.ConnMetadata, key gossh.PublicKey) credential {
	return credential{key: key, login: client.User(), address: addressOf(client.RemoteAddr()), at: time.Now()}
}
