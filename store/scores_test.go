package store

import (
	"slices"
	"testing"
	"time"

	"snake/game"
	"snake/store/internal/expect"
)

func TestTableKeepsTheBestHundredWithTheirReplays(t *testing.T) {
	s := newStore(t)
	var want []Result
	for n := range scoresKept {
		want = append(want, nth(n, 20))
		finish(s, want[n])
	}
	expect.NoError(t, s.Flush())
	best, tie := nth(200, 30), nth(201, 20)
	finish(s, best)
	finish(s, tie)
	dropped := want[scoresKept-1]
	want = slices.Insert(want[:scoresKept-1], 0, best)

	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "table", s.table(classic), want)
		for _, r := range []Result{best, want[scoresKept-1]} {
			expect.Equal(t, "replay", expect.Must(s.replay(r.ID)), replayOf(r))
		}
		for _, r := range []Result{dropped, tie} {
			_, err := s.replay(r.ID)
			expect.Error(t, err, errNoReplay)
		}
	})
}

func TestAGameHoldsOnePlaceWithItsBestResult(t *testing.T) {
	s := newStore(t)
	for _, score := range []int{20, 50, 30} {
		another := open(s.path)
		finish(another, nth(1, score))
		expect.NoError(t, another.Flush())
	}
	expect.Equal(t, "table", s.table(classic), []Result{nth(1, 50)})
	expect.Equal(t, "replay", expect.Must(s.replay("game1")), replayOf(nth(1, 50)))
	stats := ask(s, Snapshot.Stats)
	expect.Equal(t, "games, food and longest", []int{stats.Games, stats.Eaten, stats.Longest}, []int{1, 5, 10})
	expect.Equal(t, "recent scores", stats.Recent, []int{50})
	expect.Equal(t, "highest", belongingsOf(s).Highest, map[string]int{"score/classic": 50})
}

func TestZeroAndUnrankedScoresOnlyCount(t *testing.T) {
	s := newStore(t)
	zen, unplayed := nth(2, 40), nth(3, 0)
	zen.Table.Mode, zen.Status, unplayed.Moves = game.Zen, game.Quit, 0
	for _, r := range []Result{nth(1, 0), zen, zen, unplayed} {
		finish(s, r)
	}
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "tables", ask(s, Snapshot.Tables), nil)
		expect.Equal(t, "stats", ask(s, Snapshot.Stats), Stats{
			Games: 2, Eaten: 4, Longest: 9, Elapsed: 8 * time.Second,
			Endings: map[game.Status]int{game.HitWall: 1, game.Quit: 1}, Recent: []int{0, 40},
		})
	})
}

func TestAnyNameReadsBack(t *testing.T) {
	s, want := newStore(t), nth(1, 10)
	want.Name = "tab\t\"line\"\n\x1b\xff"
	want.SeatNames[2] = want.Name
	finish(s, want)
	queuedAndSaved(t, s, func(s *testStore) { expect.Equal(t, "table", s.table(classic), []Result{want}) })
}

func TestTablesComeInOrder(t *testing.T) {
	with := func(change func(*TableID)) TableID {
		r := classic
		change(&r)
		return r
	}
	want := []TableID{
		with(func(r *TableID) { r.Size = game.Size{Width: 8, Height: 6} }),
		classic,
		with(func(r *TableID) { r.Food = 2 }),
		with(func(r *TableID) { r.Edges = game.Wrap }),
		with(func(r *TableID) { r.Level = "0123456789abcdef" }),
		with(func(r *TableID) { r.Seeded = true }),
		with(func(r *TableID) { r.Seeded, r.Seed = true, 1 }),
		with(func(r *TableID) { r.Seeded, r.Seed = true, 10 }),
		with(func(r *TableID) { r.Twists = game.TwistsOf(game.TwistFlip) }),
		with(func(r *TableID) { r.Twists = game.TwistsOf(game.TwistFlip, game.TwistFog) }),
		with(func(r *TableID) { r.Twists = fog }),
		with(func(r *TableID) { r.Mode = game.Arcade }),
		with(func(r *TableID) { r.Mode, r.Level, r.Seeded, r.Seed = game.Daily, "b", true, 20260302 }),
		with(func(r *TableID) { r.Mode, r.Level, r.Seeded, r.Seed = game.Daily, "a", true, 20260301 }),
	}
	s := newStore(t)
	var scores []Result
	for n, rules := range want {
		better, worse := nth(2*n, 20), nth(2*n+1, 10)
		better.Table, worse.Table = rules, rules
		finish(s, worse)
		finish(s, better)
		scores = append(scores, better, worse)
	}
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "tables", ask(s, Snapshot.Tables), want)
		expect.Equal(t, "scores", ask(s, Snapshot.Scores), scores)
		expect.Equal(t, "table of seed 1", s.table(want[6]), scores[12:14])
	})
}

func TestTableOf(t *testing.T) {
	level := game.Level{Size: game.Size{Width: 9, Height: 7}, Direction: game.Right, Edges: game.Wrap}
	for name, test := range map[string]struct {
		change func(*game.Config)
		want   TableID
	}{
		"speed, start and a random seed do not matter": {
			func(c *game.Config) { c.Speed, c.Start = 9, game.Random }, classic,
		},
		"chosen seed": {
			func(c *game.Config) { c.SeedChosen = true },
			TableID{game.Classic, classic.Size, "", game.Solid, 1, true, 7, 0},
		},
		"portal alone is the mode": {
			func(c *game.Config) { c.Twists = game.TwistsOf(game.TwistPortal) },
			TableID{game.Portal, classic.Size, "", game.Solid, 1, false, 0, 0},
		},
		"the mode portal with a twist": {
			func(c *game.Config) { c.Mode, c.Twists = game.Portal, fog },
			TableID{game.Classic, classic.Size, "", game.Solid, 1, false, 0, fog | game.TwistsOf(game.TwistPortal)},
		},
		"a level brings its size": {
			func(c *game.Config) { c.Levels = []game.Level{level} },
			TableID{game.Classic, level.Size, level.ID(), game.Solid, 1, false, 0, 0},
		},
		"daily takes the level's edges": {
			func(c *game.Config) { c.Mode, c.Levels = game.Daily, []game.Level{level} },
			TableID{game.Daily, level.Size, level.ID(), game.Wrap, 1, true, 7, 0},
		},
	} {
		config := game.DefaultConfig()
		config.Seed = 7
		test.change(&config)
		expect.Equal(t, name, TableOf(config), test.want)
	}
}

func TestResultOf(t *testing.T) {
	config := game.DefaultConfig()
	config.Levels = []game.Level{{Name: "Lane", Size: game.Size{Width: 6, Height: 1}, Head: game.Point{X: 4}, Direction: game.Right}}
	g := expect.Must(game.New(config))
	g.Slower()
	g.Step(game.Right)
	id := NewGameID()
	expect.Equal(t, "result", ResultOf(id, g, "ann", noon), Result{
		ID: id, Table: TableOf(config), LevelName: "Lane", Name: "ann", Score: 8, Length: 6, Speed: 4,
		Moves: 1, Eaten: 1, Elapsed: game.Interval(4), Status: game.Won, Date: noon,
	})
	if NewGameID() == id {
		t.Fatal("two games have one ID")
	}
}
