package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/adrg/xdg"
)

func TestQueueAndFileGiveTheSameAnswers(t *testing.T) {
	queued := New("", 0)
	history(queued, func() {})
	want := contentsOf(queued)
	same(t, "scores", len(want.Scores), 7)

	saved := played(t)
	same(t, "queue after a flush", len(saved.queue), 0)
	same(t, "saved contents", contentsOf(reopen(saved)), want)
	same(t, "recoveries", saved.Recoveries(), nil)
}

func TestOnlyFlushCreatesTheFile(t *testing.T) {
	s := newStore(t)
	same(t, "scores", len(contentsOf(s).Scores), 0)
	if _, err := os.Stat(filepath.Dir(s.path)); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("queries made the folder: %v", err)
	}
	check(t, s.Flush())
	same(t, "state", must(s.survey(must(os.Open(s.path)))).state, whole)
	same(t, "files", len(folder(s)), 2)
}

func TestIdleUseWritesNothing(t *testing.T) {
	s := played(t)
	before := folder(s)
	contentsOf(s)
	check(t, s.Flush())
	same(t, "files", folder(s), before)
}

func TestNowhereToSave(t *testing.T) {
	s := New("", 0)
	finish(s, nth(1, 10))
	same(t, "error", s.Flush(), errNowhere)
	same(t, "table", must(s.Table(classic)), []Result{nth(1, 10)})
}

func TestDefaultPath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows always has a home")
	}
	t.Cleanup(xdg.Reload)
	dir := t.TempDir()
	t.Setenv("HOME", "")
	t.Setenv("XDG_DATA_HOME", dir)
	xdg.Reload()
	same(t, "path", must(DefaultPath()), filepath.Join(dir, "snake", "snake.db"))
	same(t, "things created", len(must(os.ReadDir(dir))), 0)

	t.Setenv("XDG_DATA_HOME", "")
	xdg.Reload()
	if path, err := DefaultPath(); err == nil {
		t.Fatalf("got %q without a home", path)
	}
}

func TestCopiesKeepEachOthersSettings(t *testing.T) {
	first := played(t)
	second := reopen(first)
	first.Set("speed", "9")
	second.Set("glyphs", "ascii")
	second.Set("name", "")
	check(t, first.Flush())
	check(t, second.Flush())
	same(t, "settings", must(first.Settings()), map[string]string{"speed": "9", "glyphs": "ascii"})
}

func TestChangesDoNotWaitForTheDisk(t *testing.T) {
	s := newStore(t)
	entered, resume := make(chan bool, 1), make(chan bool)
	s.enqueue("", func(v *view) { // stalls the flush half way
		entered <- true
		<-resume
		v.put(settingPrefix+"first", []byte("1"))
	})
	flushed := make(chan error)
	go func() { flushed <- s.Flush() }()
	<-entered
	s.Set("second", "2")
	close(resume)
	check(t, <-flushed)

	same(t, "saved", must(reopen(s).Settings()), map[string]string{"first": "1"})
	same(t, "seen", must(s.Settings()), map[string]string{"first": "1", "second": "2"})
}

func TestGoroutinesShareAStore(t *testing.T) {
	s := New(newStore(t).path, 0) // its own flushes never make a query give up
	var group sync.WaitGroup
	for n := range 16 {
		group.Go(func() {
			r := nth(n, 10)
			finish(s, r)
			s.Set(fmt.Sprint("setting", n), "on")
			_, before := s.Replay(r.ID)
			flushed := s.Flush()
			_, after := s.Replay(r.ID)
			if err := errors.Join(before, flushed, after); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	c := contentsOf(reopen(s))
	same(t, "scores, games and settings", []int{len(c.Scores), c.Stats.Games, len(c.Settings)}, []int{16, 16, 16})
}
