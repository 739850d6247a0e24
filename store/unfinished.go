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
	s.update(unfinishedPrefix+string(r.ID), func(tx transaction) { tx.suspend(slot{Result: r, replay: replay}) })
}

// Unfinished returns the games that can be continued, newest first.
func (s Snapshot) Unfinished() []Result { return results(s.tx.unfinished()) }

// Suspended returns the replay of an unfinished game.
func (s Snapshot) Suspended(id GameID) ([]byte, error) {
	p, _ := slotOf(id, s.tx.unfinished())
	return keptReplay(p.replay)
}

func (tx transaction) unfinished() []slot {
	games := tx.slots(unfinishedPrefix)
	slices.SortStableFunc(games, func(a, b slot) int { return b.Date.Compare(a.Date) })
	return games
}

func (tx transaction) suspend(entry slot) {
	games := tx.unfinished()
	same, kept := slotOf(entry.ID, games)
	switch {
	case kept:
		entry.key = same.key
	case len(games) < unfinishedKept:
		entry.key = tx.freeKey(unfinishedPrefix)
	default:
		oldest := games[len(games)-1]
		if entry.Date.Before(oldest.Date) {
			tx.abandon(entry)
			return
		}
		tx.abandon(oldest)
		entry.key = oldest.key
	}
	tx.putSlot(entry)
}

func (tx transaction) abandon(p slot) {
	p.Status = game.Quit
	tx.finish(p.Result, p.replay)
}
