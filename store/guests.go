package store

import (
	"cmp"
	"errors"
	"strings"
	"time"
)

// Grant records how an SSH key was accepted. The server uses it to decide whether to accept the key again.
type Grant string

// The ways in which a key can be accepted. These strings are stored in the data file.
const (
	GrantedByCode     Grant = "code"      // The guest typed the invite code or their personal code.
	GrantedByKeysFile Grant = "keys-file" // The key was in the host's file of authorized keys.
	GrantedWhileOpen  Grant = "open"      // The server let everybody in.
)

// Key is an SSH key that the server has seen, and the player that it logs in as.
type Key struct {
	Fingerprint string   `json:"-"`
	Player      PlayerID `json:"player"`
	Grant       Grant    `json:"grant"`
}

// Guest is a player who has connected over SSH. The host is the person who runs the server.
type Guest struct {
	Player
	Keys []Key

	// Code is the guest's personal code. It is "" for a guest from an older data file who has not come back since.
	Code string

	// LastSeen is when the guest last came or left. It is zero if that is not known.
	LastSeen time.Time
}

// guestRecord is what is stored of a guest beside their keys.
type guestRecord struct {
	Code     string    `json:"code,omitzero"`
	LastSeen time.Time `json:"last_seen,omitzero"`

	// KnownByName marks a guest who had no key before there were personal codes. They are identified by their name
	// alone, until they are given a code.
	KnownByName bool `json:"known_by_name,omitzero"`
}

// AsGuest returns the store of a player who has come in over SSH.
//
// That store has settings of its own, and can change no other player's name or scores. Once the player is removed, it
// changes nothing at all. It reports no recoveries, and its errors name none of the host's files. [Store.As] cannot
// switch it to another player.
func (s *Store) AsGuest(id PlayerID) *Store {
	guest := s.As(id).NewSession()
	guest.isGuest = true
	return guest
}

// IsGuest reports whether the store comes from [Store.AsGuest].
func (s *Store) IsGuest() bool { return s.isGuest }

// AddGuest adds a new player with a personal code, and returns them. It reads the file, and
// fails with [ErrNameTaken] if a player has the name or scores carry it. If the host has
// no name yet, they get their login name.
func (s *Store) AddGuest(name string) (Guest, error) {
	if s.isGuest {
		return Guest{}, errNotAllowed
	}
	s.addGuestMu.Lock()
	defer s.addGuestMu.Unlock()

	taken, err := Query(s, func(stored Snapshot) bool { return stored.tx.isTakenForGuests(name) })
	if err != nil {
		return Guest{}, err
	}
	if taken {
		return Guest{}, ErrNameTaken
	}

	guest := Guest{Player: newPlayer(name), Code: newCode()}
	s.updateAsHost(change{kind: guestChange}, func(tx transaction) {
		tx.nameFirstPlayer()
		// Another process may take the name before this is saved. The guest then gets the name with a number.
		added := Player{ID: guest.ID, Name: tx.freeName(name)}
		tx.listPlayer(added)
		tx.as(added).setCode(guest.Code)
	})
	return guest, nil
}

// isTakenForGuests reports whether a new guest has to choose another name.
func (tx transaction) isTakenForGuests(name string) bool {
	// A host without a name is about to get their login name, so that name is reserved.
	if first, ok := tx.playerByID(firstPlayer); ok && first.Name == "" && SameName(name, cmp.Or(tx.loginName, unnamedPlayer)) {
		return true
	}
	_, isPlayer := tx.playerNamed(name)
	return foldName(name) == "" || isPlayer || tx.nameHasScores(name, "")
}

// RememberKey links an SSH key to a player, and replaces any earlier record of that key.
func (s *Store) RememberKey(key Key) {
	s.updateAsHost(change{kind: guestChange}, func(tx transaction) {
		if _, ok := tx.playerByID(key.Player); ok {
			tx.Put(sshKeyPrefix+key.Fingerprint, encode(key))
		}
	})
}

// RecordVisit notes when a guest was last here. keyLogin is the login name under which
// they came with a key, or "" if they had none.
func (s *Store) RecordVisit(id PlayerID, keyLogin string, at time.Time) {
	s.updateAsHost(change{kind: settingChange, replaces: "visit/" + string(id) + "/" + keyLogin}, func(tx transaction) {
		p, ok := tx.playerByID(id)
		if !ok {
			return
		}
		record, _ := tx.as(p).guestRecord()
		record.LastSeen = at
		tx.as(p).putGuestRecord(record)
		if keyLogin != "" && !tx.has(loginPrefix+keyLogin) {
			tx.putFlag(loginPrefix + keyLogin)
		}
	})
}

// Key returns what is known of an SSH key. It reports false for a key that is unknown,
// or whose player has been removed. A guest's snapshot knows no keys.
func (s Snapshot) Key(fingerprint string) (Key, bool) {
	if s.isGuest {
		return Key{}, false
	}
	return s.tx.parseKey(fingerprint, s.tx.value(sshKeyPrefix+fingerprint))
}

// LoginHasKey reports whether any guest has come in with a key under a login name.
func (s Snapshot) LoginHasKey(login string) bool { return s.tx.has(loginPrefix + login) }

// GuestKnownByName returns the guest who has a name and, coming from an older data file,
// has neither a key nor a personal code. No other player can be reached by name alone.
func (s Snapshot) GuestKnownByName(name string) (Player, bool) {
	p, _ := s.tx.playerNamed(name)
	if record, _ := s.tx.as(p).guestRecord(); record.KnownByName {
		return p, true
	}
	return Player{}, false
}

// Guests returns all guests, oldest first. A guest's snapshot lists none.
func (s Snapshot) Guests() []Guest {
	if s.isGuest {
		return nil
	}
	keys := map[PlayerID][]Key{}
	for _, key := range s.tx.keys() {
		keys[key.Player] = append(keys[key.Player], key)
	}
	var guests []Guest
	for _, p := range s.tx.players() {
		if record, isGuest := s.tx.as(p).guestRecord(); isGuest {
			guests = append(guests, Guest{Player: p, Keys: keys[p.ID], Code: record.Code, LastSeen: record.LastSeen})
		}
	}
	return guests
}

// guestRecord returns the player's guest record. It reports false for a player who has never been a guest.
func (tx transaction) guestRecord() (guestRecord, bool) {
	return decode[guestRecord](tx.value(tx.ownKey(guestKey)))
}

func (tx transaction) putGuestRecord(record guestRecord) { tx.Put(tx.ownKey(guestKey), encode(record)) }

// parseKey reads the record of a key, and follows its player through merges.
func (tx transaction) parseKey(fingerprint string, record []byte) (Key, bool) {
	key, _ := decode[Key](record)
	owner, ok := tx.playerByID(key.Player)
	if !ok {
		return Key{}, false
	}
	return Key{Fingerprint: fingerprint, Player: owner.ID, Grant: key.Grant}, true
}

// keys returns the keys of all players, in the order of their fingerprints.
func (tx transaction) keys() []Key {
	var keys []Key
	for _, record := range tx.Scan(sshKeyPrefix) {
		if key, ok := tx.parseKey(strings.TrimPrefix(record.Key, sshKeyPrefix), record.Value); ok {
			keys = append(keys, key)
		}
	}
	return keys
}

// forgetKeys erases the player's SSH keys.
func (tx transaction) forgetKeys() {
	for _, key := range tx.keys() {
		if key.Player == tx.player.ID {
			tx.erase(sshKeyPrefix + key.Fingerprint)
		}
	}
}

// copyGuest merges another player's guest record and settings into this player's. This player's own code and settings
// take precedence.
func (tx transaction) copyGuest(from transaction) {
	ours, isGuest := tx.guestRecord()
	theirs, theyAreGuest := from.guestRecord()
	if !isGuest && !theyAreGuest {
		return
	}
	ours.Code = cmp.Or(ours.Code, theirs.Code)
	// A name alone must not lead to what was played with a key, or by the host.
	ours.KnownByName = ours.KnownByName && theirs.KnownByName
	if theirs.LastSeen.After(ours.LastSeen) {
		ours.LastSeen = theirs.LastSeen
	}
	tx.putGuestRecord(ours)

	for setting, value := range from.ownTexts(guestSettingPrefix) {
		if key := tx.ownKey(guestSettingPrefix + setting); !tx.has(key) {
			tx.putText(key, value)
		}
	}
}

// errHostsData is all that a guest learns about a data file that cannot be read or written.
var errHostsData = errors.New("the host's data file cannot be used now")

// redactForGuest keeps the host's file paths out of an error that a guest will see.
func (s *Store) redactForGuest(err error) error {
	switch {
	case err == nil || !s.isGuest:
		return err
	case errors.Is(err, ErrNoBackup):
		return nil // Everything is saved, and the backup is the host's concern.
	}
	return errHostsData
}
