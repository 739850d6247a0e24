package store

import (
	"cmp"
	"fmt"
	"slices"
)

// This file keeps the list of players. Three kinds of record make it up:
//
//	player/ID  the player's name, which is erased when they are removed or merged
//	merged/ID  the player who has taken this one over
//	name/NAME  the player who has that name, or who had it last

// unnamedPlayer is the name of a player who has not given one and has no login name.
const unnamedPlayer = "player"

// players returns all players, oldest first. The list is never empty.
func (tx transaction) players() []Player {
	var players []Player
	for id, name := range tx.texts(playerPrefix) {
		players = append(players, Player{ID: PlayerID(id), Name: name})
	}
	if len(players) == 0 {
		return []Player{{ID: firstPlayer}}
	}
	// IDs are numbers that rise with time, so a shorter one is older.
	slices.SortFunc(players, func(a, b Player) int {
		return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
	})
	return players
}

// playerByID returns the player with an ID, and follows merges to do so.
func (tx transaction) playerByID(id PlayerID) (Player, bool) {
	var visited []PlayerID // Only damage could make merges go in a circle.
	for id != "" && !slices.Contains(visited, id) {
		name, wasListed := tx.Get(playerPrefix + string(id))
		isUnnamedFirst := id == firstPlayer && !wasListed // The first player has no record until they get a name.
		if len(name) > 0 || isUnnamedFirst {
			return Player{ID: id, Name: string(name)}, true
		}
		visited = append(visited, id)
		id = PlayerID(tx.text(mergedPrefix + string(id)))
	}
	return Player{}, false
}

// isAsSeen reports whether a player still exists, under the name that they had when they were read.
func (tx transaction) isAsSeen(seen Player) bool {
	now, ok := tx.playerByID(seen.ID)
	return ok && now == seen
}

// currentPlayer returns the player who was chosen last, or else the oldest.
func (tx transaction) currentPlayer() Player {
	chosen := cmp.Or(PlayerID(tx.text(currentPlayerKey)), firstPlayer)
	if p, ok := tx.playerByID(chosen); ok {
		return p
	}
	return tx.players()[0]
}

// playerOnceNamed returns the player who has a name, or who had it last.
func (tx transaction) playerOnceNamed(name string) (Player, bool) {
	return tx.playerByID(PlayerID(tx.text(nameKey(name))))
}

// playerNamed returns the player who has a name now.
func (tx transaction) playerNamed(name string) (Player, bool) {
	if p, ok := tx.playerOnceNamed(name); ok && SameName(p.Name, name) {
		return p, true
	}
	return Player{}, false
}

// nameHasScores implements [Snapshot.NameHasScores].
func (tx transaction) nameHasScores(name string, except PlayerID) bool {
	folded := foldName(name)
	return tx.nameHasArenaLives(name, except) || slices.ContainsFunc(tx.storedGames(scorePrefix), func(score storedGame) bool {
		return (except == "" || score.Player != except) && foldName(score.Name) == folded
	})
}

// freeName returns a name that no player has: the given one, or that with a number.
func (tx transaction) freeName(wanted string) string {
	name := wanted
	for n := 2; ; n++ {
		if _, taken := tx.playerNamed(name); !taken {
			return name
		}
		name = fmt.Sprint(wanted, " ", n)
	}
}

// listPlayer writes a player's name, and the record that finds them by it.
func (tx transaction) listPlayer(p Player) {
	tx.putText(playerPrefix+string(p.ID), p.Name)
	tx.putText(nameKey(p.Name), string(p.ID))
}

// setName renames a player and their scores.
func (tx transaction) setName(p Player, name string) {
	if p.Name == "" && tx.loginName != "" {
		// Their scores have carried the login name, so an import can know them by it.
		tx.putText(nameKey(tx.loginName), string(p.ID))
	}
	renamed := Player{ID: p.ID, Name: name}
	tx.listPlayer(renamed)
	tx.relabelScores(p.ID, renamed)
}

// relabelScores puts a player's ID and name on the scores that carry a given ID.
func (tx transaction) relabelScores(from PlayerID, to Player) {
	tx.relabelArenaLives(from, to)
	for _, score := range tx.storedGames(scorePrefix) {
		if score.Player == from && (score.Player != to.ID || score.Name != to.Name) {
			score.Player, score.Name = to.ID, to.Name
			tx.putStoredGame(score)
		}
	}
}

// relabeled returns a result with the ID and the name that its player has now. The
// result of a removed player, or of one without a name, keeps the name that it has.
func (tx transaction) relabeled(r Result) Result {
	if p, ok := tx.playerByID(r.Player); ok {
		r.Player, r.Name = p.ID, cmp.Or(p.Name, r.Name)
	}
	return r
}

// addPlayer stores a new player, and returns the player that their ID now resolves to. If the name is taken, the ID
// becomes an alias of the player who has it. If the first player has no name yet, they get one: the new name if they
// have not played, which makes the ID their alias, and otherwise their login name.
func (tx transaction) addPlayer(added Player) Player {
	if added.Name == "" {
		return Player{}
	}
	if first, ok := tx.playerByID(firstPlayer); ok && first.Name == "" && !tx.as(first).hasPlayed() {
		tx.setName(first, added.Name)
	}
	tx.nameFirstPlayer()
	if existing, ok := tx.playerNamed(added.Name); ok {
		tx.putText(mergedPrefix+string(added.ID), string(existing.ID))
		return existing
	}
	tx.listPlayer(added)
	return added
}

// nameFirstPlayer gives the first player their login name if they have none, to distinguish them from other players.
func (tx transaction) nameFirstPlayer() {
	if first, ok := tx.playerByID(firstPlayer); ok && first.Name == "" {
		tx.setName(first, cmp.Or(tx.loginName, unnamedPlayer))
	}
}

// hasPlayed reports whether the player has any game or progress.
func (tx transaction) hasPlayed() bool {
	return tx.stats().Games > 0 || len(tx.unfinished()) > 0 || len(tx.ownTexts(clearedPrefix)) > 0 || len(tx.ownTexts(arenaLifePrefix)) > 0
}

// mergePlayer moves all that one player has to another. Keys, codes, matches and open
// sessions still point to the old ID, which from now on leads to the other player.
func (tx transaction) mergePlayer(from, into Player) {
	giver, receiver := tx.as(from), tx.as(into)
	receiver.copyProgress(giver)
	receiver.copyGames(giver, giver.games())
	receiver.copyUnfinished(giver.unfinished())
	receiver.copyGhosts(giver)
	receiver.copyArenaLengths(giver)
	receiver.copyGuest(giver)

	tx.relabelScores(from.ID, into)
	tx.putText(mergedPrefix+string(from.ID), string(into.ID))
	giver.erasePlayer()
}

// removePlayer deletes a player, with the SSH keys and personal codes that they had as a guest.
func (tx transaction) removePlayer(p Player) {
	removed := tx.as(p)
	removed.forgetKeys()
	removed.forgetCodes()
	removed.erasePlayer()
}

// erasePlayer takes the player off the list, and erases all of their own records.
func (tx transaction) erasePlayer() {
	tx.eraseAll(tx.ownKey(""))
	tx.Put(playerPrefix+string(tx.player.ID), nil)
}
