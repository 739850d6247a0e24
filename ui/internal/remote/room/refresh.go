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
	refreshEvery = time.Second

	// Any autosave changes the data file, so while people play it is always out of date. After reading the
	// standings, the lobby therefore waits this many times as long as that took. They then cost at most
	// 0.5% of a core, however many matches there are. The end of a match in a room is worth a shorter wait.
	standingsPauseFactor  = 200
	afterMatchPauseFactor = 20
)

// lastRefresh records what earlier refreshes have read. Lobby.refreshing guards it.
type lastRefresh struct {
	// These are the revisions of the data file at which the names and the standings were last read, or nil if they never were.
	names, standings *store.Revision

	standingsAt   time.Time
	standingsTook time.Duration
}

// Standings returns the rows that the lobby has last read, best first. Nobody may change them.
// All visitors share one copy, which [Visitor.Refresh] and a hosting lobby bring up to date.
// The call also subscribes the visitor to the next change of the rows.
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
	for l.sleep(ctx, refreshEvery) {
		l.refresh()
	}
}

// refresh reads what has changed. It runs without the mutex. While the file
// cannot be read, the lobby keeps what it has, and tries again the next time.
func (l *Lobby) refresh() {
	l.refreshing.Lock()
	defer l.refreshing.Unlock()
	revision := l.file.Revision()
	isStale := func(read *store.Revision) bool { return read == nil || *read != revision }
	if isStale(l.last.names) && l.refreshNames() == nil {
		l.last.names = &revision
	}

	began := l.Clock.Now()
	if isStale(l.last.standings) && l.claimStandingsRead(began) && l.refreshStandings() == nil {
		l.last.standings = &revision
		l.last.standingsAt, l.last.standingsTook = began, l.Clock.Now().Sub(began)
	}
}

// claimStandingsRead reports whether anybody looks at the standings, and enough time has passed to
// read them again. If so, it clears hasNewMatch, since the caller is about to read. It takes the mutex.
func (l *Lobby) claimStandingsRead(now time.Time) bool {
	defer l.lock()()
	pause := l.last.standingsTook * standingsPauseFactor
	if l.hasNewMatch {
		pause = l.last.standingsTook * afterMatchPauseFactor
	}
	if l.standingsReaders.isEmpty() || now.Sub(l.last.standingsAt) < pause {
		return false
	}
	l.hasNewMatch = false
	return true
}

// refreshNames applies the renames and merges of players that the host, or another process, has made. It runs without the mutex.
func (l *Lobby) refreshNames() error {
	l.mu.Lock()
	people := l.overview().People
	l.mu.Unlock()

	changed, err := store.Query(l.file, func(stored store.Snapshot) map[store.PlayerID]store.Player {
		changed := map[store.PlayerID]store.Player{}
		for _, person := range people {
			current, exists := stored.PlayerByID(person.ID)
			current.Name = cmp.Or(current.Name, person.Name) // A host who has given no name goes by their login.
			if exists && current != person.Player {
				changed[person.ID] = current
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

// refreshStandings reads the standings, and notifies their readers if they have changed. It runs without the mutex.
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
