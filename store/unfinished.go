package store

import (
	"bytes"
	"slices"

	"snake/game"
)

const unfinishedKept = 10

// Suspend keeps an unfinished game, or updates it. The newest 10 by date are
// kept, and one that drops out is finished as if the player had quit it.
func (s *Store) Suspend(r Result, replay []byte) {
	replay = bytes.Clone(replay)
	s.enqueue(unfinishedPrefix+string(r.ID), func(v *view) { v.suspend(place{Result: r, replay: replay}) })
}

// Unfinished returns the games that can be continued, newest first.
func (s Snapshot) Unfinished() []Result { return results(s.view.unfinished()) }

// Suspended returns the replay of an unfinished game.
func (s Snapshot) Suspended(id GameID) ([]byte, error) {
	p, _ := placeOf(id, s.view.unfinished())
	return keptReplay(p.replay)
}

func (v *view) unfinished() []place {
	games := v.places(unfinishedPrefix)
	slices.SortStableFunc(games, func(a, b place) int { return b.Date.Compare(a.Date) })
	return games
}

func (v *view) suspend(entry place) {
	games := v.unfinished()
	same, kept := placeOf(entry.ID, games)
	switch {
	case kept:
		entry.key = same.key
	case len(games) < unfinishedKept:
		entry.key = freeSlot(unfinishedPrefix, games)
	default:
		oldest := games[len(games)-1]
		if entry.Date.Before(oldest.Date) {
			v.abandon(entry)
			return
		}
		v.abandon(oldest)
		entry.key = oldest.key
	}
	v.putPlace(entry)
}

func (v *view) abandon(p place) {
	p.Status = game.Quit
	v.finish(p.Result, p.replay)
}
