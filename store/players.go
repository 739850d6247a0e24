package store

import (
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"
)

// PlayerID identifies a player permanently. A rename does not change it, and it is never given to anyone else. After a
// merge it leads to the player who took over.
type PlayerID string

// firstPlayer is the player that every data file has from the start, at first without a name.
const firstPlayer PlayerID = "00"

// Player is a player as they were at the moment of a read.
type Player struct {
	ID PlayerID

	// Name is "" only for the first player of a file, until they give one or a second player is added.
	Name string
}

// ErrNameTaken means that another player has the name. A guest also gets it for a name that is on other people's
// scores.
var ErrNameTaken = errors.New("the name is taken")

// lastPlayerID is the number behind the newest ID that this process has made.
var lastPlayerID struct {
	sync.Mutex
	number int64
}

// newPlayer returns a player who is not stored yet. The ID is made from the time and not
// by counting players, so that it is known at once, and no other window can take it before it is saved.
func newPlayer(name string) Player {
	lastPlayerID.Lock()
	defer lastPlayerID.Unlock()
	lastPlayerID.number = max(lastPlayerID.number+1, time.Now().UnixNano())
	return Player{ID: PlayerID(strconv.FormatInt(lastPlayerID.number, 36)), Name: name}
}

// Player returns the snapshot's own player. It is the zero Player for one who has been removed.
func (s Snapshot) Player() Player { return s.tx.player }

// Players returns the players, oldest first. The list is empty until someone has given a name.
func (s Snapshot) Players() []Player {
	return slices.DeleteFunc(s.tx.players(), func(p Player) bool { return p.Name == "" })
}

// PlayerByID returns the player with an ID, or the one into whom that player has been
// merged. It reports false for a player who has been removed.
func (s Snapshot) PlayerByID(id PlayerID) (Player, bool) { return s.tx.playerByID(id) }

// PlayerNamed returns the player who has a name, as [SameName] compares names.
func (s Snapshot) PlayerNamed(name string) (Player, bool) { return s.tx.playerNamed(name) }

// NameHasScores reports whether scores of anyone but the given player carry a name.
// A guest may not take such a name, because those scores would look like theirs.
func (s Snapshot) NameHasScores(name string, except PlayerID) bool {
	return s.tx.nameHasScores(name, except)
}

// AddPlayer adds a player. If one has that name already, the returned ID leads to them.
// A guest can add nobody.
func (s *Store) AddPlayer(name string) Player {
	added := newPlayer(name)
	s.updateAsHost(change{kind: playerChange}, func(tx transaction) { tx.addPlayer(added) })
	return added
}

// FindOrAddPlayer returns the player with a name, and adds one if there is none. It reads the file.
func (s *Store) FindOrAddPlayer(name string) Player {
	// The error is ignored, because AddPlayer finds an existing player once the file can be read.
	found, _ := Query(s, func(stored Snapshot) Player {
		p, _ := stored.PlayerNamed(name)
		return p
	})
	if found.ID != "" {
		return found
	}
	return s.AddPlayer(name)
}

// Introduce stores the name that a player enters after their first high score. The first player gets the name. If
// another window has named them meanwhile, the name becomes a player of its own, who gets the games that were played in
// this window.
func (s *Store) Introduce(name string, played []Result) Player {
	introduced := newPlayer(name)
	s.updateAsHost(change{kind: playerChange}, func(tx transaction) {
		if first, ok := tx.playerByID(firstPlayer); ok && first.Name == "" {
			tx.setName(first, name)
		}
		receiver := tx.addPlayer(introduced)
		for _, result := range played {
			tx.moveGame(result, receiver, receiver)
		}
	})
	return introduced
}

// ChoosePlayer makes a player the one who plays at the next start. It is refused if they have been removed.
func (s *Store) ChoosePlayer(id PlayerID) {
	s.updateIf(change{kind: playerChange}, func(tx transaction) error {
		chosen, ok := tx.playerByID(id)
		switch {
		case s.isGuest:
			return errNotAllowed
		case !ok:
			return ErrStale
		}
		tx.putText(currentPlayerKey, string(chosen.ID))
		return nil
	})
}

// RenamePlayer gives a player, and their scores, another name. It is refused if the player has been renamed, merged or
// removed since seen was read, or if the name is taken. A guest can rename only themselves.
func (s *Store) RenamePlayer(seen Player, name string) {
	s.updateIf(change{kind: playerChange}, func(tx transaction) error {
		holder, taken := tx.playerNamed(name)
		switch {
		case name == "" || s.isGuest && seen.ID != tx.player.ID:
			return errNotAllowed
		case !tx.isAsSeen(seen):
			return ErrStale
		case taken && holder.ID != seen.ID, s.isGuest && tx.nameHasScores(name, seen.ID):
			return ErrNameTaken
		}
		tx.setName(seen, name)
		return nil
	})
}

// MergePlayers gives one player all that another has, and takes the other off the list. It is refused if either has
// been renamed, merged or removed since the caller read them, and on a guest's store.
func (s *Store) MergePlayers(from, into Player) {
	s.updateIf(change{kind: playerChange}, func(tx transaction) error {
		switch {
		case s.isGuest || from.ID == into.ID:
			return errNotAllowed
		case !tx.isAsSeen(from) || !tx.isAsSeen(into):
			return ErrStale
		}
		tx.mergePlayer(from, into)
		return nil
	})
}

// RemovePlayer deletes a player with their games, progress, keys and code. Their scores stay in the tables. It is
// refused if the player has been renamed, merged or removed since seen was read, if they are the only player, and on a
// guest's store.
func (s *Store) RemovePlayer(seen Player) {
	s.updateIf(change{kind: playerChange}, func(tx transaction) error {
		switch {
		case s.isGuest:
			return errNotAllowed
		case !tx.isAsSeen(seen) || len(tx.players()) == 1:
			return ErrStale
		}
		tx.removePlayer(seen)
		return nil
	})
}
