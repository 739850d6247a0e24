package autopilot

import (
	"cmp"
	"slices"

	"snake/game"
)

const (
	// searchWork bounds the time of a move. Its unit is one cell that a rating visits,
	// so that the choice does not depend on the speed of the machine.
	searchWork = 100_000
	// moveWork is what a move in the model costs, in the same unit.
	moveWork = 8
	// maxDepth is how many moves a search looks ahead at most.
	maxDepth = 24
	// threatRange is the distance within which a snake that is not the nearest also has all its replies searched.
	threatRange = 4
)

// lookahead steers one snake under Battlesnake's rules, by minimax with alpha-beta
// pruning and iterative deepening. It expects the worst: the snakes that are near
// know its move, and reply together with what hurts it most.
type lookahead struct {
	model
	territory
	me         int
	opponents  []int // opponents are the seats (snake indexes) whose every reply is searched.
	bystanders []int // bystanders are the other living seats, which take any open cell.
	workLeft   int
	// firstTry holds, for each depth and seat, the index of the direction that was best
	// there last. Trying it first lets the search prune more.
	firstTry [maxDepth][game.MaxSnakes]int
}

func newLookahead(v View, seat int) *lookahead {
	g := newGrid(v)
	return &lookahead{
		model:     model{grid: g, cells: make([]modelCell, len(g.points))},
		territory: territory{claims: make([]claim, len(g.points))},
		me:        seat,
	}
}

// steer returns the next move in a game.
func (l *lookahead) steer(v View) game.Direction {
	l.load(v)
	return cmp.Or(l.bestMove(), v.Snakes()[l.me].Heading())
}

// bestMove returns the best move of the deepest search that the work allows, or Straight if no move is open.
func (l *lookahead) bestMove() (choice game.Direction) {
	l.chooseOpponents()
	l.workLeft = searchWork
	clear(l.firstTry[:]) // The move follows from the position alone, also in a game that is continued.

	options := l.openMoves(l.me, new([len(directions)]int))
	if len(options) > 0 {
		choice = directions[options[0]]
	}
	for depth := 1; len(options) > 1 && depth <= maxDepth; depth++ {
		score := l.maximize(depth, -never, never)
		if l.workLeft <= 0 {
			break
		}
		choice = directions[l.firstTry[0][l.me]]
		if score >= winScore-maxDepth || score <= lossScore+maxDepth {
			break // Looking further cannot change a sure end.
		}
	}
	return choice
}

// chooseOpponents sorts the other living snakes into opponents and bystanders.
func (l *lookahead) chooseOpponents() {
	others := l.opponents[:0]
	for seat := range l.seats {
		if seat != l.me && l.snakes[seat].alive() {
			others = append(others, seat)
		}
	}
	distance := func(seat int) int32 { return l.distance(l.snakes[seat].head, l.snakes[l.me].head) }
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	count := min(len(others), 1)
	for count < len(others) && distance(others[count]) <= threatRange {
		count++
	}
	l.opponents, l.bystanders = others[:count], others[count:]
}

// openMoves lists in buf the indexes of the directions in which a snake meets no edge and no body.
func (l *lookahead) openMoves(seat int, buf *[len(directions)]int) []int {
	moves, first := buf[:0], l.firstTry[l.now][seat]
	for n := range directions {
		i := (first + n) % len(directions)
		if l.canEnter(l.around[l.snakes[seat].head][i]) {
			moves = append(moves, i)
		}
	}
	return moves
}

// movesToTry is like openMoves, but gives a trapped snake one fatal move.
func (l *lookahead) movesToTry(seat int, buf *[len(directions)]int) []int {
	moves := l.openMoves(seat, buf)
	if len(moves) == 0 || !l.snakes[seat].alive() {
		return buf[:1]
	}
	return moves
}

// maximize returns the score of the snake's best move, looking depth moves ahead.
// A score outside alpha to beta is only a bound, and any score is meaningless once the work has run out.
func (l *lookahead) maximize(depth int, alpha, beta int32) int32 {
	if score, over := l.finalScore(); over {
		return score
	}
	if depth == 0 || l.workLeft <= 0 {
		return l.rate()
	}
	var (
		buf  [len(directions)]int
		move jointMove
	)
	for _, seat := range l.bystanders {
		move[seat] = l.around[l.snakes[seat].head][l.movesToTry(seat, &buf)[0]]
	}
	best := -never
	for _, i := range l.movesToTry(l.me, &buf) {
		move[l.me] = l.around[l.snakes[l.me].head][i]
		if score := l.minimize(l.opponents, &move, depth, max(alpha, best), beta); score > best {
			best, l.firstTry[l.now][l.me] = score, i
		}
		if best >= beta {
			break
		}
	}
	return best
}

// minimize returns the score of the worst way in which the given opponents can complete a move.
func (l *lookahead) minimize(opponents []int, move *jointMove, depth int, alpha, beta int32) int32 {
	if len(opponents) == 0 {
		var saved savedPosition
		l.workLeft -= moveWork
		l.play(move, &saved)
		score := l.maximize(depth-1, alpha, beta)
		l.takeBack(&saved)
		return score
	}
	var buf [len(directions)]int
	seat, worst := opponents[0], never
	for _, i := range l.movesToTry(seat, &buf) {
		move[seat] = l.around[l.snakes[seat].head][i]
		if score := l.minimize(opponents[1:], move, depth, alpha, min(beta, worst)); score < worst {
			worst, l.firstTry[l.now][seat] = score, i
		}
		if worst <= alpha {
			break
		}
	}
	return worst
}
