package safedb

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"snake/store/internal/expect"
)

// The pages are read by other code than wrote them, so the two must agree on a
// deep tree, on records of many pages, and on records that shrink.
func TestBboltAndTreeAgreeOnALargeFile(t *testing.T) {
	t.Parallel()
	db := newDB(t)
	rng := rand.New(rand.NewPCG(1, 2))
	want := map[string]string{}
	for range 30 {
		for range 40 {
			name := fmt.Sprintf("key%0100d", rng.IntN(600))
			want[name] = strings.Repeat("x", 1+rng.IntN(1<<rng.IntN(16)))
			put(db, name, want[name])
		}
		expect.NoError(t, db.Flush())
	}
	expect.Equal(t, "contents are equal", maps.Equal(expect.Must(contents(open(db.path))), want), true)
	expect.Equal(t, "recoveries", db.Recoveries(), nil)
	for _, path := range []string{db.path, db.backupPath()} {
		bolt := expect.Must(bbolt.Open(path, 0, nil))
		expect.NoError(t, bolt.View(func(tx *bbolt.Tx) error {
			expect.Equal(t, "depth", tx.Bucket([]byte(bucketName)).Stats().Depth, 3)
			return <-tx.Check()
		}))
		expect.NoError(t, bolt.Close())
	}
}

func putRaw(t *testing.T, path, bucket, key string, value []byte) {
	db := expect.Must(bbolt.Open(path, 0o600, nil))
	expect.NoError(t, db.Update(func(tx *bbolt.Tx) error {
		return expect.Must(tx.CreateBucketIfNotExists([]byte(bucket))).Put([]byte(key), value)
	}))
	expect.NoError(t, db.Close())
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	ours := newFixture(t)
	newer := func(t *testing.T, path string) {
		write(t, path, ours.file)
		putRaw(t, path, bucketName, headerKey, Record{headerKey, []byte(`{"version":4}`), 99}.frame())
	}
	for name, test := range map[string]struct {
		make func(t *testing.T, path string)
		want error
	}{
		"text":   {func(t *testing.T, path string) { write(t, path, []byte("milk\n")) }, ErrForeign},
		"folder": {func(t *testing.T, path string) { expect.NoError(t, os.Mkdir(path, 0o700)) }, ErrForeign},
		"bbolt":  {func(t *testing.T, path string) { putRaw(t, path, "users", headerKey, []byte("1")) }, ErrForeign},
		"text with a backup of its own": {func(t *testing.T, path string) {
			write(t, path, []byte("milk\n"))
			write(t, path+".backup", []byte("eggs\n"))
		}, ErrForeign},
		"archive with a data file inside": {func(t *testing.T, path string) {
			write(t, path, append(make([]byte, 512), ours.file...))
		}, ErrForeign},
		"newer": {newer, ErrNewer},
		"newer, with an older backup and another layout": {func(t *testing.T, path string) {
			newer(t, path)
			putRaw(t, path, "more", "key", nil)
			write(t, path+".backup", ours.backup)
		}, ErrNewer},
		"emptied, with a newer backup": {func(t *testing.T, path string) {
			write(t, path, nil)
			newer(t, path+".backup")
		}, ErrNewer},
	} {
		t.Run(name, func(t *testing.T) {
			db := open(filepath.Join(t.TempDir(), "notes.txt"))
			test.make(t, db.path)
			before := folder(db)
			put(db, "key", "queued")
			values, viewErr := contents(db)
			for _, err := range []error{viewErr, db.Flush()} {
				expect.Error(t, err, test.want)
				expect.Equal(t, "the error names the file", strings.Contains(err.Error(), "notes.txt"), true)
			}
			expect.Equal(t, "contents", values, map[string]string{"key": "queued"})
			expect.Equal(t, "files", folder(db), before)
		})
	}
}

// wantBeforeAndAfterFlush checks the contents with the queue, and again of the file alone.
func wantBeforeAndAfterFlush(t *testing.T, db *DB, want map[string]string) {
	t.Helper()
	expect.Equal(t, "contents", expect.Must(contents(db)), want)
	expect.NoError(t, db.Flush())
	expect.Equal(t, "saved contents", expect.Must(contents(Open(db.path, db.config))), want)
	expect.Equal(t, "recoveries", db.Recoveries(), nil)
}

func TestAnEmptyFileWithoutABackupIsNew(t *testing.T) {
	db := withFiles(t, nil, nil)
	put(db, "key", "new")
	wantBeforeAndAfterFlush(t, db, map[string]string{"key": "new"})
}

func TestDeletingTheFileResets(t *testing.T) {
	fix := newFixture(t)
	db := withFiles(t, fix.file, fix.backup)
	expect.Must(contents(db))
	expect.NoError(t, os.Remove(db.path))
	wantBeforeAndAfterFlush(t, db, map[string]string{})
	expect.Equal(t, "the old backup is kept", inFolder(db, fix.backup), true)
}
