package safedb

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/store/internal/expect"
)

func open(path string) *DB {
	db := Open(path, Config{
		ReadTimeout: time.Minute,
		Reindex:     func(tx *Tx) int { return len(tx.Scan("key")) },
		Version:     3,
		Upgrade:     func(*Tx, int) {},
	})
	db.writeTimeout = time.Minute
	return db
}

func newDB(t testing.TB) *DB { return open(filepath.Join(t.TempDir(), "snake", "snake.db")) }

// withFiles returns a database of the given files. A nil backup is a missing one.
func withFiles(t *testing.T, file, backup []byte) *DB {
	db := newDB(t)
	write(t, db.path, file)
	if backup != nil {
		write(t, db.backupPath(), backup)
	}
	return db
}

func put(db *DB, key, value string) { db.Update("", func(tx *Tx) { tx.Put(key, []byte(value)) }) }

// contents returns every value by its key.
func contents(db *DB) (values map[string]string, err error) {
	err = db.View(func(tx *Tx) {
		values = map[string]string{}
		for _, r := range tx.Scan("key") {
			values[r.Key] = string(r.Value)
		}
	})
	return values, err
}

// fixture is a file of several saves and its backup, to damage copies of.
type fixture struct {
	file, backup []byte
	tree         *tree // Every page of it has been read.
	want         map[string]string
}

func newFixture(t *testing.T) fixture {
	db := newDB(t)
	for n := range 10 {
		put(db, fmt.Sprint("key", n), strings.Repeat(fmt.Sprint("value", n), 100+20*n))
		put(db, "key-rewritten", fmt.Sprint("save", n))
		expect.NoError(t, db.Flush())
	}
	file := expect.Must(os.Open(db.path))
	defer file.Close()
	tree := expect.Must(openTree(file, 3))
	expect.Must(tree.all())
	return fixture{expect.Must(os.ReadFile(db.path)), expect.Must(os.ReadFile(db.backupPath())), tree, expect.Must(contents(db))}
}

// folder returns the contents of all files beside the data file, by name.
func folder(db *DB) map[string]string {
	files := map[string]string{}
	dir := filepath.Dir(db.path)
	for _, entry := range expect.Must(os.ReadDir(dir)) {
		if entry.Type().IsRegular() {
			files[entry.Name()] = string(expect.Must(os.ReadFile(filepath.Join(dir, entry.Name()))))
		}
	}
	return files
}

func write(t *testing.T, path string, data []byte) {
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	expect.NoError(t, os.WriteFile(path, data, 0o600))
}

// holdLock takes the file's lock as another process would, and returns a function that gives it up.
func holdLock(t testing.TB, db *DB) (giveUp func()) {
	holder := expect.Must(os.OpenFile(db.path, os.O_RDWR, 0))
	expect.NoError(t, tryLock(holder, true))
	giveUp = func() { release(holder) }
	t.Cleanup(giveUp)
	return giveUp
}
