package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/game"

	"github.com/adrg/xdg"

	"snake/store/internal/expect"
)

func TestQueueAndFileGiveTheSameAnswers(t *testing.T) {
	queued, saved := open(""), newStore(t)
	history(queued, func() {})
	history(saved, func() { expect.NoError(t, saved.Flush()) })
	expect.Equal(t, "scores", len(expect.Must(queued.Scores())), 7)
	expect.Equal(t, "saved contents", contentsOf(open(saved.path)), contentsOf(queued))
}

// unpack returns a store of a file in testdata.
func unpack(t *testing.T, name string) *testStore {
	s, packed := newStore(t), expect.Must(os.ReadFile(filepath.Join("testdata", name)))
	expect.NoError(t, os.WriteFile(s.path, expect.Must(io.ReadAll(expect.Must(gzip.NewReader(bytes.NewReader(packed))))), 0o600))
	return s
}

func TestFormatVersionOneOpensWhole(t *testing.T) {
	s, want := unpack(t, "v1.db.gz"), open("")
	history(want, func() {})
	expect.Equal(t, "contents", contentsOf(s), contentsOf(want))

	for _, s := range []*testStore{s, want} {
		finish(s, nth(3, 100)) // This finds its place and its count under the old keys.
	}
	expect.NoError(t, s.Flush())
	expect.Equal(t, "contents after a save", contentsOf(s), contentsOf(want))
	expect.Equal(t, "recoveries", s.Recoveries(), nil)
}

func TestRecoveryListsTheTablesThatHaveScores(t *testing.T) {
	s := unpack(t, "v1.db.gz")
	tables := expect.Must(s.Tables())
	damage := strings.NewReplacer("score/timed", "SCORE/timed", "table/classic", "TABLE/classic")
	expect.NoError(t, os.WriteFile(s.path, []byte(damage.Replace(string(expect.Must(os.ReadFile(s.path))))), 0o600))
	expect.Equal(t, "tables", expect.Must(s.Tables()), slices.DeleteFunc(tables, func(r Rules) bool { return r.Mode == game.Timed }))
	expect.Equal(t, "scores recovered", s.Recoveries()[0].Scores, 5)
}

func TestDefaultPath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows always has a home")
	}
	t.Cleanup(xdg.Reload)
	dir := t.TempDir()
	t.Setenv("HOME", "")
	t.Setenv("XDG_DATA_HOME", dir)
	xdg.Reload()
	expect.Equal(t, "path", expect.Must(DefaultPath()), filepath.Join(dir, "snake", "snake.db"))
	expect.Equal(t, "things created", len(expect.Must(os.ReadDir(dir))), 0)

	t.Setenv("XDG_DATA_HOME", "")
	xdg.Reload()
	if path, err := DefaultPath(); err == nil {
		t.Fatalf("got %q without a home", path)
	}
}

func TestCopiesKeepEachOthersSettings(t *testing.T) {
	first := unpack(t, "v1.db.gz")
	second := open(first.path)
	first.Set("speed", "9")
	second.Set("glyphs", "ascii")
	second.Set("name", "")
	expect.NoError(t, first.Flush())
	expect.NoError(t, second.Flush())
	expect.Equal(t, "settings", expect.Must(first.Settings()), map[string]string{"speed": "9", "glyphs": "ascii"})
}

func TestUnsavedPlayLeavesSettingsOut(t *testing.T) {
	s := newStore(t)
	s.Set("speed", "9")
	expect.Equal(t, "a setting", s.UnsavedPlay(), false)
	finish(s, nth(1, 10))
	expect.Equal(t, "a score", s.UnsavedPlay(), true)
	expect.NoError(t, s.Flush())
	expect.Equal(t, "a saved score", s.UnsavedPlay(), false)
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
			expect.Equal(t, "tables", s.Tables(), []Rules{classic})
		}))
	}
}
