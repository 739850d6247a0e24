package scores_test

import (
	"testing"

	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

func TestTheArenaShowsInHighScoresOnceSomebodyHasPlayedThere(t *testing.T) {
	r := rig.New(t).Open(nav.Scores{}).Lacks("arena").Press("n").Lacks("arena")
	r.Elsewhere(func(s *store.Store) {
		s.As(s.AddPlayer("Kim").ID).RecordArenaLife(store.ArenaAlone, store.ArenaLife{ID: "a", Length: 321, Date: r.Now})
	})
	r.Open(nav.Scores{}).Click("arena").Sees("against computers", "Kim", "321")
	r.Press("right").Sees("on the server").Lacks("Kim").Press("esc").Lacks("on the server")
}
