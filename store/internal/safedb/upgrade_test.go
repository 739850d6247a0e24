package safedb

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/store/internal/expect"
)

// openNext opens a file for a release whose format has every value in upper case.
func openNext(path string) *DB {
	db := Open(path, Config{
		ReadTimeout: time.Minute,
		Reindex:     func(tx *Tx) int { return len(tx.Scan("key")) },
		Version:     4,
		Upgrade: func(tx *Tx, _ int) {
			for _, r := range tx.Scan("key") {
				if upper := bytes.ToUpper(r.Value); !bytes.Equal(upper, r.Value) {
					tx.Put(r.Key, upper)
				}
			}
		},
	})
	db.writeTimeout = time.Minute
	return db
}

// upgraded returns the fixture's contents in the next format.
func (fix fixture) upgraded() map[string]string {
	want := maps.Clone(fix.want)
	for key, value := range want {
		want[key] = strings.ToUpper(value)
	}
	return want
}

// wantUpgradedOnce checks that the file has the next format, and that one copy of the old file is kept.
func wantUpgradedOnce(t *testing.T, db *DB, fix fixture, want map[string]string) {
	t.Helper()
	later := openNext(db.path)
	later.config.Upgrade = func(*Tx, int) { t.Error("the file was upgraded again") }
	wantBeforeAndAfterFlush(t, later, want)
	expect.Equal(t, "files", len(folder(db)), 3)
	expect.Equal(t, "the old file is kept", inFolder(db, fix.file), true)

	before := folder(db)
	expect.Error(t, open(db.path).Flush(), ErrNewer)
	expect.Equal(t, "files after the older release", folder(db), before)
}

func TestAnOlderFileIsUpgradedOnce(t *testing.T) {
	fix := newFixture(t)
	for _, backup := range [][]byte{fix.backup, nil} {
		t.Run(fmt.Sprint("by a read, backup=", backup != nil), func(t *testing.T) {
			db := openNext(withFiles(t, fix.file, backup).path)
			expect.Equal(t, "contents", expect.Must(contents(db)), fix.upgraded())
			wantUpgradedOnce(t, db, fix, fix.upgraded())
		})
		t.Run(fmt.Sprint("by a save, backup=", backup != nil), func(t *testing.T) {
			db, want := openNext(withFiles(t, fix.file, backup).path), fix.upgraded()
			put(db, "key", "queued changes are in the current format")
			want["key"] = "queued changes are in the current format"
			expect.NoError(t, db.Flush())
			wantUpgradedOnce(t, db, fix, want)
		})
	}
}

func TestCopiesThatRaceUpgradeOnce(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if values, err := contents(openNext(db.path)); err != nil || !maps.Equal(values, fix.upgraded()) {
				t.Errorf("a copy saw records that are not upgraded: %v", err)
			}
		})
	}
	group.Wait()
	wantUpgradedOnce(t, db, fix, fix.upgraded())
}

func TestANewOrUnchangedFileGetsTheCurrentVersion(t *testing.T) {
	old := newDB(t)
	expect.NoError(t, old.Flush())
	for _, path := range []string{newDB(t).path, old.path} {
		expect.NoError(t, openNext(path).Flush())
		expect.Error(t, open(path).Flush(), ErrNewer)
	}
}

func TestLoadUpgradesInMemory(t *testing.T) {
	fix := newFixture(t)
	db := openNext(withFiles(t, fix.file, nil).path)
	value, _ := expect.Must(db.Load()).Get("key1")
	expect.Equal(t, "value", string(value), fix.upgraded()["key1"])
	expect.Equal(t, "files", folder(db), map[string]string{"snake.db": string(fix.file)})
}

func TestSalvagedRecordsAreUpgraded(t *testing.T) {
	fix := newFixture(t)
	headless := bytes.ReplaceAll(fix.file, []byte(`{"version"`), []byte(`{"ruined!"`))
	db := openNext(withFiles(t, headless, nil).path)
	expect.Equal(t, "contents", expect.Must(contents(db)), fix.upgraded())
	wantRecovery(t, db, headless, len(fix.want))
	expect.Error(t, open(db.path).Flush(), ErrNewer)
}

func TestACrashBeforeTheBackupIsUpgradedLosesNothing(t *testing.T) {
	fix := newFixture(t)
	db := openNext(withFiles(t, fix.file, fix.backup).path)
	expect.NoError(t, db.Flush())
	expect.NoError(t, os.WriteFile(db.backupPath(), fix.backup, 0o600))
	wantUpgradedOnce(t, db, fix, fix.upgraded())
}
