package server

import (
	gossh "golang.org/x/crypto/ssh"

	"snake/store"
)

// keyAccess is what an SSH key entitles its holder to at one moment.
type keyAccess struct {
	stored store.Key    // stored is what the store knows of the key, and is zero for an unknown one.
	player store.Player // player is the one whom the key belongs to, if any.
	grant  store.Grant  // grant is why the key needs no code now, or "" if it needs one.

	keysRevision int // keysRevision is the revision of the authorized keys file when this was decided.
}

func (a keyAccess) hasPlayer() bool { return a.player.ID != "" }

// accessOf reloads the authorized keys file, and decides whether a key's holder must type a code. A key that came in by a code
// never needs one again. The keys file and an open server let a key in only while it is listed, or the server is open.
// If the data file cannot be read, accessOf still decides from what it knows, and returns the error too.
func (s *Server) accessOf(c credential) (keyAccess, error) {
	access := keyAccess{keysRevision: s.authorizedKeys.reload()}
	err := s.config.Store.Read(func(stored store.Snapshot) {
		var known bool
		if access.stored, known = stored.Key(c.fingerprint()); !known {
			// Data files from before format 4 have a certificate under the fingerprint of all its bytes.
			access.stored, _ = stored.Key(gossh.FingerprintSHA256(c.key))
		}
		access.player, _ = stored.PlayerByID(access.stored.Player)
	})
	switch {
	case access.stored.Grant == store.GrantedByCode:
		access.grant = store.GrantedByCode
	case s.authorizedKeys.allows(c):
		access.grant = store.GrantedByKeysFile
	case s.config.Open:
		access.grant = store.GrantedWhileOpen
	}
	return access, err
}
