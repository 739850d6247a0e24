package data

import (
	"path/filepath"
	"testing"
	"time"

	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/clock"
)

func TestFlushesTakeTurns(t *testing.T) {
	s := NewSession(store.New(filepath.Join(t.TempDir(), "snake.db"), time.Second), "ann", levelfiles.Library{}, &clock.Clock{})
	first := s.Flush()()
	s.ClearLevel("level", time.Second)
	if s.Flush() != nil {
		t.Fatal("a second flush began while the first was under way")
	}
	s.Update(first.(SaveMsg))
	second := s.Flush()
	if second == nil {
		t.Fatal("the change made during the first flush got none of its own")
	}
	if s.Update(second().(SaveMsg)); s.Flush() != nil {
		t.Error("a flush began without a change")
	}
}
