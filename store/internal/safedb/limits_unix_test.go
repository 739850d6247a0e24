//go:build unix

package safedb

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snake/store/internal/expect"
)

// inOwnProcess runs a test that changes the limits or the user of its process.
func inOwnProcess(t *testing.T, test func()) {
	if os.Getenv(childEnv) != "" {
		test()
	} else if output, err := child(t, "alone").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

// readOnly runs a function with a database in a folder that it may read and not
// write. The data file itself has the given mode.
func readOnly(t *testing.T, db *DB, dataMode fs.FileMode, run func(*DB)) {
	dir := filepath.Dir(db.path)
	setModes := func(ofFolder, ofFiles fs.FileMode) {
		for name := range folder(db) {
			expect.NoError(t, os.Chmod(filepath.Join(dir, name), ofFiles))
		}
		expect.NoError(t, os.Chmod(dir, ofFolder))
	}
	t.Chdir(dir) // The folders above may be closed to others.
	local := open(filepath.Base(db.path))
	func() {
		setModes(0o555, 0o444)
		expect.NoError(t, os.Chmod(local.path, dataMode))
		defer setModes(0o700, 0o600)
		if os.Geteuid() == 0 { // No mode stops root.
			const nobody = 65534
			expect.NoError(t, syscall.Seteuid(nobody))
			defer func() { expect.NoError(t, syscall.Seteuid(0)) }()
		}
		run(local)
	}()
	expect.NoError(t, local.Flush())
}

func TestReadOnlyFolder(t *testing.T) {
	inOwnProcess(t, func() {
		fix := newFixture(t)
		for _, file := range [][]byte{fix.file, fix.file[:3*pageSize]} {
			db := withFiles(t, file, fix.backup)
			want := maps.Clone(fix.want)
			want["key"] = "new"
			readOnly(t, db, 0o444, func(db *DB) {
				put(db, "key", "new")
				expect.Error(t, db.Flush(), fs.ErrPermission)
				shown, err := contents(db)
				expect.Equal(t, "a view reports damage", err != nil, len(file) < len(fix.file))
				expect.Equal(t, "contents", shown, want)
			})
			expect.Equal(t, "contents saved later", expect.Must(contents(db)), want)
		}
	})
}

func TestABackupThatCannotBeWrittenCatchesUpSilently(t *testing.T) {
	inOwnProcess(t, func() {
		fix := newFixture(t)
		readOnly(t, withFiles(t, fix.file, fix.backup), 0o666, func(db *DB) {
			for _, value := range []string{"one", "two", "three"} {
				put(db, "key1", value)
				expect.Error(t, db.Flush(), ErrNoBackup)
			}
		})
		expect.Equal(t, "files", len(folder(open("snake.db"))), 2)
	})
}

func TestFullDisk(t *testing.T) {
	inOwnProcess(t, func() {
		var unlimited syscall.Rlimit
		expect.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
		fix := newFixture(t)
		for _, limit := range []syscall.Rlimit{{Cur: 0}, {Cur: 5000}, {Cur: 20000}, {Cur: 40000}} {
			limit.Max = unlimited.Max
			damaged := withFiles(t, fix.file[:3*pageSize], fix.backup)
			for db, records := range map[*DB]int{newDB(t): 1, withFiles(t, fix.file, fix.backup): len(fix.want) + 1, damaged: len(fix.want) + 1} {
				put(db, "key", strings.Repeat("x", 90000))
				expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
				first, second := db.Flush(), db.Flush()
				shown, _ := contents(db)
				expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))
				if first == nil || second == nil {
					t.Fatalf("saved with room for %d bytes", limit.Cur)
				}
				expect.Equal(t, "records shown", len(shown), records)

				expect.NoError(t, db.Flush())
				expect.Equal(t, "records saved later", expect.Must(contents(open(db.path))), shown)
				recoveries := len(db.Recoveries())
				expect.Equal(t, "recovered", recoveries == 1, db == damaged)
				expect.Equal(t, "files", len(folder(db)), 2+recoveries)
			}
		}
	})
}

func TestAnOlderFileThatCannotBeWrittenIsUpgradedInMemory(t *testing.T) {
	inOwnProcess(t, func() {
		fix := newFixture(t)
		db := openNext(withFiles(t, fix.file, fix.backup).path)
		before := folder(db)
		var unlimited syscall.Rlimit
		expect.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
		expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 5000, Max: unlimited.Max}))
		first, firstErr := contents(db)
		flushErr := db.Flush()
		second, secondErr := contents(db)
		expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))

		expect.NoError(t, errors.Join(firstErr, secondErr))
		expect.Error(t, flushErr, syscall.EFBIG)
		expect.Equal(t, "contents", []map[string]string{first, second}, []map[string]string{fix.upgraded(), fix.upgraded()})
		expect.Equal(t, "files", folder(db), before)
		expect.NoError(t, db.Flush())
		wantUpgradedOnce(t, db, fix, fix.upgraded())
	})
}
