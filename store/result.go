package store

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"snake/game"
)

// TableID names one score table.
type TableID struct {
	Mode  game.Mode  `json:"mode"`
	Size  game.Size  `json:"board"`
	Level string     `json:"level,omitzero"` // Level is the ID of the first level, or "" for an open board.
	Edges game.Edges `json:"edges,omitzero"`
	Food  int        `json:"food"`
	// Seeded tells that all games of the table have the same Seed, which is 0 otherwise.
	Seeded bool   `json:"seeded,omitzero"`
	Seed   uint64 `json:"seed,omitzero"`
	// Twists and Mode are spelled as by [game.Config.Normalized].
	Twists game.Twists `json:"twists,omitzero"`
}

// TableOf returns the table that games with a valid config belong to.
func TableOf(c game.Config) TableID {
	c = c.Normalized()
	r := TableID{Mode: c.Mode, Size: c.Size, Edges: c.Edges, Food: c.Food, Twists: c.Twists}
	if len(c.Levels) > 0 {
		first := c.Levels[0]
		r.Size, r.Level = first.Size, first.ID()
		if c.Mode.SetsRules() {
			r.Edges = cmp.Or(first.Edges, game.Solid)
		}
	}
	if c.SeedChosen || c.Mode == game.Daily {
		r.Seeded, r.Seed = true, c.Seed
	}
	return r
}

// key spells the rules for use in keys, so it never changes.
func (r TableID) key() string {
	seed := "any"
	if r.Seeded {
		seed = fmt.Sprint(r.Seed)
	}
	key := fmt.Sprintf("%s,%s,%s,%s,%d,%s", r.Mode, r.Size, r.Level, r.Edges, r.Food, seed)
	if r.Twists != 0 {
		key += "," + r.Twists.String()
	}
	return key
}

// compareTables orders tables by mode, and within it the newest day, the
// games without twists or a chosen seed, and the small open boards first.
func compareTables(a, b TableID) int {
	switch {
	case a.Mode != b.Mode:
		return cmp.Compare(a.Mode, b.Mode)
	case a.Mode == game.Daily && a.Seed != b.Seed:
		return cmp.Compare(b.Seed, a.Seed)
	case a.Twists != b.Twists:
		return slices.Compare(a.Twists.List(), b.Twists.List())
	case a.Seeded && !b.Seeded:
		return 1
	case b.Seeded && !a.Seeded:
		return -1
	}
	return cmp.Or(
		cmp.Compare(a.Level, b.Level),
		cmp.Compare(a.Size.Width*a.Size.Height, b.Size.Width*b.Size.Height),
		cmp.Compare(a.Size.Width, b.Size.Width),
		cmp.Compare(a.Edges, b.Edges),
		cmp.Compare(a.Food, b.Food),
		cmp.Compare(a.Seed, b.Seed),
	)
}

// GameID names a game, however often and by whichever copy it is continued.
type GameID string

// NewGameID returns an ID that no other game has.
func NewGameID() GameID { return GameID(rand.Text()) }

// Result is where a game stands, or how it ended.
type Result struct {
	ID        GameID
	Table     TableID
	LevelName string
	Name      string
	// Opponent steers the second snake against a human, if there is one. In any
	// other match it lists who steers each snake, with commas between them.
	Opponent string
	Champion int // Champion is the seat that took the match, counted from 1, or 0.
	Score    int
	Length   int // Length is the greatest that was reached.
	Speed    int // Speed is the slowest that was used.
	Moves    int
	Eaten    int
	Elapsed  time.Duration
	Status   game.Status
	Date     time.Time
}

// ResultOf sums up a game as it stands.
func ResultOf(id GameID, g *game.Game, name string, date time.Time) Result {
	r := Result{
		ID: id, Table: TableOf(g.Config()), Name: name, Date: date,
		Score: g.Score(), Length: g.Longest(), Speed: g.SlowestSpeed(),
		Moves: g.Moves(), Eaten: g.Eaten(), Elapsed: g.Elapsed(), Status: g.Status(),
	}
	if seat, decided := g.Champion(); decided {
		r.Champion = seat + 1
	}
	if levels := g.Config().Levels; len(levels) > 0 {
		r.LevelName = levels[0].Name
	}
	return r
}
