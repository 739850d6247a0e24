package store

import "cmp"

// A gift moves a finished game to another player, for when somebody has played under the wrong name.

// gift holds the information that is needed to undo one [Store.GiveScore].
type gift struct {
	Owner    PlayerID `json:"owner"`    // Owner had the game in their statistics.
	Label    Player   `json:"label"`    // Label is the player and the name that the score carried.
	Receiver PlayerID `json:"receiver"` // Receiver got the game.

	// AddedReceiver is set if the gift has added the receiver, whom the undo then removes again.
	AddedReceiver bool `json:"added_receiver,omitzero"`
}

func giftKey(id GameID) string { return giftPrefix + string(id.original()) }

// gifts returns the gifts of a game that can be undone, oldest first.
func (tx transaction) gifts(id GameID) []gift {
	gifts, _ := decode[[]gift](tx.value(giftKey(id)))
	return gifts
}

// GiveScore gives a finished game to another player: its score, and its part in the
// statistics, the streak and the history. It is refused if the game no longer belongs to
// the player in seen, if the receiver has been removed, and for a guest.
func (s *Store) GiveScore(seen Result, to PlayerID) {
	s.give(seen, func(tx transaction) (Player, bool) {
		receiver, _ := tx.playerByID(to)
		return receiver, false
	})
}

// GiveScoreToNewPlayer is [Store.AddPlayer] and [Store.GiveScore] in one change.
func (s *Store) GiveScoreToNewPlayer(seen Result, name string) Player {
	added := newPlayer(name)
	s.give(seen, func(tx transaction) (Player, bool) {
		receiver := tx.addPlayer(added)
		return receiver, receiver.ID == added.ID
	})
	return added
}

// give queues a gift. findReceiver returns the receiving player, and whether it had to add them.
func (s *Store) give(seen Result, findReceiver func(transaction) (receiver Player, added bool)) {
	s.updateIf(change{kind: progressChange}, func(tx transaction) error {
		if s.isGuest {
			return errNotAllowed
		}
		if tx.labelOf(seen).ID != tx.relabeled(seen).Player {
			return ErrStale
		}
		receiver, added := findReceiver(tx)
		if receiver.ID == "" {
			return ErrStale
		}
		undo := gift{Owner: tx.ownerOf(seen.ID).ID, Label: tx.labelOf(seen), Receiver: receiver.ID, AddedReceiver: added}
		tx.Put(giftKey(seen.ID), encode(append(tx.gifts(seen.ID), undo)))
		tx.moveGame(seen, receiver, receiver)
		return nil
	})
}

// UndoGift takes back the gift of a game to a player. It is refused if the game has gone on to somebody else since. If
// the former owner has been removed, only the game's score is kept, as with their other games.
func (s *Store) UndoGift(given Result, to PlayerID) {
	s.updateIf(change{kind: progressChange}, func(tx transaction) error {
		if s.isGuest {
			return errNotAllowed
		}
		gifts := tx.gifts(given.ID)
		if len(gifts) == 0 {
			return ErrStale
		}
		undo := gifts[len(gifts)-1]
		receiver, _ := tx.playerByID(undo.Receiver)
		if expected, _ := tx.playerByID(to); receiver != expected {
			return ErrStale
		}

		owner, _ := tx.playerByID(undo.Owner)
		label, exists := tx.playerByID(undo.Label.ID)
		if !exists {
			label = undo.Label
		}
		tx.moveGame(given, owner, label)
		// A player who was added only for this gift is removed again, unless they have been merged or have played.
		addedForGift := undo.AddedReceiver && receiver.ID == undo.Receiver
		if addedForGift && !tx.as(receiver).hasPlayed() && len(tx.players()) > 1 {
			tx.removePlayer(receiver)
		}
		tx.Put(giftKey(given.ID), encode(gifts[:len(gifts)-1]))
		return nil
	})
}

// labelOf returns the player and the name on a game's score, or the game's owner if it has no place in a table.
func (tx transaction) labelOf(r Result) Player {
	if scores := branchesOf(r.ID, tx.table(r.Table)); len(scores) > 0 {
		return Player{ID: scores[0].Player, Name: scores[0].Name}
	}
	return tx.ownerOf(r.ID)
}

// moveGame moves a finished game to another owner, or to nobody if owner is the zero Player. Its score in the table
// gets the ID and the name of label.
func (tx transaction) moveGame(r Result, owner, label Player) {
	from := tx.as(tx.ownerOf(r.ID))
	var games []storedGame
	if record, ok := parseStoredGame(tx.value(from.gameKey(r.ID))); ok {
		games = []storedGame{record}
	}
	for _, score := range branchesOf(r.ID, tx.table(r.Table)) {
		score.Player, score.Name = label.ID, cmp.Or(label.Name, score.Name)
		tx.putStoredGame(score)
		if games == nil { // The score is all that is left of a removed player's game.
			games = []storedGame{score}
		}
	}
	if owner.ID == from.player.ID {
		return
	}
	if owner.ID != "" {
		tx.as(owner).copyGames(from, games)
	}
	if from.player.ID != "" {
		from.removeGames(games)
	}
}
