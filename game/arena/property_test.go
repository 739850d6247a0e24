package arena

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"snake/game"
)

var totalMoves = flag.Int("moves", 6000, "how many moves the property test makes")

// checkBoard fails unless each solid snake is one chain of its own cells, of the right length, and the grid holds nothing else but food.
// It returns the number of cells with food or remains.
func checkBoard(t *testing.T, w *World) (edible int) {
	t.Helper()
	segments, food := 0, 0
	for i := range w.snakes {
		s := &w.snakes[i]
		laid := protectedSegments
		if s.State == Solid {
			laid = checkChain(t, w, s)
			segments += laid
		}
		if s.Alive() && (laid+s.growth != s.Length || s.Length < protectedSegments || !s.Head.In(w.bounds)) {
			t.Fatalf("move %d: %d segments are laid of %+v", w.moves, laid, *s)
		}
	}
	for _, cell := range w.grid.cells {
		switch {
		case cell == Cell{}:
		case cell.Kind == Body, cell.Kind == Head:
			segments--
		case !cell.Kind.Edible() || cell.Owner != 0:
			t.Fatalf("move %d: a cell holds %+v", w.moves, cell)
		case cell.Kind == Food:
			food++
			edible++
		default:
			edible++
		}
	}
	if segments != 0 || food != w.food {
		t.Fatalf("move %d: %d segments are unaccounted for, and there are %d foods, not %d", w.moves, -segments, food, w.food)
	}
	return edible
}

func checkChain(t *testing.T, w *World, s *snake) (laid int) {
	t.Helper()
	for p, behind := s.tail, game.Straight; ; laid++ {
		cell := *w.grid.cell(p)
		if cell.Owner != s.ID || !cell.Kind.Deadly() || cell.Behind() != behind || (cell.Kind == Head) != (p == s.Head) || laid > s.Length+DashCost {
			t.Fatalf("move %d: segment %d from the tail of %s is %+v", w.moves, laid, s.Name, cell)
		}
		if cell.Kind == Head {
			return laid + 1
		}
		p, behind = p.Add(Offset(cell.Ahead())), cell.Ahead().Opposite()
	}
}

// wander steers a person at random, but mostly not into something.
func wander(w *World, id ID, rng *rand.Rand) {
	s := &w.snakes[id]
	if turn := directions[rng.IntN(len(directions))]; rng.IntN(4) == 0 || w.at(s.Head.Add(Offset(s.Heading))).Kind.Deadly() {
		w.Steer(id, turn)
	}
	if rng.IntN(30) == 0 {
		w.Dash(id)
	}
}

// tally counts what has happened, so that the test can tell that it has met every case.
type tally struct {
	joins, dashes, growths, shrinks int
	causes                          [Withdrawn + 1]int
}

// Run it with -moves 1000000 for the long version.
func TestRulesHoldThroughJoinsDeathsAndResizes(t *testing.T) {
	t.Parallel()
	const movesPerWorld = 2000
	var seen tally
	for seed := range uint64(*totalMoves / movesPerWorld) {
		rng := rand.New(rand.NewPCG(seed, 1))
		w := New(Config{Seed: seed, Crowd: []int{8, DefaultCrowd, 0}[seed%3]})
		var people []ID
		wanted := 0
		for move := range movesPerWorld {
			if move%400 == 0 {
				wanted = rng.IntN(60) >> (move / 400 % 2 * 3) // A crowd comes, and then most of it goes.
			}
			switch {
			case len(people) < wanted:
				id, _ := w.Join(fmt.Sprint("p", seen.joins))
				people = append(people, id)
				seen.joins++
			case len(people) > wanted:
				w.Leave(people[0])
				people = people[1:]
			}
			before := w.bounds
			for _, id := range people {
				if rng.IntN(8) == 0 {
					w.Start(id)
				}
				wander(w, id, rng)
			}
			if w.bounds != before {
				seen.growths++
			}
			checkMove(t, w, &seen)
		}
	}
	t.Logf("%+v", seen)
	if seen.dashes == 0 || seen.growths == 0 || seen.shrinks == 0 {
		t.Errorf("a case has not come up: %+v", seen)
	}
	for cause, count := range seen.causes[HitBorder:] {
		if count == 0 {
			t.Errorf("nobody has died of cause %d", cause+int(HitBorder))
		}
	}
}

