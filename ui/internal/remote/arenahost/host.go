// Package arenahost runs an arena for the sessions that play in it or watch it. It knows no screens.
//
// One goroutine makes the moves. After each it publishes a snapshot, which all sessions read at once, without a
// lock and without a copy of their own. A session that is slow to read skips snapshots, and delays nobody.
// The goroutine and the world exist only while somebody is there.
package arenahost

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"snake/game/arena"
	"snake/store"
	"snake/ui/internal/term/panics"
)

const (
	// Viewers are woken in batches, with a gap between two. If hundreds woke at once, each would get its
	// picture at a random point of the time that all of them take, and its snake would stutter.
	wakeBatch = 8
	wakeGap   = 1500 * time.Microsecond
	// maxWakeSpan is the time in which all viewers are woken, however many there are.
	maxWakeSpan = arena.Interval * 3 / 4
)

// Host is one arena. It is safe for concurrent use.
type Host struct {
	newConfig func() arena.Config
	// keepsTime is set if the host makes the moves itself. fail is then called with the error of a move that has panicked.
	keepsTime bool
	fail      func(error)

	latest atomic.Pointer[frame] // latest is nil while nobody is there.

	mu      sync.Mutex
	world   *arena.World // world is nil while nobody is there.
	members map[store.PlayerID]*member
	viewers []*Viewer
	frames  []*frame      // frames holds latest, and the older ones that can be overwritten once nobody reads them.
	stop    chan struct{} // Closing stop ends the goroutine that makes the moves.
}

// frame is a published snapshot.
type frame struct {
	arena.Snapshot
	readers atomic.Int32 // readers counts the viewers that are reading the snapshot now.
}

// NewShared returns the arena of a server, which moves by itself. It calls fail if a move panics.
func NewShared(fail func(error)) *Host {
	config := func() arena.Config { return arena.Config{Seed: rand.Uint64(), Crowd: arena.DefaultCrowd} }
	return &Host{newConfig: config, keepsTime: true, fail: fail}
}

// NewLocal returns an arena that moves only when its owner calls [Host.Move], and so can be paused.
func NewLocal(config arena.Config) *Host {
	return &Host{newConfig: func() arena.Config { return config }}
}

// People returns how many players are in the arena.
func (h *Host) People() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.members)
}

// Move makes one move of a local arena. The arena must have at least one viewer or player.
func (h *Host) Move() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.world.Move()
	h.publish()
}

// addViewer adds a viewer, and starts the arena if that is the first. The caller holds the lock.
func (h *Host) addViewer(changed func()) *Viewer {
	if h.world == nil {
		h.world, h.members = arena.New(h.newConfig()), map[store.PlayerID]*member{}
		h.publish()
		if h.keepsTime {
			h.stop = make(chan struct{})
			go h.run(h.stop)
		}
	}
	v := &Viewer{host: h, changed: changed}
	h.viewers = append(h.viewers, v)
	return v
}

// removeViewer removes a viewer, and drops the whole arena if that was the last. The caller holds the lock.
func (h *Host) removeViewer(v *Viewer) {
	h.viewers = slices.DeleteFunc(h.viewers, func(other *Viewer) bool { return other == v })
	if len(h.viewers) > 0 {
		return
	}
	if h.stop != nil {
		close(h.stop)
	}
	h.world, h.members, h.viewers, h.frames, h.stop = nil, nil, nil, nil, nil
	h.latest.Store(nil)
}

// publish copies the world into a frame that nobody reads, and makes that the latest. The caller holds the lock.
func (h *Host) publish() {
	free := slices.IndexFunc(h.frames, func(f *frame) bool { return f != h.latest.Load() && f.readers.Load() == 0 })
	if free < 0 {
		free, h.frames = len(h.frames), append(h.frames, new(frame))
	}
	h.world.CopyTo(&h.frames[free].Snapshot)
	h.latest.Store(h.frames[free])
}

// run makes the moves until stop is closed.
func (h *Host) run(stop <-chan struct{}) {
	var viewers []*Viewer
	timer := time.NewTimer(arena.Interval)
	defer timer.Stop()
	for due := time.Now(); ; {
		due = due.Add(arena.Interval)
		timer.Reset(time.Until(due))
		select {
		case <-stop:
			return
		case <-timer.C:
		}
		if time.Since(due) > arena.Interval/2 {
			due = time.Now() // Catching up would make two moves at once.
		}
		viewers = h.moveShared(stop, viewers[:0])
		wake(viewers, due)
		clear(viewers)
	}
}

// moveShared makes a move, unless this run of the arena has ended. It appends those to be woken to viewers.
func (h *Host) moveShared(stop <-chan struct{}, viewers []*Viewer) []*Viewer {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stop != stop {
		return viewers
	}
	defer panics.Recover(h.restart)
	h.world.Move()
	h.publish()
	return append(viewers, h.viewers...)
}

// restart replaces a world whose move has panicked. Each player's life is ended with the record that it had
// reached, so that it can be saved, and those who are present start a new one. The caller holds the lock.
func (h *Host) restart(cause error) {
	h.fail(cause)
	broken := h.world
	h.world = arena.New(h.newConfig())
	for _, m := range h.members {
		snake := broken.Snake(m.snakeID())
		m.noteEnd(snake.Life)
		id, _ := h.world.Join(snake.Name) // The error is ignored, because the broken world had room for them all.
		m.id.Store(uint32(id))
		m.joinedAt.Store(0)
		if m.present > 0 {
			h.startLife(m)
		}
	}
	h.publish()
}

// wake notifies the viewers of a move, always in the same order and at the same times after it was due.
func wake(viewers []*Viewer, due time.Time) {
	batches := len(viewers)/wakeBatch + 1
	gap := min(wakeGap, maxWakeSpan/time.Duration(batches))
	for i, v := range viewers {
		if i%wakeBatch == 0 {
			time.Sleep(time.Until(due.Add(gap * time.Duration(i/wakeBatch))))
		}
		if v.waiting.Swap(false) {
			v.changed()
		}
	}
}

// Viewer is a session that looks at the arena. Only that session may use it.
type Viewer struct {
	host    *Host
	changed func()
	waiting atomic.Bool // waiting is set by Read, and cleared when the viewer is notified of a move.
}

// Watch adds a viewer without a snake. After each [Viewer.Read], the host of a shared arena
// calls changed once, when there is a new move. changed must not block.
func (h *Host) Watch(changed func()) *Viewer {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.addViewer(changed)
}

// Read calls read with the latest snapshot, which must not be changed or kept. It must not be called after Close.
func (v *Viewer) Read(read func(*arena.Snapshot)) {
	v.waiting.Store(true)
	f := v.host.acquire()
	defer f.readers.Add(-1)
	read(&f.Snapshot)
}

// acquire returns the latest frame, and keeps publish from overwriting it until the caller decrements its readers.
func (h *Host) acquire() *frame {
	for {
		f := h.latest.Load()
		f.readers.Add(1)
		if h.latest.Load() == f {
			return f
		}
		f.readers.Add(-1) // A move came in between, and the next may already have chosen f.
	}
}

// Close removes the viewer from the arena.
func (v *Viewer) Close() {
	v.host.mu.Lock()
	defer v.host.mu.Unlock()
	v.host.removeViewer(v)
}
