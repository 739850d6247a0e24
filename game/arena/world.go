package arena

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"

	"snake/game"
)

// ErrFull is returned by Join when the arena has MaxPeople.
var ErrFull = errors.New("the arena is full")

// Config is how an arena starts.
type Config struct {
	Seed uint64
	// Crowd is the number of snakes that computers fill the arena up to, from 0 to MaxCrowd.
	Crowd int
}

// World is an arena. It is not safe for concurrent use.
type World struct {
	crowd int
	rng   *rand.Rand
	moves int

	// snakes is indexed by ID. Index 0 is an unused placeholder, the next ones are the computers, and the rest are people.
	snakes []snake
	unused []ID // unused lists the IDs of people who have left.
	// ranking lists every ID, with the longest snake first and the absent ones last.
	ranking []ID
	ranked  int // ranked counts the snakes that were alive at the last ranking.
	news    Catch

	grid     grid            // The grid covers the largest board that there has been.
	bounds   image.Rectangle // bounds is the board. Its centre is (0, 0).
	safe     image.Rectangle // safe is the board that will be left after a shrink that has been announced.
	closesAt int             // closesAt is the move in which bounds shrinks to safe.

	food    int // food counts the cells of kind Food.
	rotting int // rotting is the index in the grid at which remains age next.
}

// New returns an arena that is full of computers and food.
func New(c Config) *World {
	w := &World{crowd: c.Crowd, rng: rand.New(rand.NewPCG(c.Seed, 0)), snakes: make([]snake, 1, 1+c.Crowd)}
	w.growTo(boardFor(c.Crowd))
	w.layFood(area(w.bounds))
	firstName := w.rng.IntN(len(computerNames))
	for i := range c.Crowd {
		s := w.addSnake(Identity{Name: computerName(firstName, i), Computer: true})
		s.brain = newBrain(c.Seed, i)
		w.Start(s.ID)
		// The first computers have different lengths, like those of an arena that has been running for a while.
		length := w.rng.IntN(1+i%4*StartLength) + StartLength
		s.growth += length - s.Length
		s.Length, s.BestLength = length, length
		w.solidify(s)
	}
	w.rank()
	return w
}

func (w *World) addSnake(who Identity) *snake {
	id := ID(len(w.snakes))
	w.snakes = append(w.snakes, snake{Snake: Snake{Identity: who, ID: id}})
	w.ranking = append(w.ranking, id)
	return &w.snakes[id]
}

func (w *World) computers() []snake { return w.snakes[1 : 1+w.crowd] }

func (w *World) people() []snake { return w.snakes[1+w.crowd:] }

// Join adds a person, whose snake is Absent until Start.
func (w *World) Join(name string) (ID, error) {
	if len(w.unused) > 0 {
		id := w.unused[0]
		w.unused = slices.Delete(w.unused, 0, 1)
		w.snakes[id] = snake{Snake: Snake{Identity: Identity{Name: name}, ID: id}}
		return id, nil
	}
	if len(w.people()) == MaxPeople {
		return 0, ErrFull
	}
	return w.addSnake(Identity{Name: name}).ID, nil
}

// Leave withdraws a person's snake, and frees their ID.
func (w *World) Leave(id ID) {
	w.Withdraw(id)
	w.snakes[id] = snake{Snake: Snake{ID: id}}
	w.unused = append(w.unused, id)
}

// Start begins a life in open space, unless the snake is alive already.
func (w *World) Start(id ID) {
	s := &w.snakes[id]
	if s.Alive() {
		return
	}
	if !s.Computer {
		w.growTo(boardFor(max(w.crowd, w.activePeople()+1)))
	}
	w.startAt(s, w.findOpenSpace())
	s.Place = w.ranked + 1 // The snake may be withdrawn before a move has ranked it.
}

// Withdraw takes a snake off the board, and ends its life with the cause Withdrawn.
func (w *World) Withdraw(id ID) {
	if s := &w.snakes[id]; s.Alive() {
		w.endLife(s, Withdrawn)
	}
}

// Steer queues a turn.
func (w *World) Steer(id ID, turn game.Direction) {
	s := &w.snakes[id]
	s.turns.Push(s.Heading, turn, false)
}

// QueuedHeading returns where a snake will be going once it has made its queued turns.
func (w *World) QueuedHeading(id ID) game.Direction {
	s := &w.snakes[id]
	return s.turns.Heading(s.Heading)
}

// Dash starts a dash with the next move, if the snake can make one.
func (w *World) Dash(id ID) {
	if s := &w.snakes[id]; s.CanDash() {
		s.dashTimer = dashMoves + dashRest
		s.Length -= DashCost
		s.growth -= DashCost
	}
}

// Snake returns a copy of a snake's current state.
func (w *World) Snake(id ID) Snake { return w.snakes[id].Snake }

// at returns the cell at p. Any point outside the board is Border.
func (w *World) at(p image.Point) Cell {
	if !p.In(w.bounds) {
		return Cell{Kind: Border}
	}
	return *w.grid.cell(p)
}
