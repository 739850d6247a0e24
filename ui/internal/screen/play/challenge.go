package play

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
)

// challenge returns the route that copies a challenge for a friend: the score, and the command that starts the same
// game.
func (o *gameOver) challenge() nav.Route {
	w := o.window
	command, ok := prefs.CommandFor(o.Game().Config(), o.Match.Lineup)
	if !ok && o.files == nil { // A guest cannot export the replay instead.
		return nav.Notice{Title: text.NoChallenge, Lead: w.Say(text.NoCommand)}
	}
	if !ok {
		return nav.Notice{Title: text.SendReplayInstead, Lead: w.Say(text.SendTheReplay)}
	}
	lines := []string{w.Say(text.ChallengeScore, o.Result.Score)}
	switch {
	case o.shareLine() != "":
		lines[0] = o.shareLine()
	case o.Game().Mode() == game.Versus:
		lines[0] = w.Say(text.ChallengeMatch)
	}
	if command.NeedsLevel {
		lines = append(lines, w.Say(text.ChallengeLevel))
	}
	return nav.Copy{Text: strings.Join(lines, "\n") + "\n", Command: command.Parts}
}

// replayRoute returns the route to the game's replay. It credits the score's current owner, since the score may have
// been reassigned to another player.
func (o *gameOver) replayRoute() nav.Replay {
	result := o.Result
	result.Name = cmp.Or(o.standing.owner.Name, o.store.PlayerName())
	return nav.Replay{Recording: data.Credited(o.Match.Recording, result), Lineup: &o.Match.Lineup}
}

// showsShareLine reports whether there is a daily result, and room for it beside its hint.
func (o *gameOver) showsShareLine() bool {
	const hintWidth = len("   c share")
	return o.shareLine() != "" && ansi.StringWidth(o.shareLine())+hintWidth <= o.window.Width
}

// challengeHint returns the hint for copying. It is short, as it shares a line with the other hints or with the daily
// result.
func (o *gameOver) challengeHint() key.Binding {
	if o.showsShareLine() {
		return o.window.Hint(text.HintShare, keymap.Copy)
	}
	return o.window.Hint(text.HintChallenge, keymap.Copy)
}
