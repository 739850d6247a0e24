package game

// This file answers questions about a move without making it.

// Allows reports whether a direction is a legal turn for a snake. It is, unless it is straight back or
// the snake is poisoned. It says nothing of whether the move is safe.
func (g *Game) Allows(snake int, d Direction) bool {
	s := g.seats[snake]
	if s.effects[EffectPoison] > 0 {
		return d == Straight || d == s.heading
	}
	return !g.reverses(s, d)
}

// Obeys reports whether Step would follow a direction for a snake. That is the same
// as [Game.Allows], except that Battlesnake's rules follow every direction, even a fatal one straight back.
func (g *Game) Obeys(snake int, d Direction) bool {
	return g.config.Rules.IsBattlesnake() || g.Allows(snake, d)
}

// Outcome is what a move would do.
type Outcome struct {
	Fatal bool     // Fatal means a crash, or in zen that the snake is blocked.
	Lands Point    // Lands is where the head ends up: the entered cell, or the food that a portal links it to.
	Onto  Cell     // Onto is what the entered cell holds. Through a warp, that is the cell where the head comes out.
	Item  ItemKind // Item is the item there, which is taken, pushed, passed over or hit.
	Grows bool     // Grows means that the tail stays in place.
	Flips bool     // Flips means that head and tail then swap, if the new head has a move.
}

// Probe reports what would happen if a snake's head moved from a cell in a
// direction, on the board as it is now. From the snake's real head, the cell that
// its own tail is leaving counts as free. Probe takes no account of what rivals
// choose, of [Game.Danger], of [Game.Allows] or of fog.
func (g *Game) Probe(snake int, from Point, d Direction) Outcome {
	s := g.seats[snake]
	if d == Straight {
		d = s.heading
	}
	var m move
	g.plan(&m, s, from, d)
	if g.config.Rules.IsBattlesnake() {
		m.grows = s.growth > 0
	}
	leavingTails := 0
	if from == s.Head() && m.to == s.tail() && !m.grows {
		leavingTails = 1
	}
	return Outcome{
		Fatal: m.cause != NoCause || g.hitsBody(&m, from, leavingTails),
		Lands: m.lands, Onto: m.onto, Item: m.item, Grows: m.grows, Flips: m.flips,
	}
}
