package game

import "slices"

// Food returns the cells that hold food. The slice belongs to the game, and is valid until the next step.
//
// In versus, crashed snakes can leave extra food behind. That is not in this list: see [Game.Remains].
//
// With the portal twist ([Game.Paired]), food comes in pairs called twins. Twins are at indexes 0 and 1, 2
// and 3, and so on. A head that eats one twin comes out on the cell of the other, and both disappear.
func (g *Game) Food() []Point { return g.food }

// foodCount counts the foods on the board, to compare with the number that the config asks for.
func (g *Game) foodCount() int {
	if g.hasTwists() {
		return g.twistedFoodCount()
	}
	return len(g.food)
}

// stockFood adds food on random free cells until there is as much as the config
// asks for, or no cell is free.
func (g *Game) stockFood() {
	if g.hasTwists() {
		g.stockTwistedFood()
		return
	}
	for len(g.food) < g.config.Food && g.board.freeCount() > 0 {
		g.addFood(g.board.randomFree(&g.rng))
	}
}

// addFood puts a food on the free cell p.
func (g *Game) addFood(p Point) {
	g.food = append(g.food, p)
	g.board.put(p, Food)
}

// removeFood takes the food at p off the board.
func (g *Game) removeFood(p Point) {
	switch i := slices.Index(g.food, p); {
	case i < 0: // Food that is not in g.food was left behind by a crashed snake, in versus.
		g.removeRemains(p)
	case g.hasTwists():
		g.removeTwistedFood(p)
	default:
		g.food = slices.Delete(g.food, i, i+1)
		g.board.clear(p)
	}
}

// scoreFood adds the points for the food or the bonus that a snake has just moved onto, if any, and returns
// the matching event. It also clears g.bonus if the snake ate the bonus. Removing an ordinary food from the
// board is up to the caller.
func (g *Game) scoreFood(s *Snake) Events {
	standing := &g.standings[s.index]
	switch s.move.onto {
	case Food:
		standing.Score += g.FoodWorth()
		standing.Eaten++
		if s.index == 0 {
			g.roundEaten++ // Only the first snake plays for a level's goal.
		}
		return Ate
	case Bonus:
		standing.Score += g.bonusWorth()
		g.bonus = bonus{}
		return AteBonus
	default:
		return 0
	}
}
