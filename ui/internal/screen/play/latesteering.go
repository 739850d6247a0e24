package play

import (
	"slices"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/keymap"
)

// steeringGap is how long the steering keys have to rest after a crash before they can begin a name.
const steeringGap = time.Second

// lateSteering recognizes the keys of a player who is still steering although the game is over. Without it, a last
// "wd" would become their name.
type lateSteering struct {
	last time.Time // last is when the game ended, or the last late key came. It is zero once the player is typing.
}

// absorb reports whether a message is a steering key that follows the crash, or another late key, within
// steeringGap. If so, it restarts that wait. A capital letter is never late, because it is how a name begins.
func (l *lateSteering) absorb(msg tea.Msg, keys *keymap.Keys, now time.Time) bool {
	typed, _ := keymap.Typed(msg)
	command, bound := keymap.InPlay(keys, keymap.Pressed(msg))
	steers := bound && command.Action.Direction(game.Up) != game.Straight
	if !steers || slices.ContainsFunc(typed.Runes, unicode.IsUpper) || now.Sub(l.last) >= steeringGap {
		return false
	}
	l.last = now
	return true
}

// endOn turns the filter off for good if the message is a key, which the caller has passed to the name prompt.
func (l *lateSteering) endOn(msg tea.Msg) {
	if _, isKey := keymap.Typed(msg); isKey {
		l.last = time.Time{}
	}
}
