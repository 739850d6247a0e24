package store

import (
	"cmp"
	"slices"
	"time"
)

// The arena is one large board shared by many snakes. A life is one snake's run there, from its start to its death.
// There are two kinds of record. Each high-score table of the arena is one record, with the best lives of all players.
// Each player also has a short record of every life, from which their best length in any period is computed.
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
	Place   int           `json:"place"`   // Place is the best rank that the snake held.
	Catches int           `json:"catches"` // Catches counts the snakes that died by running into it.
	Elapsed time.Duration `json:"elapsed"`
	Date    time.Time     `json:"date"`
}

// arenaLength is the short record of a life, which [Snapshot.BestArenaLength] searches.
type arenaLength struct {
	Date   time.Time `json:"date"`
	Length int       `json:"length"`
}

// RecordArenaLife keeps a life of the store's player, whose ID and name it fills in. A life may be
// recorded several times while it goes on, and counts once, at its greatest length.
func (s *Store) RecordArenaLife(table ArenaTable, life ArenaLife) {
	s.update(change{kind: finishedGameChange, replaces: arenaLifePrefix + string(life.ID)}, func(tx transaction) {
		life := life // This function may run more than once.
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

// listArenaLength writes the short record of one of the player's lives. An existing record is replaced only by a
// greater length, or by the same length with a later date.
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

// enterArenaLives inserts lives into a table, or updates those that are in it and have gone on since. It keeps the best
// scoresKept, and returns how many of those were not in the table before.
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

// nameHasArenaLives reports whether a life in the arena's tables has this name. It skips the lives of the player
// except.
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

// importArenaTables merges the other file's arena tables into ours. A life whose player was removed from that file
// keeps its name and gets no player ID.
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
