package store

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"snake/game"

	"github.com/adrg/xdg"

	"snake/store/internal/expect"
)

func TestQueueAndFileGiveTheSameAnswers(t *testing.T) {
	queued, saved := open(""), newStore(t)
	history(queued, func() {})
	history(saved, func() { expect.NoError(t, saved.Flush()) })
	expect.Equal(t, "scores", len(ask(queued, Snapshot.Scores)), 7)
	expect.Equal(t, "saved contents", contentsOf(open(saved.path)), contentsOf(queued))
}

func TestRecoveryListsTheTablesThatHaveScores(t *testing.T) {
	s := unpack(t, "v1.db.gz")
	tables := ask(unpack(t, "v1.db.gz"), Snapshot.Tables)
	damage := strings.NewReplacer("score/timed", "SCORE/timed", "table/classic", "TABLE/classic")
	expect.NoError(t, os.WriteFile(s.path, []byte(damage.Replace(string(expect.Must(os.ReadFile(s.path))))), 0o600))
	expect.Equal(t, "tables", ask(s, Snapshot.Tables), slices.DeleteFunc(tables, func(r TableID) bool { return r.Mode == game.Timed }))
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
	expect.NoError(t, first.Flush())
	expect.NoError(t, second.Flush())
	expect.Equal(t, "settings", ask(first, Snapshot.Settings), map[string]string{"speed": "9", "glyphs": "ascii"})
}

func TestSettingsAreNoPlayThatCouldBeLost(t *testing.T) {
	s := newStore(t)
	s.Set("speed", "9")
	expect.Equal(t, "a setting", s.Pending().HasPlay(), false)
	finish(s, nth(1, 10))
	expect.Equal(t, "a score", s.Pending().HasPlay(), true)
	expect.NoError(t, s.Flush())
	expect.Equal(t, "a saved score", s.Pending().HasPlay(), false)
}
