package safedb

import (
	"fmt"
	"testing"

	"snake/store/internal/expect"
)

// unsavable returns a database whose saves fail at once, until giveUp is called.
func unsavable(t testing.TB) (db *DB, giveUp func()) {
	db = newDB(t)
	expect.NoError(t, db.Flush())
	db.writeTimeout = 0
	return db, holdLock(t, db)
}

func autosave(db *DB, guest, round int) *Change {
	key := fmt.Sprint("key", guest)
	return db.Update(key, func(tx *Tx) {
		tx.Get(key)
		tx.Put(key, fmt.Append(nil, round))
	})
}

func TestAChangeRunsOnceWhileTheFileStaysTheSame(t *testing.T) {
	db, giveUp := unsavable(t)
	runs := 0
	for range 20 {
		db.Update("", func(tx *Tx) { runs++; countUp(tx) })
		expect.Must(contents(db))
		expect.Error(t, db.Flush(), ErrLocked)
	}
	expect.Equal(t, "runs", runs, 20)

	giveUp()
	other := open(db.path)
	other.Update("", countUp)
	expect.NoError(t, other.Flush())
	wantBeforeAndAfterFlush(t, db, map[string]string{"key0-count": "21", "key9-count": "21"})
	expect.Equal(t, "runs after another process has saved", runs, 40)
}

func TestAutosavesDoNotPileUp(t *testing.T) {
	db, giveUp := unsavable(t)
	first := autosave(db, 0, 0)
	for round := range 20 {
		for guest := range 3 {
			autosave(db, guest, round)
			expect.Must(contents(db))
			expect.Error(t, db.Flush(), ErrLocked)
		}
	}
	expect.Equal(t, "queue", db.Queued(), []string{"key0", "key1", "key2"})
	expect.Equal(t, "a superseded change is unsaved", db.IsQueued(first), true)
	giveUp()
	wantBeforeAndAfterFlush(t, db, map[string]string{"key0": "19", "key1": "19", "key2": "19"})
	expect.Equal(t, "a superseded change is still unsaved", db.IsQueued(first), false)
}

func TestAReadersOwnWritesGoNowhere(t *testing.T) {
	db := newDB(t)
	put(db, "key", "queued")
	expect.NoError(t, db.View(func(tx *Tx) { tx.Put("key", []byte("scratch")) }))
	wantBeforeAndAfterFlush(t, db, map[string]string{"key": "queued"})
}
