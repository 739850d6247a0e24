package store

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
)

// A server has one invite code, which lets a stranger in as a new guest. Each guest has
// a personal code, which lets them in as themselves from any computer.

// newCode returns a random code such as "k7q2-xwpa". None of its signs can be misread as another.
func newCode() string {
	const (
		signs  = "abcdefghjkmnpqrstuvwxyz23456789"
		length = 8
	)
	var code []byte
	for len(code) < length {
		// Text gives capitals and digits. Passing over those that are no signs keeps the draw even.
		for _, sign := range []byte(strings.ToLower(rand.Text())) {
			if strings.IndexByte(signs, sign) >= 0 {
				code = append(code, sign)
			}
		}
	}
	return string(code[:length/2]) + "-" + string(code[length/2:length])
}

// foldCode returns a code without what people type differently: letter case, spaces and the hyphen.
func foldCode(code string) string {
	return strings.ReplaceAll(foldName(strings.ReplaceAll(code, "-", "")), " ", "")
}

// NewInviteCode replaces the invite code with a random one, and returns it.
func (s *Store) NewInviteCode() string {
	code := newCode()
	s.SetInviteCode(code)
	return code
}

// SetInviteCode replaces the invite code with a given one. A guest cannot.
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

// IsInviteCode reports whether somebody has typed the invite code.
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

// PlayerWithCode returns the player whose personal code somebody has typed.
func (s Snapshot) PlayerWithCode(typed string) (Player, bool) {
	if s.isGuest {
		return Player{}, false
	}
	return s.tx.playerByID(PlayerID(s.tx.text(codePrefix + foldCode(typed))))
}

// setCode stores the player's personal code. From then on their name alone no longer finds them.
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
