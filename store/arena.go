package store

import (
	"cmp"
	"slices"
	"time"
)

// The arena has two kinds of record. Each of its tables is one record, with the best lives of
// everybody. And each player has a short record of every life, from which their best in any period is worked out.
const (
	arenaTablePrefix = "arena/"
	arenaLifePrefix  = "arena-life/" // This is one of a player's own records.
)

// ArenaTable is one of the two tables of the arena.
type ArenaTable string

// The arena's tables.
const (
	ArenaShared ArenaTable = "server" // ArenaShared holds the lives in the arena of a server.
	ArenaAlone  ArenaTable = "alone"  // ArenaAlone holds the lives alone against computers.
)

// ArenaTables lists both tables.
var ArenaTables = []ArenaTable{ArenaShared, ArenaAlone}

// ArenaLife is one life of a person's snake in the arena.
type ArenaLife struct {
	ID     GameID   `json:"id"`
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`

	Length  int           `json:"length"`  // Length is the greatest that the snake reached, and ranks the life.
	Place   int           `json:"place"`   // Place is the best that it held.
	Catches int           `json:"catches"` // Catches counts the snakes that died on it.
	Elapsed time.Duration `json:"elapsed"`
	Date    time.Time     `json:"date"`
}

// arenaLength is a life in the list from which [Snapshot.BestArenaLength] answers.
type arenaLength struct {
	Date   time.Time `json:"date"`
	Length int       `json:"length"`
}

// RecordArenaLife keeps a life of the store's player, whose ID and name it fills in. A life may be
// recorded several times while it goes on, and counts once, at its greatest length.
func (s *Store) RecordArenaLife(table ArenaTable, life ArenaLife) {
	s.update(change{kind: finishedGameChange, replaces: arenaLifePrefix + string(life.ID)}, func(tx transaction) {
		life := life
		life.Player, life.Name = tx.player.ID, cmp.Or(tx.player.Name, tx.loginName, unnamedPlayer)
		tx.listArenaLength(string(table)+"/"+string(life.ID), arenaLength{Date: life.Date, Length: life.Length})
		tx.enterArenaLives(table, life)
	})
}

// ArenaTable returns the best lives of a table, longest first, and earlier first on a tie.
func (s Snapshot) ArenaTable(table ArenaTable) []ArenaLife { return s.tx.arenaTable(table) }

// HasArenaLives reports whether either table of the arena has a life.
func (s Snapshot) HasArenaLives() bool {
	return slices.ContainsFunc(ArenaTables, func(table ArenaTable) bool { return s.tx.has(arenaTablePrefix + string(table)) })
}

// BestArenaLength returns the player's greatest length in a life that ended in a period, or 0.
// It also counts lives that have no place in the table.
func (s Snapshot) BestArenaLength(table ArenaTable, period Period) int {
	best := 0
	for _, record := range s.tx.Skim(s.tx.ownKey(arenaLifePrefix + string(table) + "/")) {
		if life, ok := decode[arenaLength](record.Value); ok && period.Contains(life.Date) {
			best = max(best, life.Length)
		}
	}
	return best
}

// listArenaLength writes one of the player's lives, unless it is known to have been longer.
func (tx transaction) listArenaLength(tableAndID string, life arenaLength) {
	key := tx.ownKey(arenaLifePrefix + tableAndID)
	known, _ := decode[arenaLength](tx.value(key))
	if life.Length > known.Length || life.Length == known.Length && life.Date.After(known.Date) {
		tx.Put(key, encode(life))
	}
}

func (tx transaction) arenaTable(table ArenaTable) []ArenaLife {
	lives, _ := decode[[]ArenaLife](tx.value(arenaTablePrefix + string(table)))
	return lives
}

// enterArenaLives gives lives their places in a table, and returns how many of them are new to it.
func (tx transaction) enterArenaLives(table ArenaTable, entering ...ArenaLife) (added int) {
	before := tx.arenaTable(table)
	lives := slices.Clone(before)
	for _, life := range entering {
		switch i := indexOfLife(lives, life.ID); {
		case i < 0:
			lives = append(lives, life)
		case life.Length >= lives[i].Length && life.Elapsed > lives[i].Elapsed:
			lives[i] = life
		}
	}
	slices.SortStableFunc(lives, func(a, b ArenaLife) int { return cmp.Or(cmp.Compare(b.Length, a.Length), a.Date.Compare(b.Date)) })
	lives = lives[:min(len(lives), scoresKept)]
	if slices.Equal(lives, before) {
		return 0
	}
	tx.Put(arenaTablePrefix+string(table), encode(lives))
	for _, life := range entering {
		if indexOfLife(before, life.ID) < 0 && indexOfLife(lives, life.ID) >= 0 {
			added++
		}
	}
	return added
}

func indexOfLife(lives []ArenaLife, id GameID) int {
	return slices.IndexFunc(lives, func(life ArenaLife) bool { return life.ID == id })
}

// relabelArenaLives puts a player's ID and name on the lives in the tables that carry a given ID.
func (tx transaction) relabelArenaLives(from PlayerID, to Player) {
	for _, table := range ArenaTables {
		lives, changed := tx.arenaTable(table), false
		for i := range lives {
			if lives[i].Player == from {
				lives[i].Player, lives[i].Name, changed = to.ID, to.Name, true
			}
		}
		if changed {
			tx.Put(arenaTablePrefix+string(table), encode(lives))
		}
	}
}

// nameHasArenaLives is [Snapshot.NameHasScores] for the tables of the arena.
func (tx transaction) nameHasArenaLives(name string, except PlayerID) bool {
	return slices.ContainsFunc(ArenaTables, func(table ArenaTable) bool {
		return slices.ContainsFunc(tx.arenaTable(table), func(life ArenaLife) bool {
			return (except == "" || life.Player != except) && SameName(life.Name, name)
		})
	})
}

// copyArenaLengths gives the player the short records of another player's lives.
func (tx transaction) copyArenaLengths(from transaction) {
	for tableAndID, value := range from.ownTexts(arenaLifePrefix) {
		if life, ok := decode[arenaLength]([]byte(value)); ok {
			tx.listArenaLength(tableAndID, life)
		}
	}
}

// importArenaTables enters their best lives. Those of a player whom they have removed keep only the name.
func (im *importer) importArenaTables() {
	for _, table := range ArenaTables {
		lives := im.theirs.arenaTable(table)
		for i, life := range lives {
			receiver := im.receivers[life.Player]
			lives[i].Player, lives[i].Name = receiver.ID, cmp.Or(receiver.Name, life.Name)
		}
		im.added.Scores += im.ours.enterArenaLives(table, lives...)
	}
}
