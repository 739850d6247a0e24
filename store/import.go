package store

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// importWait is how long an import waits for the other file's lock.
const importWait = 5 * time.Second

// Imported counts what an import has added.
type Imported struct {
	Players, Scores, Games, Unfinished int

	// Progress counts better times, stars and the like, and days of a streak.
	Progress int
}

// Import adds another data file's players, scores and progress, and saves. Its players are
// matched with ours by their names, or else by their games. Settings, keys and codes are not
// taken, and neither is anything that is here already. The other file is only read, and one
// that is not intact changes nothing.
func (s *Store) Import(path string) (Imported, error) {
	theirs, err := New(path, importWait).db.Load()
	if err != nil {
		return Imported{}, err
	}

	// A read may run the change at the same time as the flush does.
	var mu sync.Mutex
	var added Imported
	s.updateAsHost(change{kind: progressChange}, func(tx transaction) {
		mu.Lock()
		defer mu.Unlock()
		im := importer{ours: tx, theirs: transaction{Tx: theirs}}
		im.run()
		added = im.added
	})
	err = s.Flush()

	mu.Lock()
	defer mu.Unlock()
	return added, err
}

// importer holds the state of one run of an import. Here and in import_players.go, "ours" and "here" mean the store's
// own file, and "theirs" and "there" mean the file that is imported.
type importer struct {
	ours, theirs transaction
	added        Imported

	scores    []storedGame        // scores are theirs, with the replays.
	owners    map[GameID]Player   // owners maps each of our games, finished or not, to its player.
	receivers map[PlayerID]Player // receivers maps each of their players to the matching one of ours.
}

// run imports everything, and counts what was new in im.added.
func (im *importer) run() {
	for id := range im.theirs.texts(latePrefix) {
		if !im.ours.has(latePrefix + id) {
			im.ours.putFlag(latePrefix + id)
		}
	}

	im.scores = im.theirs.storedGames(scorePrefix)
	for i, score := range im.scores {
		im.scores[i].replay = im.theirs.value(replayKey(score.ID))
	}
	im.owners = map[GameID]Player{}
	for _, p := range im.ours.players() {
		for _, g := range im.ours.as(p).allGames() {
			im.owners[g.ID.original()] = p
		}
	}

	im.findReceivers()
	for _, p := range im.theirs.players() {
		if receiver, ok := im.receivers[p.ID]; ok {
			im.importPlayer(im.ours.as(receiver), im.theirs.as(p))
		}
	}
	im.importScores()
	im.importMatches()
	im.importArenaTables()
}

// allGames returns the player's games, finished or not.
func (tx transaction) allGames() []storedGame { return append(tx.games(), tx.unfinished()...) }

// importPlayer gives one of our players the games and the progress of one of theirs.
func (im *importer) importPlayer(to, from transaction) {
	var fresh, ownedByOthers []storedGame
	for _, g := range from.games() {
		switch owner, isHere := im.owners[g.ID.original()]; {
		case !isHere || len(to.endings(g.ID)) == 0:
			fresh = append(fresh, g)
		case owner.ID != to.player.ID:
			ownedByOthers = append(ownedByOthers, g)
		}
	}
	// The best scores and days of those games must not come along. This changes only our copy of their file in memory.
	from.removeGames(ownedByOthers)
	im.added.Progress += to.copyProgress(from)

	unfinished := slices.DeleteFunc(from.unfinished(), func(g storedGame) bool { return im.isSettled(to, g.ID) })
	for _, g := range fresh {
		if len(to.endings(g.ID)) == 0 {
			to.Put(replayKey(g.ID.original()), nil) // The empty record marks the game as counted.
		}
	}
	to.copyGames(from, fresh)
	im.added.Games += len(fresh)

	// A game that is unfinished here may have ended there.
	for _, ours := range to.unfinished() {
		for _, score := range branchesOf(ours.ID, im.scores) {
			to.dropUnfinished(score)
		}
		for _, entry := range branchesOf(ours.ID, from.history()) {
			to.dropUnfinished(from.withHistoryReplay(entry))
		}
	}
	im.added.Unfinished += to.copyUnfinished(unfinished)
	to.copyGhosts(from)
	to.copyArenaLengths(from)
}

// isSettled reports whether one of their unfinished games has ended here, or belongs to another player here.
func (im *importer) isSettled(to transaction, id GameID) bool {
	owner, isHere := im.owners[id.original()]
	return len(to.endings(id)) > 0 || isHere && owner.ID != to.player.ID
}

// importScores enters their scores, but none that was deleted here.
func (im *importer) importScores() {
	// The best go first, so that none enters only to be pushed out.
	slices.SortStableFunc(im.scores, func(a, b storedGame) int { return compareRank(a.Result, b.Result) })
	for _, score := range im.scores {
		receiver := im.receivers[score.Player]
		score.Player, score.Name = receiver.ID, cmp.Or(receiver.Name, score.Name)
		if !im.ours.has(deletedKey(score.ID)) && im.ours.enterScore(score.Result, score.replay) {
			im.added.Scores++
		}
	}
}

// importMatches adds their matches to the standings, without the places of players whom they have removed.
func (im *importer) importMatches() {
	for _, m := range (Snapshot{tx: im.theirs}).Matches(Period{}) {
		m = m.withPlayers(func(id PlayerID) PlayerID { return im.receivers[id].ID })
		m.Places = slices.DeleteFunc(m.Places, func(place Place) bool { return place.Player == "" })
		if !im.ours.has(matchPrefix + string(m.ID)) {
			im.ours.putMatch(m)
		}
	}
}
