package autopilot

import "snake/game"

// model is a position under Battlesnake's rules, in which moves can be made and
// taken back in O(snakes). It knows nothing of food and hazards that are still to come.
//
// A model keeps no lists of segments. Each cell remembers which head entered it
// last and when, and so is part of that snake's body for as many moves as the snake is long.
type model struct {
	*grid
	cells     []modelCell
	foodCells []cell // foodCells lists the cells that held food when the position was loaded.
	snakes    [game.MaxSnakes]modelSnake
	seats     int   // seats counts the snakes, living or not. A seat is a snake's index.
	now       int32 // now counts the moves made since the position was loaded.
	// constricts means that no tail ever moves and no snake starves, as in constrictor.
	constricts bool
}

// modelCell is one cell of a model.
type modelCell struct {
	enteredAt    int32 // enteredAt is the move in which the owner's head entered the cell.
	owner        int8
	food, hazard bool
}

// modelSnake is one snake of a model.
type modelSnake struct {
	head   cell
	length int32 // length is 0 once the snake is eliminated, which frees all its cells.
	health int32
}

func (s *modelSnake) alive() bool { return s.length > 0 }

// jointMove holds the cell that each head enters, or noCell for one that leaves the board.
type jointMove [game.MaxSnakes]cell

// savedPosition is what [model.play] overwrites.
type savedPosition struct {
	snakes [game.MaxSnakes]modelSnake
	cells  [game.MaxSnakes]modelCell // cells holds the cell that each head enters.
}

// endlessLength is the length that every snake is given in constrictor, so that no tail ever frees a cell.
const endlessLength = 1 << 20

// load sets the model to the position of a game. It is O(cells).
func (m *model) load(v View) {
	m.now, m.seats, m.constricts = 0, len(v.Snakes()), v.Rules() == game.ConstrictorRules
	for c := range m.cells {
		m.cells[c] = modelCell{enteredAt: -never}
	}
	for _, p := range v.Hazards() {
		m.cells[m.cell(p)].hazard = true
	}
	m.foodCells = m.foodCells[:0]
	for _, p := range v.Food() {
		m.foodCells = append(m.foodCells, m.cell(p))
		m.cells[m.cell(p)].food = true
	}
	for i, s := range v.Snakes() {
		m.snakes[i] = modelSnake{}
		if s.Alive() {
			m.loadSnake(i, s)
		}
	}
}

// loadSnake puts a living snake into the model, as if its head had entered its cell in move 0.
func (m *model) loadSnake(seat int, s *game.Snake) {
	m.snakes[seat] = modelSnake{head: m.cell(s.Head()), length: int32(s.FullLen()), health: int32(s.Health())}
	if m.constricts {
		m.snakes[seat].length = endlessLength
	}
	enteredAt := int32(0)
	for segment := range s.Segments() {
		c := &m.cells[m.cell(segment.Point)]
		c.owner, c.enteredAt = int8(seat), enteredAt
		enteredAt--
	}
}

// opensAt returns the first move in which a head may enter a cell.
func (m *model) opensAt(c cell) int32 {
	at := &m.cells[c]
	return at.enteredAt + m.snakes[at.owner].length
}

// canEnter reports whether a cell is on the board, and has no body on it in the next move.
func (m *model) canEnter(c cell) bool { return c != noCell && m.opensAt(c) <= m.now+1 }

// play makes a move for all living snakes, and saves what [model.takeBack] needs.
func (m *model) play(move *jointMove, saved *savedPosition) {
	saved.snakes = m.snakes
	for i := range m.seats {
		if s := &m.snakes[i]; s.alive() {
			s.health = m.healthAfter(s, move[i])
			if s.health <= 0 {
				s.length = 0
			}
		}
	}
	var collides [game.MaxSnakes]bool
	for i := range m.seats {
		collides[i] = m.snakes[i].alive() && m.collides(i, move)
	}
	m.now++
	for i := range m.seats {
		s := &m.snakes[i]
		if collides[i] || !s.alive() {
			s.length = 0
			continue
		}
		entered := &m.cells[move[i]]
		saved.cells[i] = *entered
		if entered.food {
			s.length++
		}
		s.head = move[i]
		entered.owner, entered.enteredAt, entered.food = int8(i), m.now, false
	}
}

// takeBack undoes the last call of play.
func (m *model) takeBack(saved *savedPosition) {
	for i := range m.seats {
		if s := &m.snakes[i]; s.alive() {
			m.cells[s.head] = saved.cells[i]
		}
	}
	m.snakes = saved.snakes
	m.now--
}

// healthAfter returns a snake's health once it has entered a cell. Leaving the board takes all of it.
func (m *model) healthAfter(s *modelSnake, to cell) int32 {
	switch {
	case to == noCell:
		return 0
	case m.constricts || m.cells[to].food:
		return game.MaxHealth
	case m.cells[to].hazard:
		return s.health - 1 - game.HazardDamage
	default:
		return s.health - 1
	}
}

// collides reports whether a snake's move runs into a body, or into a head that is no shorter.
func (m *model) collides(seat int, move *jointMove) bool {
	for other := range m.seats {
		if other != seat && move[other] == move[seat] && m.snakes[other].length >= m.snakes[seat].length {
			return true
		}
	}
	return !m.canEnter(move[seat])
}
