package game

import "slices"

// This file is the twist balls, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

const (
	foodsPerBall = 3
	maxBalls     = 5
	rollPeriod   = 2 // A ball rolls once in this many moves.
	ballRoom     = 3 // No ball is laid within this distance of a head.
	wedgedAfter  = 8 // A ball that fails to roll this many times in a row is replaced.
)

// balls adds a rolling ball for every third food.
type balls struct {
	noHooks
	rng   rng
	eaten int  // eaten counts the foods of all snakes in this round.
	due   bool // due asks restock to lay the missing balls.
	balls []ball
}

// ball is one ball on the board.
type ball struct {
	at      Point
	heading Direction
	failed  int // failed counts the rolls in a row that something has blocked.
}

func startBalls(_ *Game, r rng) hooks { return &balls{rng: r, balls: make([]ball, 0, maxBalls)} }

func (b *balls) clone() hooks {
	c := *b
	c.balls = cloneWithCapacity(b.balls)
	return &c
}

func (b *balls) ate(*Game, *Snake) {
	b.eaten++
	b.due = true
}

// restock lays the balls that are missing, each where it can roll at once.
func (b *balls) restock(g *Game) {
	for b.due && len(b.balls) < min(b.eaten/foodsPerBall, maxBalls) && !g.crowded() {
		heading := directions[b.rng.below(len(directions))]
		p, ok := g.pickCell(&b.rng, besideWall, func(p Point) bool {
			return g.headDistance(p) > ballRoom && g.board.canHold(g.board.next(p, heading)) && g.canBlock(p)
		})
		if !ok {
			break
		}
		b.balls = append(b.balls, ball{at: p, heading: heading})
		g.board.putItem(p, ItemBall)
	}
	b.due = false
}

// moveWorld rolls the balls, when that is due, and removes any that is wedged.
func (b *balls) moveWorld(g *Game) {
	if g.roundMoves%rollPeriod != 0 {
		return
	}
	for i := range b.balls {
		b.balls[i].roll(g)
	}
	b.balls = slices.DeleteFunc(b.balls, func(wedged ball) bool {
		if wedged.failed < wedgedAfter {
			return false
		}
		g.board.removeItem(wedged.at)
		g.report(Redealt, wedged.at, nil)
		b.due = true
		return true
	})
}

// roll moves a ball one cell. A ball that turns back stays where it is for this
// roll, so that its new heading shows before it can hit anything.
func (b *ball) roll(g *Game) {
	to := g.board.next(b.at, b.heading)
	if g.board.canHold(to) {
		g.board.removeItem(b.at)
		g.board.putItem(to, ItemBall)
		b.at, b.failed = to, 0
		return
	}
	// A head that has just jumped there could not have kept out of the way.
	if s := g.headAt(to); s != nil && !s.move.jumped() && g.hit(s, CauseBall) {
		return
	}
	b.heading, b.failed = b.heading.Opposite(), b.failed+1
}

// movesToRoll counts the moves until the balls roll next.
func (*balls) movesToRoll(g *Game) int { return rollPeriod - g.roundMoves%rollPeriod }

func (b *balls) describe(g *Game, item Item) Item {
	for _, ball := range b.balls {
		if ball.at == item.At {
			item.Heading, item.MovesLeft = ball.heading, b.movesToRoll(g)
		}
	}
	return item
}

// danger returns in how many moves a ball rolls onto p, if that is its next cell, or 0.
func (b *balls) danger(g *Game, p Point) int {
	for _, ball := range b.balls {
		if g.board.next(ball.at, ball.heading) == p {
			return b.movesToRoll(g)
		}
	}
	return 0
}

func (b *balls) itemsCleared() { b.balls = b.balls[:0] }
