package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/describe"
	"snake/ui/internal/view/stage"
)

func (v *viewer) View() widget.Page {
	scene := stage.Extras{News: v.news(), Facts: v.facts(), Hints: v.hints()}
	if v.isReplay() {
		scene.Bottom = v.progressBar
	}
	return v.addNotes(v.stage.Page(scene))
}

// news returns the text in the board's border: how the game ended, or that it is paused.
func (v *viewer) news() string {
	w, g := v.window, v.Game()
	switch champion, decided := g.Champion(); {
	case v.ended() && decided:
		return w.Say(text.WinsMatch, v.stage.SeatName(champion))
	case v.ended():
		return w.Say(text.Outcomes[g.Status()])
	case v.paused:
		return w.Say(text.Paused)
	}
	return ""
}

// facts returns the lines that the viewer adds to the panel.
func (v *viewer) facts() []stage.Fact {
	w := v.window
	rate := stage.Fact{Label: w.Say(text.Autopilot), Value: fmt.Sprintf("%dx", 1<<max(0, v.rate))}
	if v.rate < 0 {
		rate.Value = fmt.Sprintf("1/%dx", 1<<-v.rate)
	}
	move := stage.Fact{Label: w.Say(text.Move), Value: strconv.Itoa(v.Game().Moves())}
	if !v.isLive() {
		move.Value += "/" + strconv.Itoa(v.length())
	}
	switch {
	case v.isReplay():
		rate.Label = w.Say(text.Replay)
		return append([]stage.Fact{rate, move}, v.credit()...)
	case v.match.Lineup.HasBots():
		rate.Label = w.Say(text.Pace)
		return append(v.botFacts(), rate, move)
	}
	return []stage.Fact{rate, move}
}

// botFacts says how long each bot took for the move that led to the position on the board.
func (v *viewer) botFacts() (facts []stage.Fact) {
	w := v.window
	if v.isLive() {
		return stage.BotFacts(w, v.match)
	}
	for _, seat := range v.notes.bots {
		for _, note := range seat.Notes(v.Game().Moves()-1, 1) {
			facts = append(facts, stage.Fact{Label: describe.Seat(w, v.match.Lineup, seat.Snake()), Value: milliseconds(w, note)})
		}
	}
	return facts
}

// hints returns the keys, the most needed first, since a narrow window shows only the first ones.
func (v *viewer) hints() []key.Binding {
	w, keys := v.window, &v.settings.Keys
	hints := []key.Binding{w.Hint(text.HintPause, keyPause)}
	if v.ended() {
		hints[0] = w.Hint(text.HintAgain, keyStartAgain)
	} else if v.paused {
		hints[0] = w.Hint(text.HintResume, keyPause)
	}
	hints = append(hints, w.Hint(text.HintSpeed, keymap.ActionBinding(keys, keymap.Faster), keymap.ActionBinding(keys, keymap.Slower)))
	hints = append(hints, w.Hint(text.HintStep, keyStepBack, keyStepAhead))
	if v.isReplay() {
		hints = append(hints, w.Hint(text.HintSeek, keySeekBack, keySeekAhead))
		if v.recording.CanBeRaced() {
			hints = slices.Insert(hints, 1, w.Hint(text.HintRace, keyRace))
		}
	}
	if v.files != nil {
		place := 2
		if len(v.notes.bots) > 0 {
			place++ // To a bot's author, stepping matters more than exporting.
		}
		hints = slices.Insert(hints, place, w.Hint(text.HintExport, keyExport), w.Hint(text.HintPicture, keymap.Picture))
	}
	return append(hints, w.Hint(text.HintBack, keymap.Back))
}

// credit says who played the replay and when, if that is known.
func (v *viewer) credit() []stage.Fact {
	w, name := v.window, stage.PlayerOf(v.window, v.recording)
	if name == "" {
		return nil
	}
	facts := []stage.Fact{{Label: w.Say(text.PlayedBy), Value: name}}
	if date := v.recording.Credit().Date; !date.IsZero() {
		facts = append(facts, stage.Fact{Label: w.Say(text.Date), Value: date.In(v.clock.Now().Location()).Format(text.DateLayout)})
	}
	return facts
}

// progressBar draws a replay's progress as the bottom line of the frame, where it takes no row from the board.
func (v *viewer) progressBar(width int) string {
	look, width := v.window.Look, width-2
	border := look.Signs.Border
	done := width * v.Game().Moves() / max(1, v.length())
	bar := look.Logo.Render(strings.Repeat(look.Signs.Track, done)) + look.Muted.Render(strings.Repeat(border.Bottom, width-done))
	return look.Muted.Render(border.BottomLeft) + layout.Zone(0, bar) + look.Muted.Render(border.BottomRight)
}