// checkMove makes a move, and checks what may and may not have changed.
func checkMove(t *testing.T, w *World, seen *tally) {
	t.Helper()
	bounds, safe, closesAt := w.bounds, w.safe, w.closesAt
	before := append([]snake(nil), w.snakes...)
	edible := countEdible(w)
	w.Move()
	edibleNow := checkBoard(t, w)

	if w.bounds != bounds {
		seen.shrinks++
		if w.bounds != safe || w.moves < closesAt {
			t.Fatalf("move %d: the board went from %v to %v, but %v was announced for move %d", w.moves, bounds, w.bounds, safe, closesAt)
		}
	}
	eaten, dropped := 0, 0
	for i := range before {
		was, now := &before[i], &w.snakes[i]
		if !was.Alive() {
			continue
		}
		gain := now.Length - was.Length
		if now.dashTimer > was.dashTimer { // A computer has started a dash.
			gain += DashCost
		}
		if was.Dashing() {
			seen.dashes++
		}
		if gain < 0 || gain > 2+protectedSegments {
			t.Fatalf("move %d: %s went from length %d to %d", w.moves, now.Name, was.Length, now.Length)
		}
		eaten += gain
		if now.Alive() {
			continue
		}
		seen.causes[now.Cause]++
		dropped += (now.Length+DashCost)/2 + 1
		if killer := now.step.killer; now.Cause != Withdrawn && (was.State == Protected || now.Moves < ProtectedMoves && !now.Computer || before[killer].State == Protected) {
			t.Fatalf("move %d: protection has failed for %+v", w.moves, *now)
		}
	}
	// Food comes only from the dead and from the steady supply, and all that was eaten is gone from the board.
	if supply := area(w.bounds)/cellsPerFoodTry + 1; edibleNow > edible-eaten+dropped+supply {
		t.Fatalf("move %d: %d foods became %d, with %d eaten and at most %d dropped", w.moves, edible, edibleNow, eaten, dropped)
	}
}

func countEdible(w *World) (count int) {
	for _, cell := range w.grid.cells {
		if cell.Kind.Edible() {
			count++
		}
	}
	return count
}

func TestTheOrderOfJoiningChangesNothing(t *testing.T) {
	t.Parallel()
	const people = 40
	for seed := range uint64(max(2, *totalMoves/20_000)) {
		var worlds [2]*World
		var ids [2][people]ID
		for i := range worlds {
			worlds[i] = New(Config{Seed: seed, Crowd: people + 6})
			for _, person := range rand.New(rand.NewPCG(seed, uint64(i))).Perm(people) {
				ids[i][person], _ = worlds[i].Join(fmt.Sprint("p", person))
			}
		}
		for move := range uint64(400) {
			for i, w := range worlds {
				rng := rand.New(rand.NewPCG(seed, move))
				for _, id := range ids[i] {
					// They all start in one small square, so that they keep meeting.
					if at := image.Pt(rng.IntN(40)-20, rng.IntN(40)-20); !w.snakes[id].Alive() {
						w.startAt(&w.snakes[id], at)
					}
					wander(w, id, rng)
				}
				w.Move()
			}
			checkSame(t, worlds, ids[0][:], ids[1][:])
		}
	}
}

func checkSame(t *testing.T, worlds [2]*World, first, second []ID) {
	t.Helper()
	a, b := worlds[0], worlds[1]
	for person := range first {
		one, other := a.Snake(first[person]), b.Snake(second[person])
		if one.ID = other.ID; one != other {
			t.Fatalf("move %d:\n%+v\n%+v", a.moves, one, other)
		}
	}
	for i, one := range a.grid.cells {
		other := b.grid.cells[i]
		if one.Kind != other.Kind || one.links != other.links || a.snakes[one.Owner].Name != b.snakes[other.Owner].Name {
			t.Fatalf("move %d: a cell holds %+v in one world, and %+v in the other", a.moves, one, other)
		}
	}
	if a.news != b.news {
		t.Fatalf("move %d: the news is %+v in one world, and %+v in the other", a.moves, a.news, b.news)
	}
}
