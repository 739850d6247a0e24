package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

func TestFormatVersionOneOpensWhole(t *testing.T) {
	packed := must(os.ReadFile("testdata/v1.db.gz"))
	s := plant(t, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed))))), nil)
	want := New("", 0)
	history(want, func() {})
	same(t, "contents", contentsOf(s), contentsOf(want))

	for _, s := range []*Store{s, want} {
		finish(s, nth(3, 100)) // finds its place and its count under the old keys
	}
	check(t, s.Flush())
	same(t, "contents after a save", contentsOf(s), contentsOf(want))
	same(t, "recoveries", s.Recoveries(), nil)
}

// The pages are read by other code than wrote them, so the two must agree on a
// deep tree, on records of many pages, and on records that shrink.
func TestBboltAndTheStoreAgreeOnALargeFile(t *testing.T) {
	t.Parallel()
	s := newStore(t)
	dice := rand.New(rand.NewPCG(1, 2))
	want := map[string]string{}
	for range 30 {
		for range 40 {
			name := fmt.Sprintf("%0100d", dice.IntN(600))
			want[name] = strings.Repeat("x", 1+dice.IntN(1<<dice.IntN(16)))
			s.Set(name, want[name])
		}
		check(t, s.Flush())
	}
	same(t, "settings are equal", maps.Equal(must(reopen(s).Settings()), want), true)
	same(t, "recoveries", s.Recoveries(), nil)
	for _, path := range []string{s.path, s.backupPath()} {
		db := must(bbolt.Open(path, 0, nil))
		check(t, db.View(func(tx *bbolt.Tx) error {
			same(t, "depth", tx.Bucket([]byte(bucketName)).Stats().Depth, 3)
			return <-tx.Check()
		}))
		check(t, db.Close())
	}
}

func putRaw(t *testing.T, path, bucket, key string, value []byte) {
	db := must(bbolt.Open(path, 0o600, nil))
	check(t, db.Update(func(tx *bbolt.Tx) error {
		return must(tx.CreateBucketIfNotExists([]byte(bucket))).Put([]byte(key), value)
	}))
	check(t, db.Close())
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	ours := newSpecimen(t)
	newer := func(t *testing.T, path string) {
		write(t, path, ours.file)
		putRaw(t, path, bucketName, headKey, record{headKey, []byte(`{"version":2}`), 99}.frame())
	}
	for name, test := range map[string]struct {
		make func(t *testing.T, path string)
		want error
	}{
		"text":   {func(t *testing.T, path string) { write(t, path, []byte("milk\n")) }, ErrForeign},
		"folder": {func(t *testing.T, path string) { check(t, os.Mkdir(path, 0o700)) }, ErrForeign},
		"bbolt":  {func(t *testing.T, path string) { putRaw(t, path, "users", "head", []byte("1")) }, ErrForeign},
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
			s := New(filepath.Join(t.TempDir(), "notes.txt"), 0)
			test.make(t, s.path)
			before := folder(s)
			finish(s, nth(1, 10))
			table, queryErr := s.Table(classic)
			for _, err := range []error{queryErr, s.Flush()} {
				if !errors.Is(err, test.want) || !strings.Contains(err.Error(), "notes.txt") {
					t.Fatalf("got %v, want %v with the path", err, test.want)
				}
			}
			same(t, "table", table, []Result{nth(1, 10)})
			same(t, "files", folder(s), before)
		})
	}
}

func TestAnEmptyFileWithoutABackupIsNew(t *testing.T) {
	s := plant(t, nil, nil)
	finish(s, nth(1, 10))
	queuedAndSaved(t, s, func(s *Store) {
		same(t, "table", must(s.Table(classic)), []Result{nth(1, 10)})
		same(t, "recoveries", s.Recoveries(), nil)
	})
}

func TestDeletingTheFileResets(t *testing.T) {
	s := played(t)
	backup := must(os.ReadFile(s.backupPath()))
	check(t, os.Remove(s.path))
	queuedAndSaved(t, s, func(s *Store) { same(t, "contents", contentsOf(s), contentsOf(New("", 0))) })
	same(t, "recoveries", s.Recoveries(), nil)
	same(t, "the old backup is kept", holds(s, backup), true)
}

func TestCopyingAFileInRestores(t *testing.T) {
	sp := newSpecimen(t)
	for _, saved := range [][]byte{sp.file, sp.backup} {
		s := plant(t, sp.file, sp.backup)
		finish(s, nth(50, 500))
		check(t, s.Flush())
		write(t, s.path, saved)
		queuedAndSaved(t, s, func(s *Store) { same(t, "contents", contentsOf(s), sp.want) })
		same(t, "recoveries", s.Recoveries(), nil)
	}
}

func TestSavingGoesOnWithoutABackup(t *testing.T) {
	s := played(t)
	check(t, os.Remove(s.backupPath()))
	check(t, os.Mkdir(s.backupPath(), 0o700))
	finish(s, nth(50, 500))
	if err := s.Flush(); !strings.Contains(fmt.Sprint(err), "saved, but without a backup") {
		t.Fatalf("got %v", err)
	}
	same(t, "best", must(reopen(s).Table(classic))[0], nth(50, 500))
}

func TestAHeldLockOnlyDelaysTheSave(t *testing.T) {
	s := New(played(t).path, time.Millisecond)
	s.writeWait = time.Millisecond
	want := append([]Result{nth(50, 500)}, must(s.Table(classic))...)
	holder := must(os.OpenFile(s.path, os.O_RDWR, 0))
	check(t, tryLock(holder, true))

	finish(s, want[0])
	table, queryErr := s.Table(classic)
	same(t, "the table as last read, with the new score", table, want)
	for _, err := range []error{queryErr, s.Flush()} {
		if !errors.Is(err, errLocked) {
			t.Fatalf("got %v, want %v", err, errLocked)
		}
	}

	s.writeWait = time.Minute
	flushed := make(chan error)
	go func() { flushed <- s.Flush() }()
	if _, err := s.Settings(); !errors.Is(err, errLocked) { // and does not wait with the flush
		t.Fatalf("got %v, want %v", err, errLocked)
	}
	release(holder)
	check(t, <-flushed)
	same(t, "saved table", must(reopen(s).Table(classic)), want)
}
