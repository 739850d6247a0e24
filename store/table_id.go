package store

import (
	"cmp"
	"fmt"
	"slices"

	"snake/game"
)

// TableID identifies a high-score table. Games whose scores can be compared share one.
type TableID struct {
	Mode  game.Mode  `json:"mode"`
	Size  game.Size  `json:"board"`
	Level string     `json:"level,omitzero"` // Level is the ID of the first level, or "" for an open board.
	Edges game.Edges `json:"edges,omitzero"`
	Food  int        `json:"food"`
	// Seeded means that all games of the table have the same Seed, which is 0 otherwise.
	Seeded bool   `json:"seeded,omitzero"`
	Seed   uint64 `json:"seed,omitzero"`
	// Twists and Mode are in the form that [game.Config.Normalized] gives them.
	Twists game.Twists `json:"twists,omitzero"`
}

// TableOf returns the table that games with a valid config belong to.
func TableOf(c game.Config) TableID {
	c = c.Normalized()
	id := TableID{Mode: c.Mode, Size: c.Size, Edges: c.Edges, Food: c.Food, Twists: c.Twists}
	if len(c.Levels) > 0 {
		first := c.Levels[0]
		id.Size, id.Level = first.Size, first.ID()
		if c.Mode.HasOwnLevels() {
			id.Edges = cmp.Or(first.Edges, game.Solid)
		}
	}
	if c.SeedChosen || c.Mode == game.Daily {
		id.Seeded, id.Seed = true, c.Seed
	}
	return id
}

// key formats the ID as part of a record's key. The format is stored in data files, so it must never change.
func (id TableID) key() string {
	seed := "any"
	if id.Seeded {
		seed = fmt.Sprint(id.Seed)
	}
	key := fmt.Sprintf("%s,%s,%s,%s,%d,%s", id.Mode, id.Size, id.Level, id.Edges, id.Food, seed)
	if id.Twists != 0 {
		key += "," + id.Twists.String()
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
