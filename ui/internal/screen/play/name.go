package play

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
)

// IgnoresHeldKeys makes the screen a [nav.Guarded].
func (o *gameOver) IgnoresHeldKeys() {}

// updateName passes a message to the name prompt. Enter saves the name, while Esc or an empty name keeps the
// suggestion.
func (o *gameOver) updateName(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed, name, action := keymap.Pressed(msg), plaintext.Name(o.name.Value()), nav.Stay
	if !pressed.Is(keymap.Enter, keymap.Escape) {
		o.name.Update(msg)
		return action, nil
	}
	// A name that is just the shortcut of Play again ("y") was meant as that shortcut, and not as a name.
	if again := o.items()[0]; pressed.Is(keymap.Enter) && name == again.Shortcut.Keys()[0] {
		name, action = "", again.Choose()
	}
	if name == "" || pressed.Is(keymap.Escape) {
		name = o.Result.Name
	}
	o.store.Introduce(name)
	o.name = nil
	return action, o.askStanding()
}

// showsOwner reports whether the dialog says whose game this was: if it has a place in a table, or if there are
// several players.
func (o *gameOver) showsOwner() bool {
	return o.standing.rank > 0 || o.standing.players > 1 && o.Result.Moves > 0
}

// playerItem returns the row that gives the game to another player.
func (o *gameOver) playerItem() nav.Item {
	played := o.Result
	played.Player = o.standing.owner.ID // The game may have been reassigned since it ended.
	return nav.Item{Label: o.window.Say(text.ChangePlayer), Shortcut: keymap.Players, Choose: nav.Push(nav.Players{Game: &played}).Do}
}

// savedAs returns the line that names the owner of the score.
func (o *gameOver) savedAs() string {
	return o.window.Say(text.ScoreSavedAs, o.window.Accent.Render(o.window.PlayerName(o.standing.owner.Name)))
}

// dialog returns the box with the summary and the rest under it. If that is higher than rows, it drops the blank
// lines, and then lines from the end of the summary.
func (o *gameOver) dialog(summary, rest []string, rows int) layout.Block {
	box := func() layout.Block { return o.window.Dialog(slices.Concat(summary, rest)...) }
	if box().Height() > rows {
		blank := func(line string) bool { return line == "" }
		summary, rest = slices.DeleteFunc(summary, blank), slices.DeleteFunc(rest, blank)
	}
	for box().Height() > rows && len(summary) > leastSummary {
		summary = summary[:len(summary)-1]
	}
	return box()
}

// leastSummary is how many lines of the summary are always kept: the title, the cause and the score.
const leastSummary = 3
