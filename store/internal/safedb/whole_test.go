package safedb

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"snake/store/internal/expect"
)

func TestACopyUnderLoadIsOneMoment(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	var saver sync.WaitGroup
	defer saver.Wait()
	saver.Go(func() {
		for range 20 {
			db.Update("", countUp)
			if err := db.Flush(); err != nil {
				t.Error(err)
			}
		}
	})
	path := filepath.Join(t.TempDir(), "snake.db")
	for range 5 { // Each copy replaces the last.
		expect.NoError(t, open(db.path).CopyTo(path))
		copied := expect.Must(open(path).Load())
		expect.Equal(t, "counters", count(copied, "key0-count"), count(copied, "key9-count"))
		value, _ := copied.Get("key5")
		expect.Equal(t, "a record", string(value), fix.want["key5"])
	}
	if runtime.GOOS != "windows" {
		expect.Equal(t, "mode", expect.Must(os.Stat(path)).Mode(), 0o600)
	}
}

func TestADamagedFileIsRepairedBeforeItIsCopied(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file[:3*pageSize], fix.backup)
	path := filepath.Join(t.TempDir(), "snake.db")
	expect.NoError(t, db.CopyTo(path))
	expect.Equal(t, "recoveries", len(db.Recoveries()), 1)
	wantBeforeAndAfterFlush(t, open(path), fix.want)
}

func TestACopyReplacesNothingElse(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	notes := filepath.Join(filepath.Dir(db.path), "notes.txt")
	write(t, notes, []byte("milk\n"))
	before := folder(db)
	for _, path := range []string{notes, db.path, db.backupPath(), filepath.Dir(db.path)} {
		if db.CopyTo(path) == nil {
			t.Errorf("%s was replaced", path)
		}
	}
	expect.Equal(t, "files", folder(db), before)
	expect.Error(t, newDB(t).CopyTo(notes+".db"), fs.ErrNotExist)
}
