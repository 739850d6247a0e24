package prefs

import (
	"cmp"
	"math/rand/v2"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
)

// GameRequest is a game as a player asks for it: by flags, on the New game screen, or with Play again.
// The zero Setup is the classic game, with all else left to the settings.
type GameRequest struct {
	GameOptions
	Mode   game.Mode
	Rules  game.Rules
	Level  *game.Level  // In a campaign, this is the level to start from. One that is not in the pack is played alone.
	Pack   []game.Level // Pack holds the levels of a campaign, or is empty for the classic ones.
	Seed   *uint64      // In the daily game, it names the day.
	Twists *game.Twists // Twists is nil unless the player has chosen a set, which may be empty.
	Lineup match.Lineup
	// OwnSpeed lets the player's setting beat the speed of a level.
	OwnSpeed bool
}

// StartContext is what a game takes from when and where it starts.
type StartContext struct {
	Now  time.Time
	Fit  game.Size // Fit is the size that the board Fit stands for.
	Seed uint64    // Seed counts unless the player has chosen one.
}

// ConfigResolver settles a setup with the settings, the window and the date as they are now. It draws no seed.
type ConfigResolver func(GameRequest) game.Config

// Config settles what the setup leaves open: by the mode and the level first, and then by the settings.
func (s GameRequest) Config(settings Settings, m StartContext) game.Config {
	if s.Mode == game.Daily {
		return s.daily(m.Now)
	}
	levels := s.levels()
	if s.OwnSpeed {
		s.Speed = settings.Speed
	}
	rules := s.Or(rulesOf(s.Mode, levels)).Or(defaultsFor(s.Rules)).Or(settings.GameOptions)
	config := game.Config{
		Mode:   s.Mode,
		Rules:  s.Rules,
		Size:   rules.Board.size(m.Fit),
		Edges:  rules.Edges,
		Speed:  rules.Speed,
		Food:   rules.Food,
		Start:  rules.Start.Start,
		Seed:   *cmp.Or(s.Seed, &m.Seed),
		Levels: levels,

		SeedChosen: s.Seed != nil,
	}
	if s.Mode == game.Versus {
		config.Players, config.Rounds = s.Players(settings).Count, rules.Rounds
	}
	switch {
	case s.Mode.SetsRules():
	case s.Twists != nil:
		config.Twists = *s.Twists
	case s.Level != nil:
		config.Twists = s.Level.Twists
	}
	return config.Normalized()
}

// FollowsSpeedSetting reports whether no flag, level or mode gives the speed.
func (s GameRequest) FollowsSpeedSetting() bool {
	return s.OwnSpeed || s.Speed == 0 && !s.Mode.SetsRules() && (s.Level == nil || s.Level.Speed == 0)
}

// Players returns who plays the game.
func (s GameRequest) Players(settings Settings) match.Lineup {
	if s.Mode != game.Versus {
		return cmp.Or(s.Lineup, match.LineupOf(1))
	}
	return cmp.Or(s.Lineup, settings.Lineup)
}

func (s GameRequest) daily(now time.Time) game.Config {
	config := level.Daily(now)
	if s.Seed != nil && *s.Seed != config.Seed {
		config = level.Daily(level.Day(*s.Seed))
		config.SeedChosen = true
	}
	config.Speed = cmp.Or(s.Speed, config.Speed)
	return config
}

// levels returns the one level of a game, or those of a campaign from the one to start with.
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

// ToGoal returns the setup of playing one level until its goal is reached.
func ToGoal(l game.Level) GameRequest {
	return GameRequest{Mode: game.Campaign, Level: &l, Pack: []game.Level{l}}
}

// RequestFor is the inverse of [GameRequest.Config]. It leaves nothing to the settings.
func RequestFor(c game.Config, lineup match.Lineup) GameRequest {
	s := GameRequest{Mode: c.Mode, Rules: c.Rules, GameOptions: GameOptions{Speed: c.Speed}}
	if !c.Mode.SetsRules() {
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

// Again returns the game to follow a match: the same one at the speed to which
// the player has changed it, or the campaign from the level that was reached.
func Again(m *match.Match) GameRequest {
	g := m.Game()
	s := RequestFor(g.Config(), m.Lineup)
	speed := s.Speed + m.Recording.SpeedChange()
	if s.Mode == game.Campaign {
		s.Level = new(g.Level())
		if g.Status() == game.Won {
			s.Level = nil
		}
		speed = g.Speed() + s.levels()[0].Speed - g.Level().Speed // The speed follows the levels by their difference.
	}
	s.Speed = validSpeed(speed)
	return s
}

// Retry returns a new campaign from the level that has just been cleared, at the same speed.
func Retry(m *match.Match) GameRequest {
	g := m.Game()
	levels, speed := g.Config().Levels, g.Speed()
	if next := level.Index(levels, g.Level()) + 1; g.BetweenRounds() && min(levels[next].Speed, g.Level().Speed) > 0 {
		speed -= levels[next].Speed - g.Level().Speed // The game has the next level's already.
	}
	s := RequestFor(g.Config(), m.Lineup)
	s.Level, s.Speed = new(g.Level()), validSpeed(speed)
	return s
}

// ContinuesAtOwnSpeed is FollowsSpeedSetting for a stored game, which does not tell where its speed came from.
func ContinuesAtOwnSpeed(m *match.Match, settings Settings) bool {
	s := Again(m)
	same := s.Speed == settings.Speed
	s.Speed = 0
	return same && s.FollowsSpeedSetting()
}

func validSpeed(speed int) int { return min(max(speed, game.MinSpeed), game.MaxSpeed) }

// RandomSeed stays below 2³², so that it is short to type and exact in any JSON reader.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }
