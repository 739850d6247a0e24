package store

import (
	"path/filepath"
	"testing"
	"time"

	"snake/store/internal/expect"
)

func TestADraftThatHasChangedIsNotDiscarded(t *testing.T) {
	editor := New(filepath.Join(t.TempDir(), "snake.db"), 0)
	list := editor.NewSession()
	seen, newer := Draft{ID: "a", Text: "8 walls"}, Draft{ID: "a", Text: "128 walls"}
	editor.KeepDraft(newer)
	for _, step := range []struct {
		discarded Draft
		refusal   error
		left      []Draft
	}{{seen, ErrStale, []Draft{newer}}, {newer, nil, nil}, {newer, nil, nil}} {
		list.DiscardDraft(step.discarded)
		expect.Equal(t, "error", list.Flush(), nil)
		expect.Equal(t, "refusal", list.TakeRefusal(), step.refusal)
		expect.Equal(t, "drafts", expect.Must(Query(list, Snapshot.Drafts)), step.left)
	}
}

func TestDraftsComeNewestFirst(t *testing.T) {
	s := New("", 0)
	s.KeepDraft(Draft{ID: "a", Date: time.Unix(1, 0)})
	s.KeepDraft(Draft{ID: "b", Date: time.Unix(2, 0)})
	if drafts, _ := Query(s, Snapshot.Drafts); len(drafts) != 2 || drafts[0].ID != "b" {
		t.Errorf("drafts: %v", drafts)
	}
}
