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

func TestGuestsShareOneBudgetOfIdleFrames(t *testing.T) {
	var load Load
	now := time.Unix(1e9, 0)
	local := Clock{Now: func() time.Time { return now }}
	guest := local
	guest.Share(&load, 0)
	granted := func(c *Clock, gap time.Duration) (count int) {
		for range 100 {
			if now = now.Add(gap); c.ClaimIdleFrame() {
				count++
			}
		}
		return count
	}
	got := [3]int{granted(&local, 0), granted(&guest, 0), granted(&guest, 100*time.Millisecond)}
	if got != [3]int{100, 17, 100} {
		t.Errorf("frames for a local player, for a crowd, and for one guest: %v", got)
	}
}
