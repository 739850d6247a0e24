package prefs

import (
	"cmp"
	"math/rand/v2"
	"time"

	"snake/game"
	"snake/game/level"
)

// Plan holds the options of a game that has not started. The settings supply whatever it leaves open.
type Plan struct {
	Mode   game.Mode
	Level  *game.Level  // In a campaign, this is the level to start from. One that is not in the pack is played alone.
	Pack   []game.Level // Pack holds the levels of a campaign, or is empty for the classic ones.
	Seed   *uint64      // In the daily game, it names the day.
	Twists *game.Twists // Twists is nil unless the player has chosen a set, which may be empty.
	Flags  Values
}

// Moment is what a game takes from when and where it starts.
type Moment struct {
	Now  time.Time
	Fit  game.Size // Fit is the size that the board Fit stands for.
	Seed uint64    // Seed counts unless the player has chosen one.
}

// Planner settles a plan with the settings, the window and the date as they are now. It draws no seed.
type Planner func(Plan) game.Config

// Config settles a plan: a flag beats a level's header, which beats the settings.
func (p Plan) Config(s Settings, m Moment) game.Config {
	if p.Mode == game.Daily {
		config := level.Daily(m.Now)
		if p.Seed != nil && *p.Seed != config.Seed {
			config = level.Daily(level.Day(*p.Seed))
			config.SeedChosen = true
		}
		config.Speed = Settings{Speed: config.Speed}.With(p.Flags).Speed
		return config
	}
	var levels []game.Level
	switch {
	case p.Mode == game.Campaign:
		levels = p.campaignLevels()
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
	if p.Mode == game.Versus {
		config.Players, config.Rounds = s.Lineup.Count, s.Rounds
	}
	if p.Seed != nil {
		config.Seed, config.SeedChosen = *p.Seed, true
	}
	switch {
	case p.Mode.SetsRules():
	case p.Twists != nil:
		config.Twists = *p.Twists
	case p.Level != nil:
		config.Twists = p.Level.Twists
	}
	return config.Normalized()
}

// Again returns the config of the game to follow g: the same rules with a new seed, today's daily game,
// or the campaign from the level that was reached. It keeps speedChange, by which the player has changed the speed.
func Again(g *game.Game, speedChange int, m Moment) game.Config {
	config := g.Config()
	speed := config.Speed + speedChange
	if config.Mode.SetsRules() {
		plan := Plan{Mode: config.Mode, Pack: packOf(config.Levels)}
		if g.Status() != game.Won {
			plan.Level = new(g.Level())
		}
		if config.SeedChosen {
			plan.Seed = &config.Seed
		}
		config = plan.Config(Settings{}, m)
	}
	if config.Mode == game.Campaign { // The speed follows the levels by their difference.
		speed = g.Speed() + config.Levels[0].Speed - g.Level().Speed
	}
	if !config.SeedChosen && config.Mode != game.Daily {
		config.Seed = m.Seed
	}
	config.Speed = min(max(speed, game.MinSpeed), game.MaxSpeed)
	return config
}

// campaignLevels returns the levels of the pack from the one to start with.
func (p Plan) campaignLevels() []game.Level {
	levels := p.Pack
	if len(levels) == 0 {
		levels = level.Campaign()
	}
	if p.Level != nil {
		if i := level.Index(levels, *p.Level); i >= 0 {
			levels = levels[i:]
		} else {
			levels = []game.Level{*p.Level}
		}
	}
	return level.WithGoals(levels)
}

// packOf returns the built-in pack that a campaign's levels are the end of, or else those levels.
func packOf(levels []game.Level) []game.Level {
	if pack, builtIn := level.PackOf(levels); builtIn {
		return pack.Levels
	}
	return levels
}

// RandomSeed stays below 2³², so that it is short to type and exact in any JSON reader.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }
