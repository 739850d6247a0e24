package prefs

import (
	"cmp"
	"math/rand/v2"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
)

// GameRequest is a game as a player asks for it: with flags, on the New game screen, or with Play again. The zero
// value is the classic game, with everything else left to the settings.
type GameRequest struct {
	GameOptions
	Mode  game.Mode
	Rules game.Rules
	// Level is the level to play, or nil. In a campaign it is the level to start from; if it is not in the pack, it
	// is played alone.
	Level *game.Level
	// Pack holds the levels of a campaign. If it is empty, the classic pack is played.
	Pack []game.Level
	// Seed is nil for a random game. In the daily game, it selects the day.
	Seed   *uint64
	Twists *game.Twists // Twists is nil unless the player has chosen a set, which may be empty.
	// Lineup says who plays. If it is zero, a match takes the lineup of the settings.
	Lineup match.Lineup
	// OwnSpeed makes the player's speed setting override the speed of a level.
	OwnSpeed bool
}

// StartContext holds what a game takes from the time and the window in which it starts.
type StartContext struct {
	// Now selects the daily game.
	Now time.Time
	Fit game.Size // Fit is the size to use if the board setting is [Fit].
	// Seed is used unless the request has a seed of its own.
	Seed uint64
}

// ConfigResolver turns a request into a config, with the current settings, window and date. Menus use one to preview
// and describe a game. It draws no random seed, so it may be called from View.
type ConfigResolver func(GameRequest) game.Config

// Config returns the complete config of the game. Each option comes from the first of these that supplies it: the
// request, the level, the rule set, and the settings.
func (s GameRequest) Config(settings Settings, start StartContext) game.Config {
	if s.Mode == game.Daily {
		return s.daily(start.Now)
	}
	levels := s.levels()
	if s.OwnSpeed {
		s.Speed = settings.Speed
	}
	options := s.Or(levelOptions(s.Mode, levels)).Or(defaultsFor(s.Rules)).Or(settings.GameOptions)
	config := game.Config{
		Mode:   s.Mode,
		Rules:  s.Rules,
		Size:   options.Board.size(start.Fit),
		Edges:  options.Edges,
		Speed:  options.Speed,
		Food:   options.Food,
		Start:  options.Start.Start,
		Seed:   *cmp.Or(s.Seed, &start.Seed),
		Levels: levels,

		SeedChosen: s.Seed != nil,
	}
	if s.Mode == game.Versus {
		config.Players, config.Rounds = s.Players(settings).Count, options.Rounds
	}
	switch {
	// The player's choice of twists overrides the level's.
	case s.Mode.HasOwnLevels():
		// The game takes its twists from each level as it is played, so the config has none.
	case s.Twists != nil:
		config.Twists = *s.Twists
	case s.Level != nil:
		config.Twists = s.Level.Twists
	}
	return config.Normalized()
}

// FollowsSpeedSetting reports whether the game's speed is the player's setting, and not given by a flag, a level or
// the mode.
func (s GameRequest) FollowsSpeedSetting() bool {
	levelSetsSpeed := s.Level != nil && s.Level.Speed != 0
	speedIsGiven := s.Speed != 0 || s.Mode.HasOwnLevels() || levelSetsSpeed
	return s.OwnSpeed || !speedIsGiven
}

// Players returns who plays the game.
func (s GameRequest) Players(settings Settings) match.Lineup {
	if s.Mode != game.Versus {
		return cmp.Or(s.Lineup, match.LineupOf(1))
	}
	return cmp.Or(s.Lineup, settings.Lineup)
}

// daily returns the config of today's daily game, or of the day that the seed selects.
func (s GameRequest) daily(now time.Time) game.Config {
	config := level.Daily(now)
	if s.Seed != nil && *s.Seed != config.Seed {
		config = level.Daily(level.Day(*s.Seed))
		config.SeedChosen = true
	}
	config.Speed = cmp.Or(s.Speed, config.Speed)
	return config
}

// levels returns the one level of a game, if it has any, or the levels of a campaign from the first that is played.
func (s GameRequest) levels() []game.Level {
	var chosen []game.Level
	if s.Level != nil {
		chosen = []game.Level{*s.Level}
	}
	if s.Mode != game.Campaign {
		return chosen
	}
	pack := s.CampaignPack()
	if s.Level == nil {
		chosen = pack
	} else if i := level.Index(pack, *s.Level); i >= 0 {
		chosen = pack[i:]
	}
	return level.FitInOneGame(level.WithGoals(chosen))
}

// CampaignPack returns all levels of the pack that a campaign is played from, and nil in any other mode.
func (s GameRequest) CampaignPack() []game.Level {
	switch {
	case s.Mode != game.Campaign:
		return nil
	case len(s.Pack) == 0:
		return level.Campaign()
	}
	return s.Pack
}

// ToGoal returns the request for playing one level until its goal is reached.
func ToGoal(l game.Level) GameRequest {
	return GameRequest{Mode: game.Campaign, Level: &l, Pack: []game.Level{l}}
}

// RequestFor is the inverse of [GameRequest.Config]. It leaves nothing to the settings.
func RequestFor(c game.Config, lineup match.Lineup) GameRequest {
	s := GameRequest{Mode: c.Mode, Rules: c.Rules, GameOptions: GameOptions{Speed: c.Speed}}
	if !c.Mode.HasOwnLevels() {
		s.Food, s.Edges, s.Start, s.Twists = c.Food, c.Edges, StartChoice{c.Start, true}, &c.Twists
	}
	if len(c.Levels) > 0 {
		s.Level = &c.Levels[0]
	} else {
		s.Board = Board(c.Size)
	}
	if c.Mode == game.Campaign {
		s.Pack = c.Levels
		if pack, builtIn := level.PackOf(c.Levels); builtIn {
			s.Pack = pack.Levels
		}
	}
	if c.Mode == game.Versus {
		s.Lineup, s.Rounds = lineup, c.RoundsNeeded()
	}
	if c.SeedChosen {
		s.Seed = &c.Seed
	}
	return s
}

// Again returns the request for Play again: the same game, at the speed to which the player has changed it. A
// campaign starts from the level that was reached, or from its beginning after a win.
func Again(m *match.Match) GameRequest {
	g := m.Game()
	s := RequestFor(g.Config(), m.Lineup)
	speed := s.Speed + m.Recording.SpeedChange()
	if s.Mode == game.Campaign {
		s.Level = new(g.Level())
		if g.Status() == game.Won {
			s.Level = nil
		}
		speed = g.Speed() + s.levels()[0].Speed - g.Level().Speed // Adjust by the difference between the two levels' speeds.
	}
	s.Speed = validSpeed(speed)
	return s
}

// Retry returns the request for a new campaign that starts with the level just cleared, at the speed that it had.
func Retry(m *match.Match) GameRequest {
	g := m.Game()
	levels, speed := g.Config().Levels, g.Speed()
	if next := level.Index(levels, g.Level()) + 1; g.BetweenRounds() && min(levels[next].Speed, g.Level().Speed) > 0 {
		speed -= levels[next].Speed - g.Level().Speed // The game already runs at the next level's speed.
	}
	s := RequestFor(g.Config(), m.Lineup)
	s.Level, s.Speed = new(g.Level()), validSpeed(speed)
	return s
}

// ContinuesAtOwnSpeed is FollowsSpeedSetting for a saved game. That does not record where its speed came from, so it
// counts as following the setting if the two are equal and no level or mode gives the speed.
func ContinuesAtOwnSpeed(m *match.Match, settings Settings) bool {
	s := Again(m)
	same := s.Speed == settings.Speed
	s.Speed = 0
	return same && s.FollowsSpeedSetting()
}

// validSpeed clamps a speed to the range that the rules allow.
func validSpeed(speed int) int { return min(max(speed, game.MinSpeed), game.MaxSpeed) }

// RandomSeed returns a seed below 2³², so that it is short to type, and exact in any JSON reader.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }
