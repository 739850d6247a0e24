package store

import "slices"

// gift is what it takes to undo one GiveScore.
type gift struct {
	Number string `json:"number"` // This and Owner tell whose game it was.
	Owner  string `json:"owner"`
	Signed string `json:"signed"`         // Signed is the name that its score bore.
	Added  string `json:"added,omitzero"` // Added is the number of the player, if the gift has added one.
}

func givenKey(id GameID) string { return givenPrefix + string(id.original()) }

func (tx transaction) gifts(id GameID) []gift {
	gifts, _ := decode[[]gift](tx.value(givenKey(id)))
	return gifts
}

// GiveScore gives a finished game to a player, who is added if need be: its score,
// and its part in the statistics, the streak and the history.
func (s *Store) GiveScore(r Result, to string) {
	s.manage("", func(tx transaction) {
		if to == "" {
			return
		}
		_, known := tx.named(to)
		receiver := tx.add(to, s.player)
		owner := tx.ownerOf(r.ID)
		undo := gift{Number: owner.number, Owner: owner.name}
		if !known {
			undo.Added = receiver.number
		}
		undo.Signed = tx.handOver(r, receiver, receiver.name)
		tx.Put(givenKey(r.ID), encode(append(tx.gifts(r.ID), undo)))
	})
}

// UndoGift takes back a game's last GiveScore. It adds no player: if the
// former owner has been removed, the game is nobody's, as their others are.
func (s *Store) UndoGift(r Result) {
	s.manage("", func(tx transaction) {
		gifts := tx.gifts(r.ID)
		if len(gifts) == 0 {
			return
		}
		undo := gifts[len(gifts)-1]
		owner := tx.numbered(undo.Number)
		if owner.number == nobody {
			owner, _ = tx.follow(undo.Owner)
		}
		signed := tx.nameNow(undo.Signed)
		if undo.Signed == undo.Owner && owner.number != nobody {
			signed = owner.name
		}
		tx.handOver(r, owner, signed)
		if added := tx.numbered(undo.Added); added.number != nobody && !tx.of(added).hasPlayed() {
			tx.remove(added)
		}
		tx.Put(givenKey(r.ID), encode(gifts[:len(gifts)-1]))
	})
}

// ownerOf returns whose game a finished one is. That is nobody after its player's removal.
func (tx transaction) ownerOf(id GameID) player {
	tx.of(player{number: firstPlayer}).itemize()
	players := tx.players()
	if i := slices.IndexFunc(players, func(p player) bool { return tx.of(p).owns(id) }); i >= 0 {
		return players[i]
	}
	return player{number: nobody}
}

// handOver moves a game to a player or to nobody, and puts a name on its score. It returns the name that was there.
func (tx transaction) handOver(r Result, to player, name string) (signed string) {
	from := tx.of(tx.ownerOf(r.ID))
	from.itemize()
	games := branchesOf(r.ID, from.games())
	for _, score := range branchesOf(r.ID, tx.table(r.Table)) {
		signed, score.Name = score.Name, name
		tx.putSlot(score)
		if from.number == nobody {
			games = []slot{score}
		}
	}
	if to == from.player {
		return signed
	}
	if to.number != nobody {
		tx.of(to).takeGames(from, games)
	}
	if from.number != nobody {
		from.releaseGames(games)
	}
	return signed
}
