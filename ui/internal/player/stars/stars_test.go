package stars

import (
	"reflect"
	"slices"
	"testing"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
	"snake/game/replay"
)

func start(t *testing.T, seed uint64, levels ...game.Level) *replay.Recording {
	t.Helper()
	config := game.DefaultConfig()
	config.Mode, config.Seed, config.Levels = game.Campaign, seed, levels
	recording, err := replay.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

// direct takes a move after which the way is one shorter, as a player without fault would.
func direct(g *game.Game) (best game.Direction) {
	shortest := 1 << 30
	for _, d := range directions {
		next := g.Clone()
		events, way := next.Step(d), 0
		if !events.Has(game.Ate) && !happened(next, game.Unlocked) {
			way = shortestWay(next)
		}
		if g.Allows(0, d) && !events.Has(game.Crashed) && way < shortest {
			best, shortest = d, way
		}
	}
	return best
}

// play makes the given turns, and then steers to the end of the level.
func play(r *replay.Recording, steer func(*game.Game) game.Direction, turns ...game.Direction) (j Judge) {
	for g := r.Game(); len(j.Cleared) == 0 && g.Status() == game.Playing; {
		g.NextRound()
		j.BeforeMove(g)
		if g.Moves() < len(turns) {
			j.AfterMove(g, r.Step(turns[g.Moves()]))
		} else {
			j.AfterMove(g, r.Step(steer(g)))
		}
	}
	return j
}

func TestEachStarTakesWhatItSays(t *testing.T) {
	circle := []game.Direction{game.Down, game.Down, game.Left, game.Left, game.Up, game.Up, game.Right, game.Right}
	for want, turns := range map[int][]game.Direction{
		1: slices.Repeat([]game.Direction{game.Up}, level.Campaign()[0].Head.Y+1),
		2: slices.Repeat(circle, 10),
		3: nil,
	} {
		r := start(t, 1, level.Campaign()...)
		j := play(r, direct, turns...)
		if j.Last().Stars() != want || want == Most && j.Last().Moves != j.Last().Shortest {
			t.Errorf("%+v has %d stars, want %d", j.Last(), j.Last().Stars(), want)
		}
		var continued Judge
		match.PlayBack(r, &continued)
		if !reflect.DeepEqual(continued, j) {
			t.Errorf("a continued game has %+v, want %+v", continued, j)
		}
	}
}

func TestTheLimitIsSevenFifthsOfTheShortestWay(t *testing.T) {
	for moves, want := range map[int]int{70: 3, 71: 2} {
		if got := (Rating{Moves: moves, Shortest: 50}).Stars(); got != want {
			t.Errorf("%d moves earn %d stars, want %d", moves, got, want)
		}
	}
}

func TestOnlyABuiltInPackGoesByItsIDs(t *testing.T) {
	classic := level.Campaign()
	if got := Keys(classic[3:])[0]; got != classic[3].ID() {
		t.Errorf("a classic level has the key %s", got)
	}
	easier := classic[23]
	easier.Goal = 1
	if keys := Keys([]game.Level{easier, classic[0]}); keys[0] == easier.ID() || keys[1] == classic[0].ID() || keys[0] == keys[1] {
		t.Errorf("a folder has the keys %v", keys)
	}
}
