package game

import "slices"

// This file is one move under Battlesnake's rules. battlesnake_start.go lays out
// the first position, and battlesnake_spawn.go adds food and hazards.
//
// Battlesnake lists a snake's tail several times while the snake has growing to
// do. A [Snake] holds each cell once, and counts the repeats in its growth.

const (
	// MaxHealth is the health that a snake starts with, and that food restores.
	MaxHealth = 100
	// HazardDamage is the health that a move into a hazard costs, on top of the usual 1.
	HazardDamage = 14
)

// Health returns the snake's health, from 0 to [MaxHealth]. It falls only under Battlesnake's rules.
func (s *Snake) Health() int { return MaxHealth - s.hunger }

// FullLen returns the length that the snake has once it has finished growing.
// Battlesnake's rules count length in this way.
func (s *Snake) FullLen() int { return s.length + s.growth }

// Body returns a new list of the snake's cells as Battlesnake writes it: head
// first, and the tail repeated once for each move of [Snake.Growth].
func (s *Snake) Body() []Point {
	body := make([]Point, 0, s.FullLen())
	for segment := range s.Segments() {
		body = append(body, segment.Point)
	}
	for range s.growth {
		body = append(body, s.tail())
	}
	return body
}

// stepBattlesnake is [Game.Step] under Battlesnake's rules.
func (g *Game) stepBattlesnake(turns []Direction) Events {
	events := g.resolveMove(turns)
	if g.status == Playing && !g.roundOver {
		g.spawnFood()
		g.spreadHazards()
	}
	return events
}

// resolveMove runs the phases of a move that involve no chance. The snakes stay
// where they are until all have been judged, so that a loser can be shown in the
// place from which it crashed.
func (g *Game) resolveMove(turns []Direction) Events {
	g.aimHeads(turns)
	g.drainHealth()
	events := g.feedSnakes()
	g.eliminateStarved()
	g.eliminateCollided()
	if slices.ContainsFunc(g.snakes, (*Snake).crashed) {
		events |= Crashed
	}
	roundEnds := g.tooFewSurvive()
	if !roundEnds {
		g.removeEliminated()
	}
	g.moveSurvivors()
	if roundEnds {
		g.crash()
	}
	return events
}

// aimHeads finds the cell that each head enters. A snake without a direction
// repeats its last move, and one that is told to turn straight back does so.
func (g *Game) aimHeads(turns []Direction) {
	for _, s := range g.snakes {
		heading := s.heading
		if s.index < len(turns) && turns[s.index] != Straight {
			heading = turns[s.index]
		}
		g.plan(&s.move, s, s.Head(), heading)
		s.move.grows = s.growth > 0 // Food does not hold the tail back until the next move.
	}
}

// drainHealth takes 1 health from each snake, and HazardDamage more from one that enters a hazard.
func (g *Game) drainHealth() {
	for _, s := range g.snakes {
		loss := 1
		if g.IsHazard(s.move.to) {
			loss += HazardDamage
		}
		s.hunger = min(s.hunger+loss, MaxHealth)
	}
}

// feedSnakes gives full health and one more segment to each snake that enters a
// food, also in a hazard. Heads that meet on a food all eat it. In constrictor,
// every snake is fed without food.
func (g *Game) feedSnakes() (events Events) {
	for _, s := range g.snakes {
		switch {
		case g.config.Rules == ConstrictorRules:
			s.hunger = 0
			s.growth = max(s.growth, 2) // This move uses up one repeat of the tail, and one is left.
		case s.move.onto == Food:
			s.hunger = 0
			s.growth++
			events |= g.scoreFood(s)
			if g.board.at(s.move.to) == Food {
				g.removeFood(s.move.to)
			}
		}
	}
	return events
}

// eliminateStarved eliminates each snake that has no health left. Starving takes precedence over any other
// cause, so it also replaces a crash into the edge that aimHeads has already recorded.
func (g *Game) eliminateStarved() {
	for _, s := range g.snakes {
		if s.Health() > 0 {
			continue
		}
		cause := CauseStarved
		if g.IsHazard(s.move.to) {
			cause = CauseHazard
		}
		g.hit(s, cause)
	}
}

// eliminateCollided eliminates each snake that hits a body, or that meets a head
// and is not the longer of the two. A snake that has starved or left the board is
// in nobody's way, but one that collides in this move still is.
func (g *Game) eliminateCollided() {
	var buf [MaxSnakes]*Snake
	contenders := slices.DeleteFunc(append(buf[:0], g.snakes...), (*Snake).crashed)
	for _, s := range contenders {
		s.move.cause, s.culprit = s.collision(contenders)
	}
}

// collision returns what the snake's move runs into among the contenders, and
// the index of the snake to blame. Its own body counts first, then another's
// body, and then a head. Of several heads, the longest snake's is to blame.
func (s *Snake) collision(contenders []*Snake) (cause Cause, culprit int) {
	longest := 0
	for _, other := range contenders {
		hitsBody := s.move.onto == Body && other.stillCovers(s.move.to)
		losesHeadOn := other != s && other.move.to == s.move.to && other.FullLen() >= s.FullLen()
		switch {
		case hitsBody && other == s:
			return CauseSelf, 0
		case hitsBody:
			return CauseRival, other.index
		case losesHeadOn && other.FullLen() > longest:
			cause, culprit, longest = CauseHeadOn, other.index, other.FullLen()
		}
	}
	return cause, culprit
}

// stillCovers reports whether the body is on p once the planned move is made, not counting the new head.
func (s *Snake) stillCovers(p Point) bool {
	return s.tailsLeaving(p) == 0 && s.covers(p)
}

// tooFewSurvive reports whether this move ends the round: a match needs two snakes, and a solo game one.
func (g *Game) tooFewSurvive() bool {
	survivors := 0
	for _, s := range g.snakes {
		if s.Alive() {
			survivors++
		}
	}
	return survivors < min(len(g.seats), duelSnakes)
}

// removeEliminated takes the eliminated snakes off the board. They leave no food behind.
func (g *Game) removeEliminated() {
	for _, s := range g.snakes {
		if s.crashed() {
			g.takeOffBoard(s)
		}
	}
	g.snakes = slices.DeleteFunc(g.snakes, (*Snake).crashed)
}

// moveSurvivors makes the planned moves, tails first, so that a head can follow
// one. In the last move of a round, the winner may end up on top of a loser.
func (g *Game) moveSurvivors() {
	for _, s := range g.snakes {
		switch {
		case s.crashed(): // A loser stays in place.
		case s.move.grows:
			s.growth--
		default:
			g.dropTail(s)
		}
	}
	for _, s := range g.snakes {
		if s.Alive() {
			s.heading = s.move.heading
			s.pushHead(s.move.to)
			g.board.put(s.move.to, Body)
			g.noteLength(s, s.FullLen())
		}
	}
}
