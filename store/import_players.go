package store

import (
	"maps"
	"slices"
	"strings"
)

// findReceivers matches each player of the imported file ("theirs") with a player of our file, called the receiver, and
// adds those who are new. IDs cannot be used for this, since every file has a player "00".
func (im *importer) findReceivers() {
	im.receivers = map[PlayerID]Player{}
	im.pairPlayers(im.findByName)
	im.pairPlayers(im.findByGames)
	im.pairPlayers(im.addReceiver)
}

// pairPlayers tries one way to find a receiver on each of their players who has none yet.
func (im *importer) pairPlayers(find func(theirs Player) (Player, bool)) {
	for _, theirs := range im.theirs.players() {
		_, paired := im.receivers[theirs.ID]
		isUnused := theirs.Name == "" && !im.theirs.as(theirs).hasPlayed()
		if paired || isUnused {
			continue
		}
		if ours, ok := find(theirs); ok {
			im.receivers[theirs.ID] = ours
		}
	}
}

// findByName finds the player who has or had the same name here.
func (im *importer) findByName(theirs Player) (Player, bool) {
	return im.ours.playerOnceNamed(theirs.Name)
}

// findByGames finds a player who is here under another name, or under none, unless they are already somebody else's
// receiver. If our player has no name, it gives them the imported player's.
func (im *importer) findByGames(theirs Player) (Player, bool) {
	ours, ok := im.recognize(im.theirs.as(theirs))
	if !ok || slices.Contains(slices.Collect(maps.Values(im.receivers)), ours) {
		return Player{}, false
	}
	if ours.Name == "" && theirs.Name != "" {
		im.ours.setName(ours, theirs.Name)
		ours.Name = theirs.Name
	}
	return ours, true
}

// addReceiver adds a player with the same name to our file. A player without a name is matched with the player who runs
// the import.
func (im *importer) addReceiver(theirs Player) (Player, bool) {
	if theirs.Name == "" {
		return im.ours.playerByID(im.ours.player.ID)
	}
	im.added.Players++
	return im.ours.addPlayer(newPlayer(theirs.Name)), true
}

// recognize returns which of our players is the same person as the imported player, although their names differ.
func (im *importer) recognize(from transaction) (Player, bool) {
	if owner, ok := im.mainOwner(from.allGames()); ok {
		return owner, true
	}
	if from.player.Name == "" && len(im.scores) > 0 {
		return im.ours.playerOnceNamed(im.scores[0].Name) // Their scores carry a login name, which may be known here.
	}
	// A former name proves little, since it is often a login name. So it counts only where a mistake would mix up no games.
	if from.hasPlayed() {
		return Player{}, false
	}
	for _, record := range im.theirs.Scan(namePrefix) {
		former := strings.TrimPrefix(record.Key, namePrefix)
		holder, _ := im.theirs.playerOnceNamed(former)
		if ours, ok := im.ours.playerOnceNamed(former); ok && holder == from.player {
			return ours, true
		}
	}
	return Player{}, false
}

// mainOwner returns the player who has more than half of those games that are known here.
func (im *importer) mainOwner(games []storedGame) (Player, bool) {
	counts, known := map[Player]int{}, 0
	for _, g := range games {
		if owner, ok := im.owners[g.ID.original()]; ok {
			counts[owner]++
			known++
		} else if len(im.ours.endings(g.ID)) > 0 {
			known++ // The game was a removed player's.
		}
	}
	for owner, count := range counts {
		if 2*count > known {
			return owner, true
		}
	}
	return Player{}, false
}
