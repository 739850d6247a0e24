package prefs

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"snake/game"
	"snake/game/level"
)

// Plan is a wish for a game. The settings supply whatever it leaves open.
type Plan struct {
	Mode  game.Mode
	Level *game.Level // in a campaign, the one to start from
	Seed  *uint64
	Flags Values
}

// Moment is what a game takes from when and where it starts.
type Moment struct {
	Now  time.Time
	Fit  game.Size // what the board Fit stands for
	Seed uint64    // unless the player has chosen one
}

// Config settles a plan: a flag beats a level's header, which beats the settings.
func (p Plan) Config(s Settings, m Moment) game.Config {
	if p.Mode == game.Daily {
		config := level.Daily(m.Now)
		config.Speed = Settings{Speed: config.Speed}.With(p.Flags).Speed
		return config
	}
	var levels []game.Level
	switch {
	case p.Mode == game.Campaign:
		levels = level.Campaign()
		if p.Level != nil {
			levels = levels[max(0, campaignIndex(p.Level.ID())):]
		}
		s.Food, s.Edges = 1, game.Solid
	case p.Level != nil:
		levels = []game.Level{*p.Level}
	}
	if len(levels) > 0 {
		first := levels[0]
		s.Board, s.Start = Board(first.Size), game.Center
		s.Speed, s.Edges = cmp.Or(first.Speed, s.Speed), cmp.Or(first.Edges, s.Edges)
	}
	s = s.With(p.Flags)

	config := game.Config{
		Mode: p.Mode, Size: cmp.Or(game.Size(s.Board), m.Fit), Edges: s.Edges, Speed: s.Speed, Food: s.Food,
		Start: s.Start, Seed: m.Seed, Levels: levels,
	}
	if p.Seed != nil {
		config.Seed, config.SeedChosen = *p.Seed, true
	}
	return config
}

// Again returns the config of the game to follow g: the same rules with new
// luck, today's daily game, or the campaign from the level that was reached.
func Again(g *game.Game, m Moment) game.Config {
	config := g.Config()
	if config.Mode.SetsRules() {
		plan := Plan{Mode: config.Mode}
		if g.Status() != game.Won {
			plan.Level = new(g.Level())
		}
		if config.SeedChosen {
			plan.Seed = &config.Seed
		}
		return plan.Config(Settings{Speed: config.Speed}, m)
	}
	if !config.SeedChosen {
		config.Seed = m.Seed
	}
	return config
}

// campaignIndex returns where a level stands in the campaign, or -1.
func campaignIndex(levelID string) int {
	return slices.IndexFunc(level.Campaign(), func(l game.Level) bool { return l.ID() == levelID })
}

// RandomSeed stays below 2³², so that it is short to type and exact in any JSON reader.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }
