package safedb

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"snake/store/internal/expect"
)

func TestOnlyFlushCreatesTheFile(t *testing.T) {
	db := newDB(t)
	expect.Equal(t, "records", len(expect.Must(contents(db))), 0)
	_, err := os.Stat(filepath.Dir(db.path))
	expect.Error(t, err, fs.ErrNotExist)
	expect.NoError(t, db.Flush())
	before := folder(db)
	expect.Equal(t, "files", len(before), 2)
	expect.Must(contents(db))
	expect.NoError(t, db.Flush())
	expect.Equal(t, "files after use without a change", folder(db), before)
}

func TestNowhereToSave(t *testing.T) {
	db := open("")
	put(db, "key", "replaced")
	for _, value := range []string{"first", "second"} {
		db.Update("subject", func(tx *Tx) { tx.Put("key", []byte(value)) })
	}
	expect.Error(t, db.Flush(), errNoPath)
	expect.Equal(t, "queued changes", len(db.Queued()), 2)
	expect.Equal(t, "contents", expect.Must(contents(db)), map[string]string{"key": "second"})
}

func TestChangesDoNotWaitForTheDisk(t *testing.T) {
	db := newDB(t)
	db.Update("", func(tx *Tx) { // This runs in the middle of the flush.
		tx.Put("key1", []byte("1"))
		put(db, "key2", "2")
	})
	expect.NoError(t, db.Flush())
	expect.Equal(t, "saved", expect.Must(contents(open(db.path))), map[string]string{"key1": "1"})
	expect.Equal(t, "seen", expect.Must(contents(db)), map[string]string{"key1": "1", "key2": "2"})
}

// bbolt releases the file's lock before the saved changes leave the queue. A
// flush or a view that ran in between would apply them a second time.
func TestConcurrentFlushesApplyEachChangeOnce(t *testing.T) {
	db := newDB(t)
	db.config.ReadTimeout, db.writeTimeout = 0, 0 // Its own goroutines never make it give up.
	var group sync.WaitGroup
	for n := range 16 {
		group.Go(func() {
			key := fmt.Sprint("key", n)
			db.Update("", func(tx *Tx) {
				value, _ := tx.Get(key)
				tx.Put(key, fmt.Appendf(nil, "%s+", value))
			})
			flushErr := db.Flush()
			if values, err := contents(db); errors.Join(flushErr, err) != nil || values[key] != "+" {
				t.Errorf("%s is %q: %v, %v", key, values[key], flushErr, err)
			}
		})
	}
	group.Wait()
	expect.Equal(t, "saved records", len(expect.Must(contents(open(db.path)))), 16)
}

func TestRetriesShareTheirSaves(t *testing.T) {
	const callers = 50
	db, giveUp := unsavable(t)
	db.flusher.saveMu.Lock() // A save is under way.
	failures := make(chan error, callers)
	for n := range callers {
		put(db, fmt.Sprint("key", n), "new")
		go func() { failures <- db.Flush() }()
	}
	for waiting := 0; waiting < callers; runtime.Gosched() {
		db.flusher.mu.Lock()
		waiting = db.flusher.callers
		db.flusher.mu.Unlock()
	}
	db.flusher.saveMu.Unlock()

	distinct := map[error]bool{} // Each save makes an error value of its own.
	for range callers {
		err := <-failures
		expect.Error(t, err, ErrLocked)
		distinct[err] = true
	}
	expect.Equal(t, "saves", len(distinct), 1)
	giveUp()
	expect.NoError(t, db.Flush())
	expect.Equal(t, "saved records", len(expect.Must(contents(open(db.path)))), callers)
}
