package game

const (
	foodsPerSpeed = 5 // The speed rises after this many foods.
	bonusOdds     = 3 // One food in this many brings a bonus.
	bonusFoods    = 5 // A new bonus is worth this many foods.
)

// BonusFood describes the bonus on the board.
type BonusFood struct {
	At         Point
	Worth      int
	Left, Life int // These count the moves until it vanishes, now and when it appeared.
}

// Bonus returns the bonus food, if there is one.
func (g *Game) Bonus() (BonusFood, bool) {
	return BonusFood{At: g.bonus.at, Worth: g.bonusWorth(), Left: g.bonus.left, Life: g.crossingMoves()}, g.bonus.left > 0
}

// bonusWorth falls with the timer, and rounds up so that it is never 0.
func (g *Game) bonusWorth() int {
	life := g.crossingMoves()
	return (bonusFoods*g.FoodWorth()*g.bonus.left + life - 1) / life
}

func (g *Game) speedUpAndOfferBonus() {
	if g.Eaten()%foodsPerSpeed == 0 {
		g.shiftSpeed(+1)
	}
	g.stockFood() // Ordinary food gets the last free cells before a bonus does.
	if g.bonus.left == 0 && g.board.freeCount() > 0 && g.rng.below(bonusOdds) == 0 {
		// The current move also counts against the timer, so add one.
		g.bonus = bonus{at: g.board.placeRandom(Bonus, &g.rng), left: g.crossingMoves() + 1}
	}
}

func (g *Game) endOnTime() Events {
	g.status = TimeUp
	return 0
}

// Lives returns the lives left, this one included. Modes without lives have 0.
func (g *Game) Lives() int { return g.lives }

// Goal returns the foods eaten in this round, and how many clear the level. That
// is 0 where no number does, as in every mode but a campaign.
func (g *Game) Goal() (eaten, goal int) {
	if g.mode.onGoal == nil {
		return g.roundEaten, 0
	}
	return g.roundEaten, g.level.Goal
}

func (g *Game) loseLife() Events {
	g.lives--
	if g.lives == 0 {
		g.status = g.snakes[0].move.cause.status()
	} else {
		g.roundOver = true
	}
	return Crashed
}

func (g *Game) clearLevel() Events {
	if g.stage == len(g.config.Levels)-1 {
		g.status = Won
		return Cleared
	}
	g.stage++
	g.roundOver = true
	// The speed follows the levels by their difference, which keeps the player's own adjustment.
	if from, to := g.level.Speed, g.config.Levels[g.stage].Speed; from > 0 && to > 0 {
		g.shiftSpeed(to - from)
	}
	return Cleared
}

// waitOrShed replaces a crash: the snake waits, and if no turn could free it,
// it loses a segment.
func (g *Game) waitOrShed() Events {
	s := g.snakes[0]
	if g.boxedIn(s) && s.length > 1 {
		s.growth = 0
		g.dropTail(s)
	}
	s.move = move{}
	return Blocked
}

func (g *Game) boxedIn(s *Snake) bool {
	for _, d := range directions {
		if !g.reverses(s, d) && !g.Probe(s.index, s.Head(), d).Fatal {
			return false
		}
	}
	return true
}
