package store

import (
	"testing"
	"time"
)

func TestDraftsComeNewestFirst(t *testing.T) {
	s := New("", 0)
	s.KeepDraft(Draft{ID: "a", Date: time.Unix(1, 0)})
	s.KeepDraft(Draft{ID: "b", Date: time.Unix(2, 0)})
	if drafts, _ := Query(s, Snapshot.Drafts); len(drafts) != 2 || drafts[0].ID != "b" {
		t.Errorf("drafts: %v", drafts)
	}
}
