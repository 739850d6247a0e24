package server

import (
	"slices"
	"time"

	"snake/store"
)

// watch ends the visits of guests whose access the host has revoked, until the server is closed.
// The host may do so from another process, so watch has to poll. One read covers all guests.
func (s *Server) watch() {
	ticker := time.NewTicker(s.config.WatchInterval)
	defer ticker.Stop()
	var lastRevision int
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
		}
		guests := s.present()
		s.endRemoved(guests)
		// An editor may empty the keys file before it writes it. So a change counts only once two polls in a row have seen it.
		revision := s.authorizedKeys.reload()
		if revision == lastRevision {
			s.endRevoked(guests, revision)
		}
		lastRevision = revision
	}
}

// endRemoved ends the visits of guests whose player is gone.
func (s *Server) endRemoved(guests []*Guest) {
	if len(guests) == 0 {
		return
	}
	removed, err := store.Query(s.config.Store, func(stored store.Snapshot) []*Guest {
		return slices.DeleteFunc(slices.Clone(guests), func(g *Guest) bool {
			_, exists := stored.PlayerByID(g.ID)
			return exists || g.ID == ""
		})
	})
	if err != nil {
		return // A file that cannot be read removes nobody.
	}
	for _, g := range removed {
		g.end(errRemoved)
	}
}

// endRevoked ends the visits of guests who came in by a line of the keys file that no longer lets them in.
func (s *Server) endRevoked(guests []*Guest, keysRevision int) {
	for _, g := range guests {
		if g.access.grant != store.GrantedByKeysFile || g.access.keysRevision == keysRevision {
			continue
		}
		// The error is ignored, because the keys file decides even while the data file cannot be read.
		g.access, _ = s.accessOf(g.credential)
		if g.access.grant == "" {
			g.end(errKeyRevoked)
		}
	}
}
