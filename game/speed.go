package game

import (
	"cmp"
	"time"
)

// manualWorth is what a food pays in a mode that has no speed.
const manualWorth = 10

// Interval returns the time between two moves at a speed.
func Interval(speed int) time.Duration { return time.Duration(350-30*speed) * time.Millisecond }

// Worth returns what a food pays at a speed.
func Worth(speed int) int { return 2 * speed }

// Speed returns the current speed.
func (g *Game) Speed() int { return g.speed }

// Interval returns the time that the next move takes: that of the current speed,
// or twice as much while any snake has the slow power-up.
func (g *Game) Interval() time.Duration {
	for _, s := range g.snakes {
		if s.effects[EffectSlow] > 0 {
			return 2 * Interval(g.speed)
		}
	}
	return Interval(g.speed)
}

// SlowestSpeed returns the lowest speed that a move was made at, or the current
// one before the first move.
func (g *Game) SlowestSpeed() int { return cmp.Or(g.slowest, g.speed) }

// FoodWorth returns what the next food pays.
func (g *Game) FoodWorth() int {
	if g.snakes[0].effects[EffectDouble] > 0 {
		return 2 * g.plainFoodWorth()
	}
	return g.plainFoodWorth()
}

// plainFoodWorth returns what a food pays without the power-up that doubles it.
func (g *Game) plainFoodWorth() int {
	if g.mode.manual {
		return manualWorth
	}
	return Worth(g.speed)
}

// Faster raises the speed by one, up to [MaxSpeed]. It first starts the next round, if one is due.
func (g *Game) Faster() {
	g.NextRound()
	g.shiftSpeed(+1)
}

// Slower lowers the speed by one, down to [MinSpeed], unless the mode forbids that. It first starts the
// next round, if one is due.
func (g *Game) Slower() {
	g.NextRound()
	if !g.mode.noSlowing {
		g.shiftSpeed(-1)
	}
}

// shiftSpeed changes the speed within its range, in a game that goes on and has a speed.
func (g *Game) shiftSpeed(by int) {
	if g.status == Playing && !g.mode.manual {
		g.speed = min(max(g.speed+by, MinSpeed), MaxSpeed)
	}
}

// countMove counts a move, updates the slowest speed, and adds the move's time to the game time.
func (g *Game) countMove() {
	g.moves++
	g.slowest = min(g.SlowestSpeed(), g.speed)
	if !g.mode.manual {
		interval := g.Interval()
		g.elapsed += interval
		g.roundTime += interval
	}
}
