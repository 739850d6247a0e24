package store

import (
	"slices"
	"strings"
)

// The older formats found players by their names, and ignored only letter case when they compared names. This file ties
// what was found by a name to the player's ID.

// oldNames holds the players by their names in lower case.
type oldNames struct {
	tx      transaction
	players map[string]Player
}

func (tx transaction) oldNames() oldNames {
	names := oldNames{tx: tx, players: map[string]Player{}}
	for _, p := range tx.players() {
		if p.Name != "" {
			names.players[strings.ToLower(p.Name)] = p
		}
	}
	return names
}

// onceNamed returns the player who has a name, or had it last.
func (n oldNames) onceNamed(name string) (Player, bool) {
	var visited []string
	for name != "" && !slices.Contains(visited, name) {
		if p, ok := n.players[strings.ToLower(name)]; ok {
			return p, true
		}
		visited = append(visited, name)
		name = n.tx.text(oldRenamedPrefix + strings.ToLower(name))
	}
	return Player{}, false
}

// labelScores gives each old score the ID of the player whose name it carries. A score
// whose name is no player's keeps that name and gets no ID.
func (tx transaction) labelScores(scores []storedGame) {
	names := tx.oldNames()
	for _, score := range scores {
		p, named := names.players[strings.ToLower(score.Name)]
		if strings.HasPrefix(score.key, deletedPrefix) {
			p, named = names.onceNamed(score.Name) // A rename did not reach deleted scores.
		}
		switch {
		case named:
			score.Player = p.ID
		case len(names.players) == 0: // The only player has given no name, so the scores carry their login name.
			score.Player = firstPlayer
		default:
			continue
		}
		tx.putStoredGame(score)
	}
}

// indexNames writes the records that find a player by a present or a former name, and
// the one that says who played last.
func (tx transaction) indexNames() {
	names := tx.oldNames()
	if current, ok := names.onceNamed(tx.text(oldNameKey)); ok {
		tx.moveRecord(oldNameKey, currentPlayerKey, []byte(current.ID))
	}
	tx.erase(oldNameKey)

	var lookalikes []Player
	for _, p := range tx.players() {
		switch holder, taken := tx.playerNamed(p.Name); {
		case p.Name == "" || holder == p: // There is no name to index, or it is indexed already.
		case taken:
			lookalikes = append(lookalikes, p)
		default:
			tx.listPlayer(p)
		}
	}
	// A name that differs from an older player's only by invisible characters gets a number.
	for _, p := range lookalikes {
		tx.setName(p, tx.freeName(p.Name))
	}

	for _, record := range tx.Scan(oldRenamedPrefix) {
		former := strings.TrimPrefix(record.Key, oldRenamedPrefix)
		if p, ok := names.onceNamed(former); ok && !tx.has(nameKey(former)) {
			tx.putText(nameKey(former), string(p.ID))
		}
	}
	tx.eraseAll(oldRenamedPrefix)
}
