package cli

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"snake/game"
	"snake/game/arena"
	"snake/store"
)

func TestAGuestWhoFloodsOrResizesHarmsNobodyAndHasOneSnake(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	ann := s.visit("ann", "ann", "arena").sees("Length", "dash", "Top ten")
	var windows []*client
	for range 4 {
		windows = append(windows, s.visit("bob", "bob", "arena").sees("Length"))
	}
	if people := s.lobby.Arena.People(); people != 2 {
		t.Errorf("%d people are in the arena", people)
	}
	for i := range 200 {
		_ = windows[0].session.WindowChange(i*3, 600-i*3)
	}
	windows[1].press(strings.Repeat("wasd ", 2000)).wait()

	seen := ann.out.String()
	await(t, ann.out.String, func() bool { return ann.out.String() != seen })
	for _, window := range windows {
		window.link.Close()
	}
	await(t, s.log.String, func() bool { return s.lobby.Arena.People() == 1 })
}

func TestALifeIsScoredWhenTheServerStops(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	ann := s.visit("ann", "ann", "arena").sees("Length")
	s.steerToFood("ann")
	s.Stop()
	ann.wait()

	var printed strings.Builder
	Run([]string{"scores", "--mode", "arena", "--json", "--data", s.inv.data}, nil, &printed, &printed)
	var scores []arenaScore
	must(t, json.Unmarshal([]byte(printed.String()), &scores))
	if len(scores) != 1 || scores[0].Name != "ann" || scores[0].Length <= arena.StartLength || scores[0].Table != store.ArenaShared {
		t.Fatalf("the scores are %+v", scores)
	}
	printed.Reset()
	Run([]string{"standings", "--json", "--data", s.inv.data}, nil, &printed, &printed)
	if !strings.Contains(printed.String(), fmt.Sprint(`"arena_best":`, scores[0].Length)) {
		t.Errorf("the standings are %s", &printed)
	}
}

// steerToFood steers a guest's snake, as a second window of theirs would, until it has grown.
func (s *testServer) steerToFood(name string) {
	var player store.Player
	s.read(func(stored store.Snapshot) { player, _ = stored.PlayerNamed(name) })
	seat, err := s.lobby.Arena.Join(player, func() {})
	must(s, err)
	defer seat.Leave()
	lastMove := 0
	await(s, s.log.String, func() (grown bool) {
		seat.Read(func(snapshot *arena.Snapshot, id arena.ID) {
			own := snapshot.Snake(id)
			grown = own.Alive() && own.BestLength > arena.StartLength
			if snapshot.Move > lastMove {
				lastMove = snapshot.Move
				seat.Start()
				seat.Steer(func(heading game.Direction) game.Direction { return towardFood(snapshot, own.Head, heading) })
			}
		})
		return grown
	})
}

// towardFood returns the direction of a step toward the nearest food.
func towardFood(snapshot *arena.Snapshot, head image.Point, heading game.Direction) (best game.Direction) {
	nearest := math.MaxInt
	for at := range arena.Points(arena.Around(head, 20)) {
		for d := game.Up; d <= game.Left && snapshot.At(at).Kind.Edible(); d++ {
			next := head.Add(arena.Offset(d))
			away := at.Sub(next)
			if steps := away.X*away.X + away.Y*away.Y; steps < nearest && d != heading.Opposite() && !snapshot.At(next).Kind.Deadly() {
				best, nearest = d, steps
			}
		}
	}
	return best
}
