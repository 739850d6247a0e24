package game

import "slices"

const (
	// FoodSpawnChance is Battlesnake's setting for the chance of an extra food in a move, in percent.
	FoodSpawnChance = 15
	// foodSpawnPercent is the chance that the official engine really gives at that setting.
	foodSpawnPercent = FoodSpawnChance - 1
	// ShrinkEvery is the number of moves after which, in royale, another row or column turns into hazard.
	ShrinkEvery = 25
)

// area is a rectangle of cells, from its top left to its bottom right. It is empty once first has passed last.
type area struct{ first, last Point }

func (a area) contains(p Point) bool {
	return a.first.X <= p.X && p.X <= a.last.X && a.first.Y <= p.Y && p.Y <= a.last.Y
}

// without returns the area minus its outermost row or column on one side.
func (a area) without(side Direction) area {
	if side == Up || side == Left {
		a.first = a.first.moved(side.Opposite())
	} else {
		a.last = a.last.moved(side.Opposite())
	}
	return a
}

// IsHazard reports whether a move onto p costs [HazardDamage]. Only royale has hazards.
func (g *Game) IsHazard(p Point) bool {
	return g.config.Rules == RoyaleRules && g.board.size.Contains(p) && !g.safe.contains(p)
}

// Hazards returns a new list of all hazards, row by row.
func (g *Game) Hazards() (cells []Point) {
	if g.config.Rules != RoyaleRules {
		return nil
	}
	for i := range g.board.cells {
		if p := g.board.point(int32(i)); g.IsHazard(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

// spreadHazards counts the move in g.roundMoves. In royale, it turns a random side of the safe area into
// hazard every ShrinkEvery moves.
func (g *Game) spreadHazards() {
	g.roundMoves++
	if g.config.Rules == RoyaleRules && g.roundMoves%ShrinkEvery == 0 {
		g.safe = g.safe.without(directions[g.rng.below(len(directions))])
	}
}

// spawnFood tops the food up to the config's count. If none is missing, it may add one by chance.
func (g *Game) spawnFood() {
	if g.config.Rules == ConstrictorRules {
		return
	}
	wanted := g.config.Food - len(g.food)
	if wanted <= 0 && g.rng.below(100) < foodSpawnPercent {
		wanted = 1
	}
	for range wanted {
		if p, ok := g.drawSpawnCell(); ok {
			g.addFood(p)
		}
	}
}

// drawSpawnCell returns a random cell for a new food, or false if no cell can take one.
func (g *Game) drawSpawnCell() (Point, bool) {
	free := g.board.free[preferred] // An open board has no cells of another grade.
	allowed := func(i int32) bool { return g.canSpawnAt(g.board.point(i)) }
	if !slices.ContainsFunc(free, allowed) {
		return Point{}, false
	}
	for {
		if i := free[g.rng.below(len(free))]; allowed(i) {
			return g.board.point(i), true
		}
	}
}

// canSpawnAt reports whether a new food may appear on p: a free cell that is not
// next to a head. As in the official engine, cells across a wrapping edge are not next to each other.
func (g *Game) canSpawnAt(p Point) bool {
	besideHead := func(s *Snake) bool {
		head := s.Head()
		return s.Alive() && abs(head.X-p.X)+abs(head.Y-p.Y) == 1
	}
	return g.board.at(p) == Floor && !slices.ContainsFunc(g.snakes, besideHead)
}
