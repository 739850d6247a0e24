package game

// Lives returns the lives left, this one included. Modes without lives have 0.
func (g *Game) Lives() int { return g.lives }

// Goal returns the foods eaten in this round, and how many clear the level. That
// is 0 where no number does, as in every mode but a campaign.
func (g *Game) Goal() (eaten, goal int) {
	if g.rules.onGoal == nil {
		return g.roundEaten, 0
	}
	return g.roundEaten, g.level.Goal
}

func (g *Game) loseLife() Events {
	if g.lives--; g.lives == 0 {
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

// Twists returns the twists in force, which in a campaign are those of the level on the board.
func (g *Game) Twists() Twists { return g.active & knownTwists }

func (g *Game) twistsOfRound() Twists {
	twists := g.config.ActiveTwists()
	if g.rules.setsRules {
		twists = g.level.Twists
	}
	if len(g.level.Warps) > 0 {
		twists |= TwistsOf(warpRules)
	}
	return twists
}
