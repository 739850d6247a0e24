package room

import (
	"cmp"
	"context"
	"slices"
	"time"

	"snake/store"
	"snake/ui/internal/player/standings"
	"snake/ui/internal/term/panics"
)

const (
	// refreshEvery is how often a hosting lobby looks for changes in the data file.
	refreshEvery = 500 * time.Millisecond

	// After a slow refresh, the lobby waits this many times as long as it took.
	// So the standings take at most 2% of a core, however many matches there are.
	refreshPauseFactor = 50
)

// revisions holds the revision of the data file at which each thing was last read, or nil if it never was.
type revisions struct{ names, standings *store.Revision }

// Standings returns the rows that the lobby has last read, best first. Nobody may change them.
// All visitors share one reading, which [Visitor.Refresh] and a hosting lobby bring up to date.
func (v *Visitor) Standings() []standings.Row {
	defer v.lobby.lock()()
	v.lobby.standingsReaders.add(v)
	return v.lobby.standings
}

// Refresh reads the names of those who are here and, if anybody looks at them, the standings.
// It reads the data file, so a screen calls it in a command.
func (v *Visitor) Refresh() { v.lobby.refresh() }

// followStore refreshes the lobby until the context ends. It runs without the mutex.
func (l *Lobby) followStore(ctx context.Context) {
	defer panics.Recover(l.fail)
	for pause := refreshEvery; l.sleep(ctx, pause); {
		began := l.Clock.Now()
		l.refresh()
		pause = max(refreshEvery, l.Clock.Now().Sub(began)*refreshPauseFactor)
	}
}

// refresh reads what has changed. It runs without the mutex. While the file
// cannot be read, the lobby keeps what it has, and tries again the next time.
func (l *Lobby) refresh() {
	l.refreshing.Lock()
	defer l.refreshing.Unlock()
	revision := l.file.Revision()
	isStale := func(read *store.Revision) bool { return read == nil || *read != revision }
	if isStale(l.read.names) && l.refreshNames() == nil {
		l.read.names = &revision
	}

	l.mu.Lock()
	isWatched := !l.standingsReaders.isEmpty()
	l.mu.Unlock()
	if isWatched && isStale(l.read.standings) && l.refreshStandings() == nil {
		l.read.standings = &revision
	}
}

// refreshNames follows the renames and merges that the host, or another process, has made. It runs without the mutex.
func (l *Lobby) refreshNames() error {
	l.mu.Lock()
	people := l.overview().People
	l.mu.Unlock()

	changed, err := store.Query(l.file, func(stored store.Snapshot) map[store.PlayerID]store.Player {
		changed := map[store.PlayerID]store.Player{}
		for _, person := range people {
			now, exists := stored.PlayerByID(person.ID)
			now.Name = cmp.Or(now.Name, person.Name) // A host who has given no name goes by their login.
			if exists && now != person.Player {
				changed[person.ID] = now
			}
		}
		return changed
	})
	if err != nil {
		return err
	}

	defer l.lock()()
	for id, player := range changed {
		l.replacePlayer(id, player)
	}
	return nil
}

// refreshStandings runs without the mutex.
func (l *Lobby) refreshStandings() error {
	rows, err := standings.Read(l.file, store.Period{})
	if err != nil {
		return err
	}
	rows = slices.DeleteFunc(rows, func(row standings.Row) bool { return !row.HasPlayed() })

	defer l.lock()()
	if !slices.Equal(rows, l.standings) {
		l.standings = rows
		l.standingsReaders.notify()
	}
	return nil
}
