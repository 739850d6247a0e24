package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/store/internal/expect"
)

// unpack returns a store of a file in testdata.
func unpack(t *testing.T, name string) *testStore {
	s, packed := newStore(t), expect.Must(os.ReadFile(filepath.Join("testdata", name)))
	expect.NoError(t, os.WriteFile(s.path, expect.Must(io.ReadAll(expect.Must(gzip.NewReader(bytes.NewReader(packed))))), 0o600))
	return s
}

func twisted(r Result) Result {
	r.Table.Twists = fog | game.TwistsOf(game.TwistKeys)
	return r
}

// historyWithTwists goes on from history. testdata/v2.db.gz holds its outcome, so it must not change.
func historyWithTwists(s *testStore, save func()) {
	history(s, save)
	finish(s, twisted(nth(20, 30)))
	suspend(s, twisted(nth(21, 40)))
	save()
}

// historyWithGuests goes on from that. testdata/v3.db.gz holds its outcome, so it must not change.
func historyWithGuests(s *testStore, save func()) {
	historyWithTwists(s, save)
	guest := s.admit("SHA256:key", "Bo")
	guest.Set("speed", "2")
	evening(guest, 31)
	finish(s.admit("", "Cy"), nth(40, 10))
	s.GiveScore(nth(9, 0), "Bo")
	save()
}

func TestAFileOfVersion3KeepsItsGuestsAndGifts(t *testing.T) {
	s, want := unpack(t, "v3.db.gz"), open("")
	historyWithGuests(want, func() {})
	for _, s := range []*testStore{s, want} {
		s.UndoGift(nth(9, 0))
		expect.Equal(t, "settings", expect.Must(s.admit("SHA256:key", "").Settings()), map[string]string{"name": "Bo", "speed": "2"})
		expect.Equal(t, "the guest's", belongingsOf(s.as("Bo")), alone(31))
		expect.Equal(t, "games without a key", expect.Must(s.admit("", "Cy").Stats()).Games, 1)
	}
	expect.Equal(t, "contents", contentsOf(s), contentsOf(want))
}

func TestEveryFormatVersionOpensWhole(t *testing.T) {
	for name, play := range map[string]func(*testStore, func()){"v1.db.gz": history, "v2.db.gz": historyWithTwists, "v3.db.gz": historyWithGuests} {
		s, want := unpack(t, name), open("")
		play(want, func() {})
		expect.Equal(t, name, contentsOf(s), contentsOf(want))

		for _, s := range []*testStore{s, want} {
			finish(s, nth(3, 100)) // These find their places and their counts under the old keys.
			finish(s, twisted(nth(20, 100)))
		}
		expect.NoError(t, s.Flush())
		expect.Equal(t, name+" after a save", contentsOf(s), contentsOf(want))
		expect.Equal(t, "recoveries", s.Recoveries(), nil)
	}
}

func TestGamesOfTheFirstReleaseKeepTheirBytes(t *testing.T) {
	records := func(s *testStore) map[string]string {
		values := map[string]string{}
		expect.NoError(t, s.Read(func(s Snapshot) {
			for _, r := range slices.Concat(s.tx.Scan(scorePrefix), s.tx.Scan(tablePrefix), s.tx.Scan(unfinishedPrefix)) {
				values[r.Key] = string(r.Value)
			}
		}))
		return values
	}
	today := open("")
	history(today, func() {})
	expect.Equal(t, "records", records(today), records(unpack(t, "v1.db.gz")))
}

