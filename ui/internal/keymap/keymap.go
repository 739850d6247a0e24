// Package keymap names keys, and holds those that the menus answer to.
package keymap

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/prefs"
)

// The menus' keys are fixed, whatever the play keys are bound to.
var (
	Up     = Bind("up", "k", "w", "shift+tab")
	Down   = Bind("down", "j", "s", "tab")
	Left   = Bind("left", "h", "a", "-")
	Right  = Bind("right", "l", "d", "+", "=")
	First  = Bind("home")
	Last   = Bind("end")
	Choose = Bind("enter", "space")
	Enter  = Bind("enter")
	Escape = Bind("esc")
	Back   = Bind("esc", "q")
	Quit   = Bind("q")
	Leave  = Bind("ctrl+c")
	Copy   = Bind("c")
)

// Bind returns a binding of the named keys.
func Bind(keys ...string) key.Binding { return key.NewBinding(key.WithKeys(keys...)) }

// Action returns the keys that the player has given an action.
func Action(keys *prefs.Keys, action prefs.Action) key.Binding { return Bind(keys[action][:]...) }

// Steering returns one column of the steering keys, in the order that players know them by.
func Steering(keys *prefs.Keys, column int) []key.Binding {
	up, down := keys[prefs.SteerUp][column], keys[prefs.SteerDown][column]
	left, right := keys[prefs.SteerLeft][column], keys[prefs.SteerRight][column]
	if left+down+up+right == "hjkl" {
		return []key.Binding{Bind(left), Bind(down), Bind(up), Bind(right)}
	}
	return []key.Binding{Bind(up), Bind(left), Bind(down), Bind(right)}
}

// Press names a key, the same in either case and under a Cyrillic layout.
type Press string

func (p Press) String() string { return string(p) }

// Is reports whether any of the bindings has the key.
func (p Press) Is(bindings ...key.Binding) bool { return key.Matches(p, bindings...) }

var (
	cyrillicKeys = []rune("йцукенгшщзфывапролдячсмитьі")
	latinKeys    = []rune("qwertyuiopasdfghjklzxcvbnms")
)

// Pressed returns the key of a message. It is empty for any other message, a paste included.
func Pressed(msg tea.Msg) Press {
	k, ok := msg.(tea.KeyMsg)
	switch {
	case !ok || k.Paste:
		return ""
	case k.Type == tea.KeySpace:
		return "space"
	}
	return Press(strings.Map(func(r rune) rune {
		if i := slices.Index(cyrillicKeys, r); i >= 0 {
			return latinKeys[i]
		}
		return r
	}, strings.ToLower(k.String())))
}
