package store

import (
	"slices"
	"strings"
	"testing"

	"snake/game"
	"snake/game/replay"
	"snake/store/internal/expect"
)

func TestSuspendsOfOneGameReplaceEachOther(t *testing.T) {
	s := newStore(t)
	suspend(s, nth(1, 0))
	expect.NoError(t, s.Flush())
	suspend(s, nth(1, 10))
	replay := replayOf(nth(1, 20))
	s.Suspend(nth(1, 20), replay)
	clear(replay) // The caller may reuse its buffer.
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "unfinished", ask(s, Snapshot.Unfinished), []Result{nth(1, 20)})
		expect.Equal(t, "replay", expect.Must(s.suspended("game1")), replayOf(nth(1, 20)))
		expect.Equal(t, "games", ask(s, Snapshot.Stats).Games, 0)
	})
}

func TestTheGameSavedLongestAgoDropsOutWhateverTheClockSays(t *testing.T) {
	for _, flushEach := range []bool{false, true} {
		s := newStore(t)
		var want []Result
		for n := unfinishedKept + 1; n > 0; n-- { // Each is dated before the last.
			want = slices.Insert(want, 0, nth(n, 10*n))
			if suspend(s, want[0]); flushEach {
				expect.NoError(t, s.Flush())
			}
		}
		dropped := want[unfinishedKept]
		dropped.Status = game.Quit
		queuedAndSaved(t, s, func(s *testStore) {
			expect.Equal(t, "unfinished", ask(s, Snapshot.Unfinished), want[:unfinishedKept])
			expect.Equal(t, "table", s.table(classic), []Result{dropped})
			expect.Equal(t, "replay", expect.Must(s.replay(dropped.ID)), replayOf(dropped))
		})
	}
}

func TestOneCopyFinishesAGameThatAnotherPlaysOn(t *testing.T) {
	s := newStore(t)
	suspend(s, nth(1, 10))
	finish(s, nth(1, 20))
	queuedAndSaved(t, s, func(s *testStore) {
		_, err := s.suspended("game1")
		expect.Error(t, err, errNoReplay)
	})
	other := open(s.path)
	suspend(other, nth(1, 30))
	queuedAndSaved(t, other, func(s *testStore) {
		expect.Equal(t, "replay of the score", expect.Must(s.replay("game1")), replayOf(nth(1, 20)))
		expect.Equal(t, "replay to continue", expect.Must(s.suspended("game1")), replayOf(nth(1, 30)))
	})
}

// The moves to a game's first food, and two ways to go on, of which one reaches the second.
const (
	start   = "waaaaaaaaasssss"
	further = start + "dddwwwwwa"
	aside   = start + "dddd"
)

// save stores the game that some keys lead to. The key q ends it.
func save(s *testStore, id GameID, keys string) {
	config := game.DefaultConfig()
	config.Mode, config.Size, config.Seed, config.SeedChosen = game.Step, game.Size{Width: 18, Height: 10}, 1, true
	recording := expect.Must(replay.Start(config))
	for _, key := range strings.TrimSuffix(keys, "q") {
		recording.Step(map[rune]game.Direction{'w': game.Up, 'a': game.Left, 's': game.Down, 'd': game.Right}[key])
	}
	record := s.Suspend
	if strings.HasSuffix(keys, "q") {
		recording.Quit()
		record = s.Finish
	}
	record(ResultOf(id, recording.Game(), "ann", noon), recording.Encode())
}

func TestTwoWindowsOnOneGame(t *testing.T) {
	for name, test := range map[string]struct {
		saves, unfinished []string
		scores            []int
	}{
		"the stale one closes":          {[]string{further, start}, []string{further}, nil},
		"the stale one ends the game":   {[]string{further, start + "q"}, []string{further}, []int{10}},
		"the stale one catches up":      {[]string{further, start + "dd", further + "s"}, []string{further + "s"}, nil},
		"it closes after the end":       {[]string{further + "q", start}, nil, []int{20}},
		"it goes on after the end":      {[]string{further + "q", aside}, []string{aside}, []int{20}},
		"they part":                     {[]string{further, aside}, []string{aside, further}, nil},
		"they part and save in turn":    {[]string{further, aside, further + "s", aside + "w"}, []string{aside + "w", further + "s"}, nil},
		"they part, the first ends":     {[]string{further, aside, further + "q", aside + "w"}, []string{aside + "w"}, []int{20}},
		"they part, the second ends":    {[]string{further, aside, aside + "q"}, []string{further}, []int{10}},
		"they part, the worse is last":  {[]string{further, aside, further + "q", aside + "q"}, nil, []int{20}},
		"they part, the better is last": {[]string{further, aside, aside + "q", further + "q"}, nil, []int{20}},
		"a third is stale":              {[]string{further, aside, start}, []string{aside, further}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t)
			for _, keys := range append([]string{start}, test.saves...) {
				save(s, "game", keys)
				expect.NoError(t, s.Flush())
			}
			c := contentsOf(s)
			expect.Equal(t, "games with an ID of their own", len(c.Suspended), len(test.unfinished))
			for i, keys := range test.unfinished {
				alone := open("")
				save(alone, "game", keys)
				expect.Equal(t, "replay", c.Suspended[c.Unfinished[i].ID], string(expect.Must(alone.suspended("game"))))
			}
			var scores []int
			for _, r := range c.Scores {
				scores = append(scores, r.Score)
			}
			expect.Equal(t, "scores", scores, test.scores)
			expect.Equal(t, "games counted", c.Stats.Games, len(test.scores))
			canContinue, err := Query(s.Store, func(s Snapshot) bool { return s.CanContinue("game") })
			expect.NoError(t, err)
			expect.Equal(t, "can be continued", canContinue, len(test.unfinished) > 0)
		})
	}
}

func TestBranchesContinuedFromTheListShareOnePlace(t *testing.T) {
	s := newStore(t)
	save(s, "game", aside)
	expect.NoError(t, s.Flush())
	save(s, "game", further)
	branch := ask(s, Snapshot.Unfinished)[0].ID
	save(&testStore{s.NewSession(), s.path}, "game", aside+"w") // This must not take the place of the queued branch.
	expect.Equal(t, "branches", len(ask(s, Snapshot.Unfinished)), 2)

	save(s, branch, further+"q")
	save(s, "game", aside+"wq")
	queuedAndSaved(t, s, func(s *testStore) {
		c := contentsOf(s)
		expect.Equal(t, "unfinished, scores and games", []int{len(c.Unfinished), len(c.Scores), c.Stats.Games}, []int{0, 1, 1})
		expect.Equal(t, "best", c.Scores[0].ID, branch)
	})
}
