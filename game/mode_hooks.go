package game

import "time"

// endOnTime ends a timed game.
func (g *Game) endOnTime() Events {
	g.status = TimeUp
	return 0
}

// Lives returns the lives left, this one included. Modes without lives have 0.
func (g *Game) Lives() int { return g.lives }

// Goal returns the foods eaten in this round, and how many clear the level. goal is 0 if the level has
// none, and in every mode but a campaign.
func (g *Game) Goal() (eaten, goal int) {
	if g.mode.onGoal == nil {
		return g.roundEaten, 0
	}
	return g.roundEaten, g.level.Goal
}

// loseLife handles a crash in a campaign: the level starts again, unless that was the last life.
func (g *Game) loseLife() Events {
	g.lives--
	if g.lives == 0 {
		g.status = g.snakes[0].move.cause.status()
	} else {
		g.roundOver = true
	}
	return Crashed
}

// clearLevel handles a finished campaign level: it ends the round, or after the last level wins the game.
func (g *Game) clearLevel() Events {
	if g.levelIndex == len(g.config.Levels)-1 {
		g.status = Won
		return Cleared
	}
	g.levelIndex++
	g.roundOver = true
	// The speed changes by the difference between the two levels' speeds, so the player's own adjustment stays.
	if from, to := g.level.Speed, g.config.Levels[g.levelIndex].Speed; from > 0 && to > 0 {
		g.shiftSpeed(to - from)
	}
	return Cleared
}

// waitOrShed replaces a crash in zen: the snake waits, and if no turn could free it, it loses a
// segment.
func (g *Game) waitOrShed() Events {
	s := g.snakes[0]
	if g.boxedIn(s) && s.length > 1 {
		s.growth = 0
		g.dropTail(s)
	}
	s.move = move{}
	return Blocked
}

// boxedIn reports whether every move that a snake may make is fatal.
func (g *Game) boxedIn(s *Snake) bool {
	for _, d := range directions {
		if !g.reverses(s, d) && !g.Probe(s.index, s.Head(), d).Fatal {
			return false
		}
	}
	return true
}

// RoundTime returns the game time of this round alone.
func (g *Game) RoundTime() time.Duration { return g.roundTime }

// TimeLeft returns what remains of the round, in a mode that limits it.
func (g *Game) TimeLeft() (left time.Duration, limited bool) {
	if g.config.Rules.IsBattlesnake() {
		return 0, false
	}
	return max(0, g.mode.timeLimit-g.roundTime), g.mode.timeLimit > 0
}

// reachedGoal reports whether the first snake has eaten as much as the level asks for.
func (g *Game) reachedGoal() bool { return g.level.Goal > 0 && g.roundEaten >= g.level.Goal }

// ignoresKey reports whether Step should do nothing, in a mode that moves on each key press. That is the
// case if the key would turn the snake straight back. (A game with a clock goes straight on instead.)
func (g *Game) ignoresKey(turns []Direction) bool {
	return len(turns) > 0 && g.config.Rules == SnakeRules && g.reverses(g.snakes[0], turns[0])
}
