// Package keymap says what a key means, in the menus and in play, on any keyboard layout.
//
// A screen calls [Pressed] to get the key of a message, and compares it with the fixed menu keys of keymap.go. During
// play, [InPlay] looks it up in the player's own [Keys]. Before either, the root model passes each key through a
// [Keyboard], which maps the letters of other scripts to the Latin key in the same place, and through a
// [RepeatFilter], which detects a key that is held down.
package keymap

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// The menus' keys are fixed, whatever the play keys are bound to.
var (
	Up       = Bind("up", "k", "w", "shift+tab")
	Down     = Bind("down", "j", "s", "tab")
	Left     = Bind("left", "h", "a", "-")
	Right    = Bind("right", "l", "d", "+", "=")
	First    = Bind("home")
	Last     = Bind("end")
	PageUp   = Bind("pgup")
	PageDown = Bind("pgdown")
	Choose   = Bind("enter", "space")
	Enter    = Bind("enter")
	Escape   = Bind("esc")
	Back     = Bind("esc", "q")
	Quit     = Bind("q")
	Leave    = Bind("ctrl+c")
	Copy     = Bind("c")
	Picture  = Bind("g")

	Players = Bind("p")
)

// Bind returns a binding of the named keys.
func Bind(keys ...string) key.Binding { return key.NewBinding(key.WithKeys(keys...)) }

// ActionBinding returns the keys that the player has given an action. If there are none, the binding has one key with
// an empty name, which matches nothing.
func ActionBinding(keys *Keys, action Action) key.Binding {
	if bound := keys.Of(action); len(bound) > 0 {
		return Bind(bound...)
	}
	return Bind("")
}

// SteeringBindings returns one column of the steering keys, in the order that players know them by.
func SteeringBindings(keys *Keys, column int) []key.Binding { return Ordered(keys.Column(column)) }

// Ordered returns a set of steering keys in the order in which players know them: wasd, but hjkl.
func Ordered(keys Steering) []key.Binding {
	up, down, left, right := keys[SteerUp], keys[SteerDown], keys[SteerLeft], keys[SteerRight]
	if left+down+up+right == "hjkl" {
		return []key.Binding{Bind(left), Bind(down), Bind(up), Bind(right)}
	}
	return []key.Binding{Bind(up), Bind(left), Bind(down), Bind(right)}
}

// Press is a pressed key, independent of Shift, Caps Lock and the keyboard layout. The zero Press is no key.
type Press struct {
	// typed is the name of the character as it was typed, in lower case.
	typed string
	latinKey
}

// String returns the name of the key on a Latin layout.
func (p Press) String() string { return p.key }

// Is reports whether any of the bindings has the key.
func (p Press) Is(bindings ...key.Binding) bool {
	return slices.ContainsFunc(bindings, func(b key.Binding) bool {
		return b.Enabled() && slices.ContainsFunc(b.Keys(), func(name string) bool {
			return name != "" && (name == p.typed || name == p.key || name == p.orElse)
		})
	})
}

// Bindable returns the name under which the key is stored when a player binds it. The name does not depend on a guess
// at the layout, so it is the same in every session: a Russian letter is stored as its Latin key, and any other
// character as itself.
func (p Press) Bindable() string {
	return strings.Map(func(r rune) rune {
		if latin, ok := russian[r]; ok {
			return latin
		}
		return r
	}, p.typed)
}

// Pressed returns the key of a message. For a paste, or a message that is no key, it returns the zero Press.
func Pressed(msg tea.Msg) Press {
	switch msg := msg.(type) {
	case LetterMsg:
		return Press{typed: nameOf(msg.KeyMsg), latinKey: msg.latinKey}
	case tea.KeyMsg:
		pressed := Press{typed: nameOf(msg), latinKey: latinKey{key: nameOf(msg)}}
		if msg.Type == tea.KeyCtrlH {
			pressed.orElse = "backspace" // Some terminals send Ctrl+H for Backspace.
		}
		return pressed
	}
	return Press{}
}

// nameOf returns the name of a key in lower case, or "" for a paste.
func nameOf(k tea.KeyMsg) string {
	switch {
	case k.Paste:
		return ""
	case k.Type == tea.KeySpace:
		return "space"
	}
	return strings.ToLower(k.String())
}
