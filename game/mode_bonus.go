package game

// The numbers of the arcade mode.
const (
	foodsPerSpeed = 5 // The speed rises after this many foods.
	bonusOdds     = 3 // One food in this many brings a bonus.
	bonusFoods    = 5 // A new bonus is worth this many foods.
)

// bonus is a food that pays more, runs out, and does not make the snake grow.
type bonus struct {
	at   Point
	left int // left counts the moves until it vanishes, and is 0 when there is no bonus.
}

// ageBonus counts one move off the bonus, if there is one, and removes it when its time is up.
func (g *Game) ageBonus() {
	if g.bonus.left == 0 {
		return
	}
	g.bonus.left--
	if g.bonus.left == 0 {
		g.board.clear(g.bonus.at)
	}
}

// BonusFood describes the bonus on the board.
type BonusFood struct {
	At         Point
	Worth      int
	Left, Life int // Left and Life count the moves until it vanishes, now and when it appeared.
}

// Bonus returns the bonus food, if there is one.
func (g *Game) Bonus() (BonusFood, bool) {
	food := BonusFood{At: g.bonus.at, Worth: g.bonusWorth(), Left: g.bonus.left, Life: g.crossingMoves()}
	return food, g.bonus.left > 0
}

// bonusWorth returns what the bonus pays now. That falls with its timer, and is rounded up so that it
// is never 0.
func (g *Game) bonusWorth() int {
	life := g.crossingMoves()
	return (bonusFoods*g.FoodWorth()*g.bonus.left + life - 1) / life
}

// speedUpAndOfferBonus is what the arcade mode does after each food.
func (g *Game) speedUpAndOfferBonus() {
	if g.Eaten()%foodsPerSpeed == 0 {
		g.shiftSpeed(+1)
	}
	g.stockFood() // Ordinary food gets the last free cells before a bonus does.
	if g.bonus.left == 0 && g.board.freeCount() > 0 && g.rng.below(bonusOdds) == 0 {
		at := g.board.randomFree(&g.rng)
		g.board.put(at, Bonus)
		g.bonus = bonus{at: at, left: g.crossingMoves() + 1} // The current move also counts against the timer.
	}
}
