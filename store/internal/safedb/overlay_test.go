package safedb

import (
	"fmt"
	"maps"
	"math/rand/v2"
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
	for name, between := range map[string]func(*DB){
		"with reads":   func(db *DB) { expect.Must(contents(db)) },
		"with flushes": func(db *DB) { expect.Error(t, db.Flush(), ErrLocked) },
	} {
		t.Run(name, func(t *testing.T) {
			db, giveUp := unsavable(t)
			first := autosave(db, 0, 0)
			for round := range 20 {
				for guest := range 3 {
					autosave(db, guest, round)
					between(db)
				}
			}
			expect.Equal(t, "queue", db.Queued(), []string{"key0", "key1", "key2"})
			expect.Equal(t, "a superseded change is unsaved", db.IsQueued(first), true)
			giveUp()
			wantBeforeAndAfterFlush(t, db, map[string]string{"key0": "19", "key1": "19", "key2": "19"})
			expect.Equal(t, "a superseded change is still unsaved", db.IsQueued(first), false)
		})
	}
}

func TestAReadersOwnWritesGoNowhere(t *testing.T) {
	db := newDB(t)
	put(db, "key", "queued")
	expect.NoError(t, db.View(func(tx *Tx) { tx.Put("key", []byte("scratch")) }))
	wantBeforeAndAfterFlush(t, db, map[string]string{"key": "queued"})
}

// randomChange returns a change that overwrites, copies, extends or only raises one of a few records.
func randomChange(rng *rand.Rand) func(*Tx) {
	key, other := fmt.Sprint("key", rng.IntN(4)), fmt.Sprint("key", rng.IntN(4))
	kind, value := rng.IntN(5), fmt.Sprint(rng.IntN(10))
	return func(tx *Tx) {
		switch kind {
		case 0:
			copied, _ := tx.Get(other)
			tx.Put(key, copied)
		case 1:
			tx.Put(key, fmt.Append(nil, len(tx.Scan("key")), value))
		case 2:
			old, _ := tx.Get(key)
			tx.Put(key, []byte(max(string(old), value)))
		default:
			tx.Put(key, []byte(value))
		}
	}
}

// The queue is applied anew whenever the file changes, so what is left of it must
// come to the same records as all changes did.
func TestDroppingSupersededChangesNeverChangesTheData(t *testing.T) {
	dropped := 0
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		db, complete := open(""), open("")
		for range 12 {
			change := randomChange(rng)
			db.Update(fmt.Sprint("subject", rng.IntN(3)), change)
			complete.Update("", change)
		}
		want := expect.Must(contents(complete))
		first := expect.Must(contents(db))
		db.overlay = nil
		if again := expect.Must(contents(db)); !maps.Equal(first, want) || !maps.Equal(again, want) {
			t.Fatalf("seed %d: got %v and then %v, want %v", seed, first, again, want)
		}
		dropped += 12 - len(db.Queued())
	}
	expect.Equal(t, "some changes were dropped", dropped > 100, true)
}
