package store

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snake/game"
	"snake/game/replay"
)

// unfinishedKept is how many unfinished games each player can have.
const unfinishedKept = 10

// branchMark joins a game's ID and a number into the ID of a branch. A game branches when
// two windows continue it in different ways. Each branch needs an ID of its own to be
// continued, but together they count as one game and have one score.
const branchMark = "~"

// original returns the ID that a game had before it branched.
func (id GameID) original() GameID {
	original, _, _ := strings.Cut(string(id), branchMark)
	return GameID(original)
}

// branchesOf returns those of the games that are the same game as id, in any of its branches.
func branchesOf(id GameID, games []storedGame) []storedGame {
	var branches []storedGame
	for i := range games {
		if games[i].ID.original() == id.original() {
			branches = append(branches, games[i])
		}
	}
	return branches
}

// Suspend saves an unfinished game. It never undoes what another window has played: if one position continues another,
// only the later is kept, and if they have diverged, both are kept as branches. The 10 games that were saved last are
// kept, and one that drops out is finished as a quit.
func (s *Store) Suspend(r Result, replay []byte) {
	saved := storedGame{Result: r, replay: bytes.Clone(replay)}
	s.updateGame(change{kind: unfinishedGameChange, replaces: string(r.ID)}, saved, transaction.suspend)
}

// Unfinished returns the games that can be continued, the last saved first.
func (s Snapshot) Unfinished() []Result { return resultsOf(s.tx.unfinished()) }

// Suspended returns the replay of an unfinished game.
func (s Snapshot) Suspended(id GameID) ([]byte, error) {
	saved, _ := findGame(id, s.tx.unfinished())
	return cloneReplay(saved.replay)
}

// CanContinue reports whether a game is unfinished, in any of its branches.
func (s Snapshot) CanContinue(id GameID) bool { return len(branchesOf(id, s.tx.unfinished())) > 0 }

// unfinished returns the player's unfinished games, the last saved first. It sorts by the order of writing and not by
// dates, which a wrong clock would upset.
func (tx transaction) unfinished() []storedGame {
	games := tx.ownStoredGames(unfinishedPrefix)
	slices.SortFunc(games, func(a, b storedGame) int { return cmp.Compare(b.generation, a.generation) })
	return games
}

// extends reports whether g has all the moves of another save of its game. It reports false if either replay cannot be
// read.
func (g storedGame) extends(other storedGame) bool {
	extends, _ := replay.Extends(g.replay, other.replay)
	return extends
}

// replaces is like extends, but compares the IDs if a replay cannot be read.
func (g storedGame) replaces(other storedGame) bool {
	extends, err := replay.Extends(g.replay, other.replay)
	return extends || err != nil && g.ID == other.ID
}

// suspend saves a position of a game among the player's unfinished games.
func (tx transaction) suspend(saved storedGame) {
	games := tx.unfinished()
	branches := branchesOf(saved.ID, games)

	// Usually the position goes on from the one that was saved before.
	if i := slices.IndexFunc(branches, saved.replaces); i >= 0 {
		saved.key, saved.ID = branches[i].key, branches[i].ID
		tx.putStoredGame(saved)
		return
	}

	// Another window may have played further, and may even have ended the game.
	if i := slices.IndexFunc(branches, func(further storedGame) bool { return further.extends(saved) }); i >= 0 {
		tx.putStoredGame(branches[i]) // Writing it again makes it the one to continue.
		return
	}
	for _, ending := range tx.endings(saved.ID) {
		if ended := (storedGame{replay: ending.Value}); ended.extends(saved) {
			return
		}
	}

	// Otherwise it is a new game, or a new branch of one.
	for n := 2; slices.ContainsFunc(branches, func(branch storedGame) bool { return branch.ID == saved.ID }); n++ {
		saved.ID = GameID(fmt.Sprint(saved.ID.original(), branchMark, n))
	}
	if len(games) >= unfinishedKept {
		oldest := games[len(games)-1]
		tx.erase(oldest.key)
		tx.abandon(oldest)
	}
	saved.key = tx.freeKey(tx.ownKey(unfinishedPrefix))
	tx.putStoredGame(saved)
}

// dropUnfinished removes the saved positions that a finished game was continued from, and the game's ghost if no branch
// is left.
func (tx transaction) dropUnfinished(ended storedGame) {
	for _, branch := range branchesOf(ended.ID, tx.unfinished()) {
		if ended.replaces(branch) {
			tx.erase(branch.key)
		}
	}
	tx.dropGhost(ended.ID)
}

// abandon finishes an unfinished game as a quit, so that its score is kept.
func (tx transaction) abandon(saved storedGame) {
	saved.Status = game.Quit
	saved.Player, saved.Name = tx.player.ID, cmp.Or(tx.player.Name, saved.Name)
	tx.finish(saved)
	tx.dropGhost(saved.ID)
}

// copyUnfinished adds games from elsewhere, given newest first, and counts those that are new
// here. They push out none of the player's own: one that finds no room is finished as a quit.
func (tx transaction) copyUnfinished(games []storedGame) (added int) {
	var fitting []storedGame
	ours := tx.unfinished()
	room := unfinishedKept - len(ours)
	for _, theirs := range games {
		branches := branchesOf(theirs.ID, ours)
		switch {
		case slices.ContainsFunc(branches, func(branch storedGame) bool { return branch.replaces(theirs) }): // Ours is at least as far.
			continue
		case slices.ContainsFunc(branches, theirs.replaces): // Theirs replaces one of ours, and needs no room.
			fitting = append(fitting, theirs)
		case room > 0:
			fitting = append(fitting, theirs)
			room--
		default:
			tx.abandon(theirs)
		}
		added++
	}
	for _, theirs := range slices.Backward(fitting) {
		tx.suspend(theirs)
	}
	return added
}
