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
	"snake/ui/internal/view/stage"
)

func (v *viewer) View() widget.Page {
	w, g := v.window, v.Game()
	rate := fmt.Sprintf("%dx", 1<<max(0, v.rate))
	if v.rate < 0 {
		rate = fmt.Sprintf("1/%dx", 1<<-v.rate)
	}
	scene := stage.Scene{
		Facts: []stage.Fact{{Label: w.Say(text.Autopilot), Value: rate}, {Label: w.Say(text.Move), Value: strconv.Itoa(g.Moves())}},
		Hints: []key.Binding{w.Hint(text.HintPause, keyPause), w.Hint(text.HintSpeed, keymap.ActionBinding(&v.settings.Keys, keymap.Faster), keymap.ActionBinding(&v.settings.Keys, keymap.Slower))},
	}
	switch {
	case v.ended():
		scene.News, scene.Hints[0] = w.Say(text.Outcomes[g.Status()]), w.Hint(text.HintAgain, keyStartAgain)
		if champion, decided := g.Champion(); decided {
			scene.News = w.Say(text.WinsMatch, v.stage.Player(champion))
		}
	case v.paused:
		scene.News, scene.Hints[0] = w.Say(text.Paused), w.Hint(text.HintResume, keyPause)
	}
	if v.player == nil {
		scene.Hints = append(scene.Hints, w.Hint(text.HintStep, keyStepAhead))
		if v.match.Lineup.HasBots() {
			scene.Facts[0].Label = w.Say(text.Pace)
			scene.Facts = append(stage.BotFacts(w, v.match), scene.Facts...)
		}
	} else {
		scene.Bottom = v.progressBar
		scene.Facts[0].Label = w.Say(text.Replay)
		scene.Facts[1].Value += "/" + strconv.Itoa(v.player.Len())
		scene.Facts = append(scene.Facts, v.credit()...)
		// A narrow window shows only the first hints.
		if v.recording.CanBeRaced() {
			scene.Hints = slices.Insert(scene.Hints, 1, w.Hint(text.HintRace, keyRace))
		}
		scene.Hints = append(scene.Hints, w.Hint(text.HintStep, keyStepBack, keyStepAhead), w.Hint(text.HintSeek, keySeekBack, keySeekAhead))
	}
	if v.files != nil {
		scene.Hints = slices.Insert(scene.Hints, 2, w.Hint(text.HintExport, keyExport), w.Hint(text.HintPicture, keymap.Picture))
	}
	scene.Hints = append(scene.Hints, w.Hint(text.HintBack, keymap.Back))
	return v.stage.Page(scene)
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

// progressBar is the bottom of the frame, where it costs the board no row.
func (v *viewer) progressBar(width int) string {
	look, width := v.window.Look, width-2
	border := look.Signs.Border
	done := width * v.Game().Moves() / max(1, v.player.Len())
	bar := look.Logo.Render(strings.Repeat(look.Signs.Track, done)) + look.Muted.Render(strings.Repeat(border.Bottom, width-done))
	return look.Muted.Render(border.BottomLeft) + layout.Zone(0, bar) + look.Muted.Render(border.BottomRight)
}
