// Package stars rates the levels of a campaign, and names them in the store.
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

// A way is short if it takes at most so many tenths of the shortest.
const shortTenths = 14

// Rating is how a level was cleared.
type Rating struct {
	LivesLost int
	Moves     int  // Moves counts those of the life that cleared it.
	Shortest  int  // Shortest is the sum of the shortest ways to each food of that life.
	Slow      bool // A move was made below CrownSpeed.
}

// Limit returns the most moves that are a short way.
func (r Rating) Limit() int { return r.Shortest * shortTenths / 10 }

// Stars returns 1, a second for losing no life, and then a third for a short way.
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

// Crowned reports whether the level has earned the crown above its stars.
func (r Rating) Crowned() bool { return r.Stars() == Most && !r.Slow }

// Keys returns the name in the store of each level of a campaign. A level of a built-in pack goes
// by its ID. Any other goes by its name and rules too, so that an easier copy earns nothing for the original.
func Keys(levels []game.Level) (keys []string) {
	_, builtIn := level.PackOf(levels)
	for _, l := range level.WithGoals(levels) {
		if builtIn {
			keys = append(keys, l.ID())
			continue
		}
		l.Author, l.Lesson, l.Speed = "", "", 0
		keys = append(keys, fmt.Sprintf("own-%.8x", sha256.Sum256(level.Format(l))))
	}
	return keys
}

// ClearedLevel is one level that a game has cleared.
type ClearedLevel struct {
	Rating
	Index int // Index is the level's place in its pack.
	Took  time.Duration
}

// Judge follows a campaign move by move. The zero value stands at the start of one.
type Judge struct {
	Cleared []ClearedLevel

	now Rating
	leg leg
}

// Last returns how the latest level was cleared, or the zero Rating.
func (j *Judge) Last() Rating {
	if len(j.Cleared) == 0 {
		return Rating{}
	}
	return j.Cleared[len(j.Cleared)-1].Rating
}

// leg is the way to the next thing that has to be fetched.
type leg struct {
	measured     bool
	steps, moves int
	food         []game.Point // It lay here before the last move.
}

// BeforeMove measures the way ahead. With AfterMove, it makes the judge listen to a match.
func (j *Judge) BeforeMove(g *game.Game) {
	if !j.leg.measured {
		j.leg = leg{measured: true, steps: shortestWay(g)}
	}
	j.leg.food = slices.Clone(g.Food())
	j.now.Slow = j.now.Slow || g.Speed() < CrownSpeed
}

// AfterMove counts a move.
func (j *Judge) AfterMove(g *game.Game, events game.Events) {
	j.now.Moves++
	j.leg.moves++
	switch {
	case events.Has(game.Crashed):
		j.now, j.leg = Rating{LivesLost: j.now.LivesLost + 1}, leg{}
	case events.Has(game.Ate) || happened(g, game.Unlocked) || happened(g, game.Delivered):
		j.now.Shortest, j.leg = j.now.Shortest+j.leg.steps, leg{}
	case happened(g, game.Redealt) || slices.ContainsFunc(g.Incidents(), func(i game.Incident) bool { return WarpedAtRandom(g, i) }):
		// Luck has changed the way, so what was sensibly spent on the old one counts.
		j.now.Shortest, j.leg = j.now.Shortest+min(j.leg.steps, j.leg.moves), leg{}
	default:
		// Food that drifts away makes the way longer. Food that comes closer is the player's luck.
		j.leg.steps += max(0, nearest(g, g.Food())-nearest(g, j.leg.food))
	}
	if events.Has(game.Cleared) {
		cleared := ClearedLevel{j.now, level.Index(g.Config().Levels, g.Level()), g.RoundTime()}
		*j = Judge{Cleared: append(j.Cleared, cleared)}
	}
}

func happened(g *game.Game, kind game.IncidentKind) bool {
	return slices.ContainsFunc(g.Incidents(), func(i game.Incident) bool { return i.Kind == kind })
}

// WarpedAtRandom reports whether an incident of the last move is a jump through a random warp.
func WarpedAtRandom(g *game.Game, i game.Incident) bool {
	warp, _ := g.WarpAt(i.At)
	return i.Kind == game.Warped && warp.Kind == game.RandomWarp
}
