package game

const (
	foodsPerSpeed = 5 // the speed rises after so many
	bonusOdds     = 3 // one food in so many brings a bonus
	bonusFoods    = 5 // a fresh bonus is worth so many foods
)

// bonus is a food that pays more, runs out, and does not make the snake grow.
type bonus struct {
	at   Point
	left int // moves; 0 when there is no bonus
}

// BonusFood describes the bonus on the board.
type BonusFood struct {
	At         Point
	Worth      int
	Left, Life int // moves until it vanishes, now and when it appeared
}

// Bonus returns the bonus food, if there is one.
func (g *Game) Bonus() (BonusFood, bool) {
	return BonusFood{At: g.bonus.at, Worth: g.bonusWorth(), Left: g.bonus.left, Life: g.bonusLife()}, g.bonus.left > 0
}

// bonusLife is enough to cross an empty board from corner to corner.
func (g *Game) bonusLife() int { return g.board.size.Width + g.board.size.Height }

// bonusWorth falls with the timer, and rounds up so that it is never 0.
func (g *Game) bonusWorth() int {
	life := g.bonusLife()
	return (bonusFoods*g.FoodWorth()*g.bonus.left + life - 1) / life
}

func (g *Game) raiseStakes() {
	if g.eaten%foodsPerSpeed == 0 {
		g.shiftSpeed(+1)
	}
	g.stockFood() // ordinary food has the first claim on the last cells
	if g.bonus.left == 0 && g.board.freeCount() > 0 && g.dice.below(bonusOdds) == 0 {
		// The extra move is the one being made, which ages it.
		g.bonus = bonus{at: g.board.scatter(Bonus, &g.dice), left: g.bonusLife() + 1}
	}
}

func (g *Game) ageBonus() {
	if g.bonus.left == 0 {
		return
	}
	if g.bonus.left--; g.bonus.left == 0 {
		g.board.clear(g.bonus.at)
	}
}
