package clock

import (
	"testing"
	"time"
)

func TestSpareWorkGivesWayWhileMovesAreLate(t *testing.T) {
	var load Load
	now := time.Unix(1e9, 0)
	local := Clock{Now: func() time.Time { return now }}
	first, last := local, local
	first.Share(&load, 0)
	last.Share(&load, 0.99)
	after := func(count int, gap, delay time.Duration, want [3]bool) {
		t.Helper()
		for range count {
			now = now.Add(gap)
			load.Note(now, delay)
		}
		if got := [3]bool{first.HasTime(), last.HasTime(), local.HasTime()}; got != want {
			t.Errorf("after %d moves that are %v late, they have time: %v", count, delay, got)
		}
	}
	after(200, 0, time.Second, [3]bool{true, true, true})
	after(5, 2*oneStall, time.Second, [3]bool{false, true, true})
	after(50, 2*oneStall, time.Second, [3]bool{false, false, true})
	after(10, time.Second, 0, [3]bool{true, true, true})
}
