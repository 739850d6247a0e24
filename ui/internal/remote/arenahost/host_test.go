package arenahost

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"snake/game"
	"snake/game/arena"
	"snake/store"
)

func join(t *testing.T, h *Host, name string, changed func()) *Seat {
	t.Helper()
	seat, err := h.Join(store.Player{ID: store.PlayerID(name), Name: name}, changed)
	if err != nil {
		t.Fatal(err)
	}
	seat.Start()
	return seat
}

func ownSnake(seat *Seat) (snake *arena.Snake) {
	seat.Read(func(s *arena.Snapshot, own arena.ID) { snake = new(*s.Snake(own)) })
	return snake
}

func newShared(t *testing.T) *Host { return NewShared(func(err error) { t.Error(err) }) }

// pass lets moves go by. It ends between two of them, when all viewers have been told.
func pass(moves int) {
	time.Sleep(time.Duration(moves) * arena.Interval)
	synctest.Wait()
}

func TestFourWindowsHaveOneSnakeWhichLeavesWithTheLast(t *testing.T) {
	h := NewLocal(arena.Config{Seed: 1})
	var seats []*Seat
	for range 4 {
		seats = append(seats, join(t, h, "kim", nil))
	}
	h.Move()
	seats[3].Read(func(s *arena.Snapshot, _ arena.ID) {
		if s.Alive != 1 || h.People() != 1 {
			t.Errorf("%d snakes for %d people", s.Alive, h.People())
		}
	})
	first := seats[0].Leave()
	seats[1].Leave()
	seats[2].SetPresent(false)
	if h.Move(); !ownSnake(seats[3]).Alive() {
		t.Fatal("the snake has gone while a window could steer it")
	}
	last := seats[3].Leave()
	if len(last) != 1 || last[0].Cause != arena.Withdrawn || last[0].ID != first[0].ID || len(seats[2].Leave()) != 0 {
		t.Errorf("the lives to save were %+v, and then %+v", first, last)
	}
}

func TestANewcomerDoesNotSeeTheSnakeOfWhoeverHadTheirID(t *testing.T) {
	h := NewLocal(arena.Config{Seed: 1})
	defer h.Watch(nil).Close()
	kim := join(t, h, "kim", nil)
	h.Move()
	kim.Leave()
	lee := join(t, h, "lee", nil)
	if got := ownSnake(lee); got.Name != "" {
		t.Errorf("before a move, the snake is %+v", got)
	}
	if h.Move(); ownSnake(lee).Name != "lee" {
		t.Errorf("after a move, the snake is %+v", ownSnake(lee))
	}
}

// The bubble also proves that an empty arena has no goroutine: Test fails if one is left.
func TestAViewerWhoStopsReadingDelaysNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newShared(t)
		var toldSlow, toldQuick atomic.Int32
		slow := h.Watch(func() { toldSlow.Add(1) })
		var quick *Viewer
		quick = h.Watch(func() {
			toldQuick.Add(1)
			quick.Read(func(*arena.Snapshot) {})
		})
		quick.Read(func(*arena.Snapshot) {})
		slow.Read(func(s *arena.Snapshot) {
			before := *s.Snake(1)
			pass(20)
			if s.Move != 0 || *s.Snake(1) != before {
				t.Error("a snapshot has changed while it was read")
			}
		})
		if toldSlow.Load() != 1 || toldQuick.Load() != 20 || len(h.frames) != 3 {
			t.Errorf("told %d and %d times, with %d frames", toldSlow.Load(), toldQuick.Load(), len(h.frames))
		}
		slow.Close()
		quick.Close()
	})
}

func TestAfterAPanicTheArenaStartsAnewAndKeepsTheLives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var failure error
		h := NewShared(func(err error) { failure = err })
		seat := join(t, h, "kim", func() {})
		pass(3)
		cause := errors.New("broken")
		h.mu.Lock()
		h.restart(cause)
		h.mu.Unlock()
		pass(1)
		if lives := seat.Leave(); !errors.Is(failure, cause) || len(lives) != 2 || lives[0].Moves != 3 || lives[1].Moves != 1 {
			t.Errorf("failure %v, lives %+v", failure, lives)
		}
	})
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTenThousandLivesLeaveNothingBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const players, visits, livesPerVisit = 100, 20, 5
		h := newShared(t)
		watcher := h.Watch(func() {})
		var taken atomic.Int32
		play := func(visits int) {
			var playing sync.WaitGroup
			for player := range players {
				playing.Go(func() {
					for visit := range visits {
						seat := join(t, h, fmt.Sprint(player, "-", visit), func() {})
						for range livesPerVisit {
							seat.Start()
							seat.Steer(func(game.Direction) game.Direction { return game.Up })
							seat.Dash()
							time.Sleep(arena.Interval)
							ownSnake(seat)
							seat.SetPresent(false)
							taken.Add(int32(len(seat.TakeLives())))
						}
						seat.Leave()
					}
				})
			}
			playing.Wait()
		}
		play(1) // This grows the board and the snapshots to their size.
		heap, goroutines := heapInUse(), runtime.NumGoroutine()
		taken.Store(0)
		play(visits)
		synctest.Wait()
		const oneSnapshot = 400 << 10
		if grown := heapInUse() - heap; taken.Load() != 10_000 || grown > oneSnapshot || runtime.NumGoroutine() > goroutines || h.People() != 0 {
			t.Errorf("after %d lives: %d more bytes, %d more goroutines, %d people", taken.Load(), grown, runtime.NumGoroutine()-goroutines, h.People())
		}
		if watcher.Close(); h.world != nil || h.frames != nil {
			t.Error("an empty arena keeps its world")
		}
		pass(1) // The goroutine may still be waking viewers.
	})
}
