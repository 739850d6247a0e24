package scores

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
)

// change is an edit that the player can undo: a score was given to another player, or deleted. It holds the score as it
// was before.
type change struct {
	score   store.Result
	givenTo store.Player // givenTo is the zero Player if the score was deleted.
}

// describe names a score at the top of a question about it.
func (s *screen) describe(score store.Result) string {
	w := s.window
	return w.Strong.Render(w.Dotted(w.PlayerName(score.Name), w.Say(text.PointCount, score.Score)))
}

// mayEditSelected reports whether there is a score under the cursor that the player may change. A guest may change only
// their own scores.
func (s *screen) mayEditSelected() bool {
	return len(s.rows) > 0 && (!s.store.IsGuest() || s.selected().Player == s.store.Player().ID)
}

// offerChanges offers to give a score to another player, or to delete it.
func (s *screen) offerChanges(score store.Result) nav.Action {
	if s.store.IsGuest() {
		return s.askToDelete(score)
	}
	w := s.window
	give := func(to store.Player) nav.Action {
		s.store.GiveScore(score, to.ID)
		return s.noteChange(change{score, to})
	}
	giveToNew := func(name string) nav.Action {
		return s.noteChange(change{score, s.store.GiveScoreToNewPlayer(score, name)})
	}
	var items []nav.Item
	for _, player := range s.players {
		if player.ID != score.Player {
			items = append(items, nav.Item{Label: w.Say(text.GiveTo, w.PlayerName(player.Name)), Choose: func() nav.Action { return give(player) }})
		}
	}
	items = append(items,
		nav.Item{Label: w.Say(text.GiveToNew), Choose: func() nav.Action { return s.question.AskName(w.Say(text.NewPlayer.Name), "", giveToNew) }},
		nav.Item{Label: w.Say(text.DeleteScore), Shortcut: keymap.Bind("x", "delete"), Choose: func() nav.Action { return s.askToDelete(score) }})
	return s.question.Choose(s.window, s.describe(score), 0, items)
}

func (s *screen) askToDelete(score store.Result) nav.Action {
	return s.question.Confirm(s.window, s.describe(score)+"\n"+s.window.Say(text.AskDeleteScore), func() nav.Action {
		s.store.DeleteScore(score)
		return s.noteChange(change{score: score})
	})
}

// noteChange remembers a change for undo, and reads the table again.
func (s *screen) noteChange(c change) nav.Action {
	s.changes, s.sought = append(s.changes, c), c.score.ID
	return nav.Run(s.watchTable(s.id))
}

// forgetRefusedChange drops the last change if the table shows that it has not been made,
// or that another window has taken it back. Then there is nothing to report or to undo.
func (s *screen) forgetRefusedChange(table tableMsg) {
	if len(s.changes) == 0 {
		return
	}
	last := s.changes[len(s.changes)-1]
	i := slices.IndexFunc(table.rows, func(r row) bool { return r.ID == last.score.ID })
	if i >= 0 && !store.SameName(table.rows[i].Name, last.givenTo.Name) {
		s.changes = s.changes[:len(s.changes)-1]
	}
}

// undo takes the last change back, and shows its table.
func (s *screen) undo() tea.Cmd {
	if len(s.changes) == 0 {
		return nil
	}
	last := s.changes[len(s.changes)-1]
	s.changes, s.sought = s.changes[:len(s.changes)-1], last.score.ID
	if last.givenTo.ID == "" {
		s.store.RestoreScore(last.score.ID)
	} else {
		s.store.UndoGift(last.score, last.givenTo.ID)
	}
	return s.watchTable(last.score.Table)
}

// lastChange says what Undo would take back.
func (s *screen) lastChange() string {
	w, last := s.window, s.changes[len(s.changes)-1]
	if last.givenTo.ID == "" {
		return w.Say(text.ScoreDeleted, last.score.Score, w.PlayerName(last.score.Name))
	}
	given := w.Say(text.ScoreGiven, last.score.Score, w.PlayerName(last.givenTo.Name))
	if last.score.Table.Mode == game.Campaign {
		return given + " " + w.Say(text.StarsStay)
	}
	return given
}
