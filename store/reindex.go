package store

import (
	"slices"
	"strings"
)

// reindex makes the records that were salvaged from a damaged file agree with each other
// again. It returns the number of scores that are left.
func (tx transaction) reindex() int {
	tx.relistPlayers()
	return tx.relistTables()
}

// relistTables makes the list of tables match the scores, and returns the number of scores.
func (tx transaction) relistTables() int {
	for table := range tx.texts(tablePrefix) {
		if len(tx.Scan(scorePrefix+table+"/")) == 0 {
			tx.erase(tablePrefix + table)
		}
	}
	scores := tx.storedGames(scorePrefix)
	for _, score := range scores {
		tx.listTable(score.Table)
	}
	return len(scores)
}

// relistPlayers makes up a name for each player who has records but whose own entry is
// lost, and writes the records that find players by name and by code.
func (tx transaction) relistPlayers() {
	var owners []PlayerID
	for _, record := range tx.Scan(ownedPrefix) {
		id, _, _ := strings.Cut(strings.TrimPrefix(record.Key, ownedPrefix), "/")
		if len(record.Value) > 0 {
			owners = append(owners, PlayerID(id))
		}
	}
	owners = slices.Compact(owners)
	hasOtherOwners := slices.ContainsFunc(owners, func(id PlayerID) bool { return id != firstPlayer })
	if len(tx.Scan(playerPrefix)) == 0 && !hasOtherOwners {
		return // The first player is alone, and needs no name.
	}

	for _, id := range append(owners, firstPlayer) {
		if _, listed := tx.Get(playerPrefix + string(id)); !listed {
			tx.putText(playerPrefix+string(id), tx.freeName(unnamedPlayer+" "+string(id)))
		}
	}
	for _, p := range tx.players() {
		tx.listPlayer(p)
		if record, _ := tx.as(p).guestRecord(); record.Code != "" {
			tx.as(p).setCode(record.Code)
		}
	}
}
