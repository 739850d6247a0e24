package safedb

import (
	"fmt"
	"maps"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"snake/store/internal/expect"
)

func TestAHeldLockDelaysOnlyTheSave(t *testing.T) {
	fix := newFixture(t)
	for _, backup := range [][]byte{fix.backup, nil} {
		db := withFiles(t, fix.file, backup)
		db.config.ReadTimeout, db.writeTimeout = 0, 0
		giveUp := holdLock(t, db)
		put(db, "key", "new")
		want := maps.Clone(fix.want)
		want["key"] = "new"

		expect.Error(t, db.Flush(), ErrLocked)
		expect.Equal(t, "contents, which were never read before", expect.Must(contents(db)), want)
		giveUp()
		wantBeforeAndAfterFlush(t, db, want)
	}
}

func TestADamagedFileThatIsLockedGivesAnErrorAndNoRecords(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file[:3*pageSize], fix.backup)
	db.config.ReadTimeout = 0
	holdLock(t, db)
	values, err := contents(db)
	expect.Error(t, err, ErrLocked)
	expect.Equal(t, "contents", values, map[string]string{})
}

func TestAReadThatCommitsOvertakeIsRunAgain(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	other := open(db.path)
	runs := 0
	var first, last []byte
	expect.NoError(t, db.View(func(tx *Tx) {
		runs++
		first, _ = tx.Get("key0")
		for n := 0; runs <= 2 && n < 3; n++ { // The third run holds the lock.
			value := strings.Repeat(fmt.Sprint(runs, n), 500)
			for _, key := range []string{"key0", "key5", "key9"} {
				put(other, key, value)
			}
			expect.NoError(t, other.Flush())
		}
		last, _ = tx.Get("key9")
	}))
	expect.Equal(t, "runs", runs, 3)
	expect.Equal(t, "the last record", string(last), string(first))
	expect.Equal(t, "recoveries", db.Recoveries(), nil)
}

// countUp raises two counters that lie in different pages.
func countUp(tx *Tx) {
	for _, key := range []string{"key0-count", "key9-count"} {
		tx.Put(key, strconv.AppendInt(nil, count(tx, key)+1, 10))
	}
}

func count(tx *Tx, key string) int64 {
	value, _ := tx.Get(key)
	n, _ := strconv.ParseInt(string(value), 10, 64)
	return n
}

func TestReadsDuringCommitsSeeEachChangeOnce(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	var begun, queued atomic.Int64
	var finished atomic.Bool
	var readers sync.WaitGroup
	for _, reader := range []*DB{db, db, open(db.path)} {
		readers.Go(func() {
			for !finished.Load() {
				var atLeast, first, last int64
				if reader == db {
					atLeast = queued.Load()
				}
				err := reader.View(func(tx *Tx) { first, last = count(tx, "key0-count"), count(tx, "key9-count") })
				if atMost := begun.Load(); err != nil || first != last || first < atLeast || first > atMost {
					t.Errorf("read %d and %d, want the same from %d to %d: %v", first, last, atLeast, atMost, err)
					return
				}
			}
		})
	}
	for range 30 {
		begun.Add(1)
		db.Update("", countUp)
		queued.Add(1)
		if err := db.Flush(); err != nil {
			t.Error(err)
		}
	}
	finished.Store(true)
	readers.Wait()
	expect.Equal(t, "recoveries", db.Recoveries(), nil)
}

func TestALongReadHoldsUpNoOtherRead(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	db.fileMu.Lock() // A save that waits for a long read keeps new readers out in just this way.
	defer db.fileMu.Unlock()
	expect.Equal(t, "contents", expect.Must(contents(db)), fix.want)
}

func TestAFileWithoutABackupIsInspectedOnce(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, nil)
	expect.Must(contents(db))
	db.inspectMu.Lock() // A second inspection would wait forever.
	defer db.inspectMu.Unlock()
	expect.Equal(t, "contents", expect.Must(contents(db)), fix.want)
}

func TestRevisionFollowsEveryChange(t *testing.T) {
	db := newDB(t)
	other := open(db.path)
	last := db.Revision()
	wantChanged := func(when string, want bool) {
		t.Helper()
		now := db.Revision()
		expect.Equal(t, "changed "+when, now != last, want)
		last = now
	}
	put(db, "key", "ours")
	wantChanged("by a queued change", true)
	expect.NoError(t, db.Flush())
	wantChanged("by its save", true)

	expect.Must(contents(db))
	expect.NoError(t, db.Flush())
	wantChanged("by a read and an empty save", false)

	put(other, "key", "theirs")
	expect.NoError(t, other.Flush())
	wantChanged("by another process", true)
	giveUp := holdLock(t, db)
	wantChanged("by a lock", false)
	giveUp()
	expect.NoError(t, os.Remove(db.path))
	wantChanged("by a reset", true)
}
