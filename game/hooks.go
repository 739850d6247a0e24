package game

// hooks is a twist in play, with its state for one round. Each phase of a step
// calls one hook of every twist, in the order of the [Twist] constants. A twist
// embeds noHooks, and defines the hooks that it needs.
type hooks interface {
	// plan adjusts a move before it is judged. It changes nothing else, as Probe calls it too.
	plan(g *Game, s *Snake, m move) move
	// ate follows a snake's move onto a food.
	ate(g *Game, s *Snake)
	// moved follows every move of a snake, after all calls of ate.
	moved(g *Game, s *Snake)
	// moveWorld moves and ages the twist's things. It also runs while a snake is blocked.
	moveWorld(g *Game)
	// restock lays the twist's new things, before new food is laid.
	restock(g *Game)
	// dropUnreachable removes what can no longer be had, so that it is dealt again.
	dropUnreachable(g *Game)

	// wrapFood may put something on the free cell p that becomes a food later.
	wrapFood(g *Game, p Point) bool
	// foodLaid and foodGone report that food number i has joined or left g.food.
	foodLaid(g *Game, i int)
	foodGone(g *Game, i int)
	// letsFoodMove reports whether food number i may move to a free cell.
	letsFoodMove(g *Game, i int, to Point) bool

	// describe fills in the details of an item that is the twist's own.
	describe(g *Game, item Item) Item
	// danger returns in how many moves the twist strikes a head on p, or 0.
	danger(g *Game, p Point) int
	// itemsCleared reports that every item has been taken off a crowded board.
	itemsCleared()

	// clone returns a deep copy. noHooks lacks it, so that no twist can forget it.
	clone() hooks
}

// noHooks leaves every phase as it is in the classic game.
type noHooks struct{}

func (noHooks) plan(_ *Game, _ *Snake, m move) move { return m }
func (noHooks) ate(*Game, *Snake)                   {}
func (noHooks) moved(*Game, *Snake)                 {}
func (noHooks) moveWorld(*Game)                     {}
func (noHooks) restock(*Game)                       {}
func (noHooks) dropUnreachable(*Game)               {}
func (noHooks) wrapFood(*Game, Point) bool          { return false }
func (noHooks) foodLaid(*Game, int)                 {}
func (noHooks) foodGone(*Game, int)                 {}
func (noHooks) letsFoodMove(*Game, int, Point) bool { return true }
func (noHooks) describe(_ *Game, item Item) Item    { return item }
func (noHooks) danger(*Game, Point) int             { return 0 }
func (noHooks) itemsCleared()                       {}

// startTwists sets the twists up for a round whose board and snakes are in place.
func (g *Game) startTwists() {
	g.twists, g.access, g.wrapped, g.wrapsFood, g.worldMoves = nil, access{}, 0, false, 0
	if g.active == 0 {
		return
	}
	g.board.addItemLayer()
	g.incidents = make([]Incident, 0, usualIncidents)
	g.startWarps()
	for _, t := range g.active.List() {
		g.twists = append(g.twists, twistTable[t].start(g, newTwistRNG(g.config.Seed, t, g.round)))
	}
}

// twistOf returns the state of the twist of type T, if that twist is on.
func twistOf[T hooks](g *Game) (state T, on bool) {
	for _, t := range g.twists {
		if state, on = t.(T); on {
			break
		}
	}
	return state, on
}