func TestTheVersionRisesOnlyWithSomethingNew(t *testing.T) {
	newer := []byte("snake replay 2\n")
	for name, test := range map[string]struct {
		change func(*testStore)
		raised bool
	}{
		"games of format 1":                {func(s *testStore) { save(s, "a", further); save(s, "a", aside); save(s, "b", start+"q") }, false},
		"twists that only count":           {func(s *testStore) { s.Finish(twisted(nth(20, 0)), newer) }, false},
		"a score with twists":              {func(s *testStore) { finish(s, twisted(nth(20, 10))) }, true},
		"a saved game with twists":         {func(s *testStore) { suspend(s, twisted(nth(20, 0))) }, true},
		"a score with a newer replay":      {func(s *testStore) { s.Finish(nth(20, 10), newer) }, true},
		"a saved game with a newer replay": {func(s *testStore) { s.Suspend(nth(20, 10), newer) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			s := unpack(t, "v1.db.gz")
			wantVersion := func(when string) {
				expect.NoError(t, s.Flush())
				for _, path := range []string{s.path, s.path + ".backup"} {
					expect.Equal(t, "raised "+when, bytes.Contains(expect.Must(os.ReadFile(path)), []byte(`{"version":2,`)), test.raised)
				}
			}
			test.change(s)
			wantVersion("by the save")
			expect.NoError(t, os.Remove(s.path+".backup"))
			wantVersion("in a new backup")
			expect.NoError(t, os.Truncate(s.path, 0))
			wantVersion("after a recovery")
		})
	}
}

// A release of format 2 would put that record's statistics back, when it gives away the game that it counted last.
func TestANewGameEmptiesTheUndoRecordOfFormat2(t *testing.T) {
	s := newStore(t)
	s.update("", func(tx transaction) { tx.Put(undoKey, []byte(`{"game":"game0","before":{"stats":""}}`)) })
	finish(s, nth(1, 10))
	expect.Equal(t, "record", ask(s, func(s Snapshot) string { return s.tx.text(undoKey) }), "")
}

func TestRecordsThatAreNotUnderstoodAreKept(t *testing.T) {
	row := string(nth(0, 10).row())
	unknown := map[string]string{
		unfinishedPrefix + "00":                strings.Replace(row, "classic", "maze", 1) + "replay",
		unfinishedPrefix + "01":                strings.Replace(row, "\n", "\tearthquake\n", 1) + "replay",
		scoresOf(classic) + "00":               strings.Replace(row, "wall", "eaten", 1),
		scoresOf(classic) + "01":               strings.Replace(row, "\n", "\tfog\tmore\n", 1),
		tablePrefix + classic.key() + ",3d":    strings.Replace(string(encode(classic)), "{", `{"depth":3,`, 1),
		scorePrefix + classic.key() + ",3d/00": strings.Replace(row, "\n", "\tnone\t3\n", 1),
		clearedPrefix + "level":                `{"stars":3}`,
	}
	for stats, wantStats := range map[string]string{
		`{"games":2,"endings":{"eaten":1,"wall":1},"streaks":[3]}`: `"endings":{"eaten":1,"wall":2},"games":3,"longest":6,"recent":[10],"streaks":[3]}`,
		`{"games":{"ann":2}}`: `{"games":{"ann":2}}`,
	} {
		s := newStore(t)
		s.update("", func(tx transaction) {
			for key, value := range unknown {
				tx.Put(key, []byte(value))
			}
			tx.Put(statsKey, []byte(stats))
		})
		expect.NoError(t, s.Flush())
		for n := 1; n <= unfinishedKept; n++ {
			suspend(s, nth(n, 10))
		}
		finish(s, nth(20, 10))
		s.ClearLevel("level", time.Minute)
		expect.NoError(t, s.Flush())
		expect.NoError(t, os.Truncate(s.path, 0)) // A recovery keeps them too.

		expect.NoError(t, s.Read(func(s Snapshot) {
			for key, want := range unknown {
				value, _ := s.tx.Get(key)
				expect.Equal(t, key, string(value), want)
			}
			if value, _ := s.tx.Get(statsKey); !strings.HasSuffix(string(value), wantStats) {
				t.Errorf("the statistics became %s", value)
			}
			expect.Equal(t, "unfinished games", len(s.Unfinished()), unfinishedKept)
			expect.Equal(t, "table", s.Table(classic), []Result{nth(20, 10)})
			expect.Equal(t, "tables", s.tables(), []TableID{classic})
		}))
	}
}
