package arena

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"

	rules "snake/game/arena"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/arenaview"
)

// lessonMoves is how long the goal is shown at the start of the first life, and then the dash.
const lessonMoves = 5 * rules.MovesPerSecond

// hints holds the hints of each state of the screen, which are made once and not for each move.
type hints struct {
	dashKey                key.Binding
	playing, paused, ended []key.Binding
}

func newHints(w *widget.Window, keys *keymap.Keys, shared bool) hints {
	h := hints{dashKey: keySpace}
	if slot, bound := keys.Find("space"); bound && slot.Action != keymap.Pause {
		h.dashKey = keymap.ActionBinding(keys, keymap.Faster) // The player has another use for the space bar.
	}
	leave := w.Hint(text.HintLeaveRoom, keymap.Escape)
	stop := leave
	if !shared {
		stop = w.Hint(text.HintPause, keymap.Escape)
	}
	h.playing = []key.Binding{w.Hint(text.HintSteer, keymap.SteeringBindings(keys, 0)...), w.Hint(text.HintDash, h.dashKey), stop}
	h.paused = []key.Binding{w.Hint(text.HintResume, keymap.Enter), leave}
	h.ended = []key.Binding{w.Hint(text.HintAgain, keymap.Enter), leave}
	return h
}

// notice returns what the bar should tell the player now, if anything.
func (s *screen) notice() string {
	switch w := s.Window; {
	case !s.own.Alive(): // There is no notice between lives.
	case s.move < s.leavesUntil:
		return w.Say(text.ArenaEscAgain)
	case s.lives == 1 && s.own.Moves < lessonMoves:
		return w.Say(text.ArenaGoal)
	case s.lives == 1 && s.own.Moves < 2*lessonMoves:
		return w.Say(text.ArenaDashHelp, w.KeyLabel(s.hints.dashKey.Keys()[0]), rules.DashCost)
	}
	return ""
}

// ending is what is shown of a life that has ended.
type ending struct {
	among  int           // among is how many snakes there were.
	dialog *layout.Block // dialog is nil until it has been drawn.
}

func (s *screen) View() widget.Page {
	w := s.Window
	if !w.HoldsMenus() {
		return w.TooSmall()
	}
	page := widget.Page{Body: s.picture.Block, Backdrop: s.picture.Field, Hints: s.hints.playing}
	switch {
	case s.own.Alive() && s.paused:
		page.Dialog, page.Hints = w.Dialog(w.Strong.Render(w.Say(text.Paused))), s.hints.paused
	case s.own.Cause != rules.NoCause:
		if s.ending.dialog == nil {
			s.ending.dialog = new(w.Dialog(s.endingLines()...))
		}
		page.Dialog, page.Hints = *s.ending.dialog, s.hints.ended
	default:
		return page
	}
	page.Spots = []image.Rectangle{s.picture.Head}
	return page
}

// endingLines says how the life ended, and how good it was.
func (s *screen) endingLines() []string {
	w, life := s.Window, s.own.Life
	title, detail := w.Say(text.ArenaWithdrawn), w.Say(s.awayBecause)
	switch life.Cause {
	case rules.HitBorder:
		title, detail = w.Say(text.ArenaHitBorder), ""
	case rules.HitSelf:
		title, detail = w.Say(text.ArenaHitSelf), ""
	case rules.HitRival:
		title, detail = w.Say(text.ArenaHitRival, arenaview.Name(w, life.Killer)), ""
	case rules.LostHeadOn:
		title, detail = w.Say(text.ArenaLostHeadOn, arenaview.Name(w, life.Killer)), w.Say(text.ArenaHeadOnRule)
	case rules.Withdrawn, rules.NoCause: // These keep the title and the detail from above.
	}
	lines := widget.Paragraph(w.Danger, title, widget.DialogWidth)
	if detail != "" {
		lines = append(lines, w.Muted.Render(detail))
	}
	lines = append(lines,
		w.Strong.Render(w.Dotted(w.Say(text.ArenaLength, life.Length), w.Say(text.ArenaPlace, life.Place, s.ending.among))),
		w.Dotted(text.ClockTime(time.Duration(life.Moves)*rules.Interval), w.Say(text.ArenaCatches, life.Catches)))
	switch {
	case life.BestLength > max(s.best, rules.StartLength):
		lines = append(lines, w.Prize.Render(w.Signs.Star+" "+w.Say(text.ArenaNewBest)))
	case s.best > 0:
		lines = append(lines, w.Muted.Render(w.Say(text.ArenaYourBest, s.best)))
	}
	return append(lines, w.Accent.Render(w.Say(text.ArenaPlayAgain)))
}
