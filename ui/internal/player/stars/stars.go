// Package stars rates how well the levels of a campaign were cleared, and reads a player's best ratings.
//
// A level earns one star for being cleared, a second for losing no life, and a third for also taking a short way. A
// [Judge] follows the moves of a game to measure that.
package stars

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"snake/game"
	"snake/game/level"
)

// Most is how many stars a level can earn.
const Most = 3

// CrownSpeed is the least speed at which all stars also earn the crown.
const CrownSpeed = 8

// shortTenths defines a short way: at most this many tenths of the shortest one, so 1.4 times as long.
const shortTenths = 14

// Rating is how a level was cleared.
type Rating struct {
	LivesLost int
	// Moves counts the moves of the life that cleared the level.
	Moves int
	// Shortest is the sum of the shortest ways to each food of that life.
	Shortest int
	// Slow is true if a move of that life was made below CrownSpeed.
	Slow bool
}

// Limit returns the most moves that still count as a short way.
func (r Rating) Limit() int { return r.Shortest * shortTenths / 10 }

// Stars returns 1 if a life was lost, 2 if the way was too long, and otherwise 3.
func (r Rating) Stars() int {
	switch {
	case r.LivesLost > 0:
		return 1
	case r.Moves > r.Limit():
		return 2
	default:
		return Most
	}
}

// Crowned reports whether the level has earned the crown: all stars, at CrownSpeed or faster.
func (r Rating) Crowned() bool { return r.Stars() == Most && !r.Slow }

// Keys returns the key under which each level's progress is stored. A level of a built-in pack is keyed by its ID. Any
// other is keyed by a hash that also covers its name and rules, so that clearing an easier copy earns nothing for the
// original.
func Keys(levels []game.Level) (keys []string) {
	_, builtIn := level.PackOf(levels)
	for _, l := range level.WithGoals(levels) {
		if builtIn {
			keys = append(keys, l.ID())
			continue
		}
		l.Author, l.Lesson, l.Speed = "", "", 0
		keys = append(keys, fmt.Sprintf("own-%.8x", sha256.Sum256(level.CanonicalText(l))))
	}
	return keys
}

// ClearedLevel is one level that a game has cleared.
type ClearedLevel struct {
	Rating
	// Index is the level's index among the levels of the game.
	Index int
	Took  time.Duration
}

// Judge rates the levels of a campaign as it is played. Call BeforeMove and AfterMove around each move. The zero
// value is ready for the first level.
type Judge struct {
	// Cleared holds the levels that have been cleared so far.
	Cleared []ClearedLevel

	// current is the rating so far of the level being played.
	current Rating
	leg     leg
}

// Last returns how the latest level was cleared, or the zero Rating.
func (j *Judge) Last() Rating {
	if len(j.Cleared) == 0 {
		return Rating{}
	}
	return j.Cleared[len(j.Cleared)-1].Rating
}

// leg is one stretch of the way through a level: from one food, key or crate to the next.
type leg struct {
	measured bool
	// steps is the length of the shortest way, and moves is how many the player has made so far.
	steps, moves int
	// food is where the food was before the last move.
	food []game.Point
}

// BeforeMove measures the shortest way to the next target, if a new leg begins.
func (j *Judge) BeforeMove(g *game.Game) {
	if !j.leg.measured {
		j.leg = leg{measured: true, steps: shortestWay(g)}
	}
	j.leg.food = slices.Clone(g.Food())
	j.current.Slow = j.current.Slow || g.Speed() < CrownSpeed
}

// AfterMove counts a move, ends the leg if it has reached its target, and records a cleared level.
func (j *Judge) AfterMove(g *game.Game, events game.Events) {
	j.current.Moves++
	j.leg.moves++
	switch {
	case events.Has(game.Crashed):
		j.current, j.leg = Rating{LivesLost: j.current.LivesLost + 1}, leg{}
	case events.Has(game.Ate) || happened(g, game.Unlocked) || happened(g, game.Delivered):
		j.current.Shortest, j.leg = j.current.Shortest+j.leg.steps, leg{}
	case happened(g, game.Redealt) || slices.ContainsFunc(g.Incidents(), func(i game.Incident) bool { return WarpedAtRandom(g, i) }):
		// Chance has moved the target or the snake, so a new leg begins. The moves made on the old one count as part of
		// the shortest way, up to that leg's own shortest length.
		j.current.Shortest, j.leg = j.current.Shortest+min(j.leg.steps, j.leg.moves), leg{}
	default:
		// Food that drifts away makes the way longer. Food that comes closer is the player's luck.
		j.leg.steps += max(0, nearest(g, g.Food())-nearest(g, j.leg.food))
	}
	if events.Has(game.Cleared) {
		cleared := ClearedLevel{j.current, level.Index(g.Config().Levels, g.Level()), g.RoundTime()}
		*j = Judge{Cleared: append(j.Cleared, cleared)}
	}
}

// happened reports whether the last move had an incident of a kind.
func happened(g *game.Game, kind game.IncidentKind) bool {
	return slices.ContainsFunc(g.Incidents(), func(i game.Incident) bool { return i.Kind == kind })
}

// WarpedAtRandom reports whether an incident of the last move is a jump through a random warp.
func WarpedAtRandom(g *game.Game, i game.Incident) bool {
	warp, _ := g.WarpAt(i.At)
	return i.Kind == game.Warped && warp.Kind == game.RandomWarp
}
