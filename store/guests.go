package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// guestVersion is the first format with guests. A release before it would lose their keys in a merge.
const guestVersion = 3

// ErrNameTaken tells that a guest cannot have a name, since another player or a score has it.
var ErrNameTaken = errors.New("the name is taken")

// Admit returns the store of the guest with an SSH key, such as its fingerprint. An unknown key becomes a
// new player with the given name. A guest without a key, "", gets the player of that name back
// if that is such a guest too. If the host has no name yet, they get that of the store's player.
//
// A guest's store has settings of its own, is that one player's whatever [Store.As] is told, and can
// change no other player's name or scores. Once the player is removed, it changes nothing at all.
// It reports no recovery, and its errors name no file.
func (s *Store) Admit(key, name string) (*Store, error) {
	guest := &Store{shared: s.shared, key: cmp.Or(key, keylessMark+strings.ToLower(name))}
	if posing, _ := query(s, func(s Snapshot) bool { return s.tx.wouldPose(guest.key, name) }); posing {
		return nil, ErrNameTaken
	}
	guest.updateShared(playerPrefix+guest.key+name, func(tx transaction) {
		if !tx.hasList() && tx.text(nameKey) == "" {
			tx.add(cmp.Or(s.player, unnamedPlayer), s.player)
		}
		tx.admit(guest.key, name)
	})
	admitted, err := query(s, func(s Snapshot) bool {
		own := guest.reading(s.tx)
		return own.number != nobody && (key != "" || own.isKeyless() && strings.EqualFold(own.name, name))
	})
	if err == nil && !admitted {
		err = ErrNameTaken
	}
	if err != nil {
		return nil, err
	}
	return guest, nil
}

// IsGuest reports whether the store comes from [Store.Admit].
func (s *Store) IsGuest() bool { return s.key != "" }

var errHostsData = errors.New("the host's data file cannot be used now")

// tell returns an error as the store's player may see it. The real one names the host's paths.
func (s *Store) tell(err error) error {
	switch {
	case err == nil || !s.IsGuest():
		return err
	case errors.Is(err, ErrNoBackup):
		return nil
	}
	return errHostsData
}

// KeyOwner returns the name of the player with an SSH key, or "" if the key is unknown.
func (s Snapshot) KeyOwner(key string) string { return s.tx.keyOwner(key).name }

// keylessMark and a name stand in for the key of a guest who has none, so that a session outlasts a rename.
const keylessMark = "no key/"

func (tx transaction) isKeyless() bool { return tx.text(tx.key(keylessKey)) != "" }

func (tx transaction) keyOwner(key string) player { return tx.numbered(tx.text(keyPrefix + key)) }

// knows reports whether an SSH key has a player. A guest without one is found by name each time.
func (tx transaction) knows(key string) bool {
	return !strings.HasPrefix(key, keylessMark) && tx.keyOwner(key).number != nobody
}

// wouldPose reports whether a new guest asks for a name that is no player's, but stands on scores. A rename would make those theirs.
func (tx transaction) wouldPose(key, name string) bool {
	if tx.knows(key) {
		return false
	}
	_, isPlayer := tx.named(name)
	return !isPlayer && slices.ContainsFunc(tx.slots(scorePrefix), func(score slot) bool { return strings.EqualFold(score.Name, name) })
}

func (tx transaction) admit(key, name string) {
	if name == "" || tx.knows(key) {
		return
	}
	keyless := strings.HasPrefix(key, keylessMark)
	p, taken := tx.named(name)
	switch {
	case !taken:
		p = tx.add(name, "")
	case !keyless || !tx.of(p).isKeyless():
		return
	}
	if keyless {
		tx.Put(p.key(keylessKey), encode(true))
	}
	tx.Put(keyPrefix+key, []byte(p.number))
	tx.RequireVersion(guestVersion)
}

// passKeys gives a player's keys to the player with a number. The number "" forgets them.
func (tx transaction) passKeys(from player, to string) {
	for _, r := range tx.Scan(keyPrefix) {
		if string(r.Value) == from.number {
			tx.Put(r.Key, []byte(to))
		}
	}
}

// joinGuest takes over another player's keys, and the guest settings that this one lacks.
func (tx transaction) joinGuest(other transaction) {
	tx.passKeys(other.player, tx.number)
	if !other.isKeyless() {
		tx.erase(tx.key(keylessKey)) // A name alone must not lead to what a key or the host has played.
	}
	for setting, value := range other.own(guestSettingPrefix) {
		if key := tx.key(guestSettingPrefix + setting); tx.text(key) == "" {
			tx.Put(key, []byte(value))
		}
	}
}
