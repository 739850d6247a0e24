package store

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
)

// A server has one invite code, which lets a stranger in as a new guest. Each guest has
// a personal code, which lets them in as themselves from any computer.

// newCode returns a random code such as "k7q2-xwpa". It leaves out characters that look alike, such as 1, l and i.
func newCode() string {
	const (
		alphabet = "abcdefghjkmnpqrstuvwxyz23456789"
		length   = 8
	)
	var code []byte
	for len(code) < length {
		// rand.Text returns capital letters and digits. Skipping those outside the alphabet keeps the distribution
		// uniform.
		for _, char := range []byte(strings.ToLower(rand.Text())) {
			if strings.IndexByte(alphabet, char) >= 0 {
				code = append(code, char)
			}
		}
	}
	return string(code[:length/2]) + "-" + string(code[length/2:length])
}

// foldCode normalizes a code for comparison: it ignores letter case, spaces and the hyphen.
func foldCode(code string) string {
	return strings.ReplaceAll(foldName(strings.ReplaceAll(code, "-", "")), " ", "")
}

// NewInviteCode replaces the invite code with a random one, and returns it.
func (s *Store) NewInviteCode() string {
	code := newCode()
	s.SetInviteCode(code)
	return code
}

// SetInviteCode replaces the invite code with a given one. It does nothing on a guest's store.
func (s *Store) SetInviteCode(code string) {
	s.updateAsHost(change{kind: settingChange, replaces: inviteCodeKey}, func(tx transaction) { tx.putText(inviteCodeKey, code) })
}

// InviteCode returns the invite code. It returns "" if there is none yet, and to a guest.
func (s Snapshot) InviteCode() string {
	if s.isGuest {
		return ""
	}
	return s.tx.text(inviteCodeKey)
}

// IsInviteCode reports whether typed matches the invite code. It reports false if there is no invite code.
func (s Snapshot) IsInviteCode(typed string) bool {
	code := foldCode(s.InviteCode())
	return code != "" && subtle.ConstantTimeCompare([]byte(foldCode(typed)), []byte(code)) == 1
}

// NewPersonalCode gives a player a personal code, and returns it. Their earlier codes stop working.
func (s *Store) NewPersonalCode(id PlayerID) string {
	code := newCode()
	s.updateAsHost(change{kind: guestChange}, func(tx transaction) {
		if p, ok := tx.playerByID(id); ok {
			tx.as(p).forgetCodes()
			tx.as(p).setCode(code)
		}
	})
	return code
}

// PersonalCode returns the personal code of the snapshot's player, or "" if they have
// none. A guest gets only their own.
func (s Snapshot) PersonalCode() string {
	if s.isBorrowed {
		return ""
	}
	record, _ := s.tx.guestRecord()
	return record.Code
}

// PlayerWithCode returns the player whose personal code matches typed. A guest's snapshot finds nobody.
func (s Snapshot) PlayerWithCode(typed string) (Player, bool) {
	if s.isGuest {
		return Player{}, false
	}
	return s.tx.playerByID(PlayerID(s.tx.text(codePrefix + foldCode(typed))))
}

// setCode stores the player's personal code. It also clears KnownByName, so that they can no longer log in by name
// alone.
func (tx transaction) setCode(code string) {
	record, _ := tx.guestRecord()
	record.Code, record.KnownByName = code, false
	tx.putGuestRecord(record)
	tx.putText(codePrefix+foldCode(code), string(tx.player.ID))
}

// forgetCodes erases every code that leads to the player. After a merge there can be several.
func (tx transaction) forgetCodes() {
	for code, id := range tx.texts(codePrefix) {
		if owner, _ := tx.playerByID(PlayerID(id)); owner.ID == tx.player.ID {
			tx.erase(codePrefix + code)
		}
	}
}
