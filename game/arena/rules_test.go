package arena

import (
	"image"
	"testing"

	"snake/game"
)

// emptyWorld returns an arena without computers or food. It stays without food, since it counts as full of it.
func emptyWorld() *World {
	w := New(Config{})
	clear(w.grid.cells)
	w.food = area(w.bounds) * 1000
	return w
}

// place puts a solid snake on the board, with four segments laid behind its head.
func place(w *World, head image.Point, heading game.Direction, length int) ID {
	id, _ := w.Join(head.String())
	s := &w.snakes[id]
	w.startAt(s, head)
	s.Heading, s.Length, s.growth = heading, length, length-protectedSegments
	for i := range s.trail {
		s.trail[i] = head.Sub(Offset(heading).Mul(i))
	}
	w.solidify(s)
	return id
}

func moveTimes(w *World, moves int) {
	for range moves {
		w.Move()
	}
}

func TestWhoDiesWhenSnakesMeet(t *testing.T) {
	type actor struct {
		x, y    int
		heading game.Direction
		length  int
		dashes  bool
		want    Cause
	}
	const up, right, down, left = game.Up, game.Right, game.Down, game.Left
	for name, actors := range map[string][]actor{
		"the longer takes a cell":      {{-1, 0, right, 9, false, NoCause}, {1, 0, left, 8, false, LostHeadOn}},
		"equals both die":              {{-1, 0, right, 8, false, LostHeadOn}, {0, 1, up, 8, false, LostHeadOn}},
		"face to face":                 {{0, 0, right, 8, false, LostHeadOn}, {1, 0, left, 9, false, NoCause}},
		"equals face to face":          {{0, 0, right, 8, false, LostHeadOn}, {1, 0, left, 8, false, LostHeadOn}},
		"three at one cell":            {{-1, 0, right, 8, false, LostHeadOn}, {1, 0, left, 8, false, LostHeadOn}, {0, 1, up, 9, false, NoCause}},
		"the side of a head is a body": {{0, 0, right, 4, false, NoCause}, {0, 1, up, 50, false, HitRival}},
		"a tail makes way":             {{3, 0, right, 4, false, NoCause}, {0, 1, up, 8, false, NoCause}},
		"a growing tail does not":      {{3, 0, right, 5, false, NoCause}, {0, 1, up, 8, false, HitRival}},
		"a dash cuts a long one off":   {{-1, 0, right, 50, false, HitRival}, {0, -1, down, 8, true, NoCause}},
		"a dash into a longer face":    {{0, 0, right, 10, true, LostHeadOn}, {1, 0, left, 9, false, NoCause}},
		"a dash into a shorter face":   {{0, 0, right, 12, true, NoCause}, {1, 0, left, 9, false, LostHeadOn}},
		"a dash does not jump":         {{2, 0, right, 9, false, NoCause}, {0, 1, up, 9, true, HitRival}},
	} {
		w := emptyWorld()
		for _, a := range actors {
			if id := place(w, image.Pt(a.x, a.y), a.heading, a.length); a.dashes {
				w.Dash(id)
			}
		}
		w.Move()
		for i, a := range actors {
			if got := w.people()[i].Cause; got != a.want {
				t.Errorf("%s: snake %d has cause %d, want %d", name, i, got, a.want)
			}
		}
	}
}

func TestACatchIsCreditedAndLeavesRemainsThatRot(t *testing.T) {
	w := emptyWorld()
	killer, victim := place(w, image.Pt(1, 0), game.Right, 10), place(w, image.Pt(0, 1), game.Up, 10)
	w.Move()
	if k, v := w.Snake(killer), w.Snake(victim); k.Catches != 1 || v.Killer != k.Identity || w.news.Victim != v.Identity || countEdible(w) != 2 {
		t.Errorf("killer %+v, victim %+v, %d remains", k, v, countEdible(w))
	}
	moveTimes(w, rotMoves*maxRemainsAge*2)
	if left := countEdible(w); left != 0 {
		t.Errorf("%d remains have not rotted", left)
	}
}

func TestADashGoesEightCellsAndCostsLength(t *testing.T) {
	w := emptyWorld()
	id := place(w, image.Pt(-20, 0), game.Right, MinDashLength+1)
	for range dashMoves + dashRest {
		w.Dash(id) // Only the first counts.
		w.Move()
	}
	if s := w.Snake(id); s.Head.X != -20+2*dashMoves+dashRest || s.Length != MinDashLength+1-DashCost || s.CanDash() {
		t.Errorf("after a dash: %+v", s)
	}
}

func TestTwoQuickTurnsMakeAUTurn(t *testing.T) {
	w := emptyWorld()
	id := place(w, image.Point{}, game.Right, 4)
	for _, turn := range []game.Direction{game.Left, game.Up, game.Up, game.Left} {
		w.Steer(id, turn)
	}
	moveTimes(w, 2)
	if s := w.Snake(id); s.Head != image.Pt(-1, -1) {
		t.Errorf("the head is at %v", s.Head)
	}
}

func TestANewSnakeSurvivesTheBorderAndIsNotSolidInFrontOfIt(t *testing.T) {
	w := emptyWorld()
	id, _ := w.Join("new")
	w.startAt(&w.snakes[id], w.bounds.Min.Add(image.Pt(4, 4)))
	for move := 0; w.Snake(id).State == Protected; move++ {
		w.Steer(id, []game.Direction{game.Up, game.Left}[move/6%2])
		w.Move()
	}
	s := w.Snake(id)
	if s.State != Solid || s.Moves < ProtectedMoves || !s.Head.Add(Offset(w.QueuedHeading(id)).Mul(clearAhead)).In(w.bounds) {
		t.Errorf("protection has ended with %+v", s)
	}
}

func TestComputersMakeWayForPeopleAndTheBoardFollowsTheCrowd(t *testing.T) {
	w := New(Config{Seed: 1, Crowd: DefaultCrowd})
	var s Snapshot
	var people []ID
	for range 100 {
		id, _ := w.Join("person")
		people = append(people, id)
	}
	for range DefaultCrowd * leaveMoves {
		for _, id := range people {
			w.Start(id)
		}
		w.Move()
	}
	for _, computer := range w.computers() {
		if computer.Alive() {
			t.Errorf("%s has stayed", computer.Name)
		}
	}
	if w.bounds != boardFor(100) {
		t.Errorf("100 people have the board %v", w.bounds)
	}
	for _, id := range people {
		w.Leave(id)
	}
	moveTimes(w, 60*MovesPerSecond)
	w.CopyTo(&s)
	if s.Alive < DefaultCrowd-3 || area(s.Bounds)*shrinkBelow > area(boardFor(DefaultCrowd))*100 || len(s.Leaders) != TopTen {
		t.Errorf("after they have left, %d snakes are on %v", s.Alive, s.Bounds)
	}
}

func TestAMoveAndItsSnapshotAllocateNothing(t *testing.T) {
	w, s := New(Config{Seed: 1, Crowd: 100}), new(Snapshot)
	if allocations := testing.AllocsPerRun(1, func() {
		moveTimes(w, 300)
		w.CopyTo(s)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkMoveOf2500Snakes(b *testing.B) {
	w, s := New(Config{Seed: 1, Crowd: MaxCrowd}), new(Snapshot)
	moveTimes(w, 60*MovesPerSecond)
	w.CopyTo(s)
	b.Run("move", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			w.Move()
		}
	})
	b.Run("snapshot", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			w.CopyTo(s)
		}
	})
}
