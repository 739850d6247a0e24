package server

import (
	gossh "golang.org/x/crypto/ssh"

	"snake/store"
)

// keyAccess is what a key entitles its holder to at one moment.
type keyAccess struct {
	stored store.Key    // stored is what the store knows of the key, and is zero for an unknown one.
	player store.Player // player is the one whom the key stands for, if any.
	grant  store.Grant  // grant is why the key needs no code now, or "" if it needs one.

	keysRevision int // The keys file had this revision.
}

func (a keyAccess) hasPlayer() bool { return a.player.ID != "" }

// accessOf decides afresh whether a key needs a code. Only a code lets a key in for good: the keys file and an open
// server do so for as long as they last. If the data file cannot be read, it goes by what is known, and returns the error too.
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
