package safedb

import (
	"os"
	"testing"

	"snake/store/internal/expect"
)

// savedOnce returns the fixture's database after one more save.
func (fix fixture) savedOnce(t *testing.T, value string) *DB {
	db := withFiles(t, fix.file, fix.backup)
	put(db, "key", value)
	expect.NoError(t, db.Flush())
	return db
}

func TestTheBackupOfAReplacedFileIsKept(t *testing.T) {
	fix := newFixture(t)
	unrelated, ahead := newDB(t), fix.savedOnce(t, "theirs")
	for _, db := range []*DB{unrelated, ahead, ahead} {
		put(db, "key", "theirs")
		expect.NoError(t, db.Flush())
	}
	for name, replacement := range map[string][]byte{
		"one save older":           fix.file,
		"an older backup":          fix.backup,
		"unrelated":                expect.Must(os.ReadFile(unrelated.path)),
		"as many saves, elsewhere": expect.Must(os.ReadFile(fix.savedOnce(t, "theirs").path)),
		"more saves, elsewhere":    expect.Must(os.ReadFile(ahead.path)),
	} {
		want := expect.Must(contents(withFiles(t, replacement, nil)))
		for _, viewFirst := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				db := fix.savedOnce(t, "ours")
				backup := expect.Must(os.ReadFile(db.backupPath()))
				write(t, db.path, replacement)
				if viewFirst {
					expect.Equal(t, "contents", expect.Must(contents(db)), want)
				} else {
					expect.NoError(t, db.Flush())
				}
				told := db.Recoveries()
				expect.Equal(t, "recoveries", len(told), 1)
				expect.Equal(t, "cause", told[0].Cause, Replaced)
				expect.Equal(t, "the old backup", expect.Must(os.ReadFile(told[0].SetAside)), backup)
				wantBeforeAndAfterFlush(t, db, want)
				expect.Equal(t, "files", len(folder(db)), 3)
			})
		}
	}
}

func TestTheBackupIsKeptWhenTheReplacementIsDamaged(t *testing.T) {
	fix := newFixture(t)
	theirs := fix.savedOnce(t, "theirs")
	put(theirs, "key", "theirs again")
	expect.NoError(t, theirs.Flush())
	db := fix.savedOnce(t, "ours")
	backup := expect.Must(os.ReadFile(db.backupPath()))
	write(t, db.path, flipped(expect.Must(os.ReadFile(theirs.path)), pageHeader, 1))
	expect.NoError(t, db.Flush())
	expect.Equal(t, "the old backup is kept", inFolder(db, backup), true)
}

func TestABackupThatMissedASaveIsRenewedSilently(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	put(db, "key1", "changed")
	expect.NoError(t, db.Flush())
	want := expect.Must(contents(db))
	write(t, db.backupPath(), fix.backup) // A crash between the two commits leaves this.
	wantBeforeAndAfterFlush(t, db, want)
	expect.Equal(t, "files", len(folder(db)), 2)
}

func TestEmptyingBothFilesIsReportedOnce(t *testing.T) {
	for _, backup := range [][]byte{{}, make([]byte, pageSize)} {
		db := withFiles(t, nil, backup)
		expect.Must(contents(db))
		expect.Equal(t, "recoveries", db.Recoveries(), []Recovery{{Cause: Emptied}})
		wantBeforeAndAfterFlush(t, db, map[string]string{})
	}
}

func TestSavingGoesOnWithoutABackup(t *testing.T) {
	db := withFiles(t, newFixture(t).file, nil)
	expect.NoError(t, os.Mkdir(db.backupPath(), 0o700))
	put(db, "key", "new")
	expect.Error(t, db.Flush(), ErrNoBackup)
	expect.Equal(t, "queued", db.Queued(), nil)
	expect.Equal(t, "saved", expect.Must(contents(open(db.path)))["key"], "new")
}
