package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// The menus' keys. They are fixed, whatever the play keys are bound to.
var (
	keyUp     = bind("up", "k", "w", "shift+tab")
	keyDown   = bind("down", "j", "s", "tab")
	keyLeft   = bind("left", "h", "a", "-")
	keyRight  = bind("right", "l", "d", "+", "=")
	keyFirst  = bind("home")
	keyLast   = bind("end")
	keyChoose = bind("enter", "space")
	keyEnter  = bind("enter")
	keyEscape = bind("esc")
	keyBack   = bind("esc", "q")
	keyQuit   = bind("q")
	keyLeave  = bind("ctrl+c")
	keyCopy   = bind("c")
)

func bind(keys ...string) key.Binding { return key.NewBinding(key.WithKeys(keys...)) }

// bound returns the keys that the player has given an action.
func (e *env) bound(action prefs.Action) key.Binding { return bind(e.settings.Keys[action][:]...) }

// press names a key, the same in either case and under a Cyrillic layout. It is
// empty for any other message, a paste included.
type press string

func (p press) String() string { return string(p) }

func (p press) is(bindings ...key.Binding) bool { return key.Matches(p, bindings...) }

var (
	cyrillicKeys = []rune("йцукенгшщзфывапролдячсмитьі")
	latinKeys    = []rune("qwertyuiopasdfghjklzxcvbnms")
)

func pressOf(msg tea.Msg) press {
	k, ok := msg.(tea.KeyMsg)
	switch {
	case !ok || k.Paste:
		return ""
	case k.Type == tea.KeySpace:
		return "space"
	}
	return press(strings.Map(func(r rune) rune {
		if i := slices.Index(cyrillicKeys, r); i >= 0 {
			return latinKeys[i]
		}
		return r
	}, strings.ToLower(k.String())))
}

// keyLabel is how a key is written on the screen.
func (e *env) keyLabel(name string) string {
	signs := e.look.Signs
	if arrow, ok := map[string]string{"up": signs.Up, "down": signs.Down, "left": signs.Left, "right": signs.Right}[name]; ok {
		return arrow
	}
	return e.quote(name)
}

// hint describes what bindings do, by the first key of each.
func (e *env) hint(does text.Message, bindings ...key.Binding) key.Binding {
	var labels []string
	separator := ""
	for _, b := range bindings {
		label := e.keyLabel(b.Keys()[0])
		if labels = append(labels, label); ansi.StringWidth(label) > 1 {
			separator = "/"
		}
	}
	return key.NewBinding(key.WithKeys(bindings[0].Keys()...), key.WithHelp(strings.Join(labels, separator), e.say(does)))
}

// steering returns the hint for one column of the steering keys.
func (e *env) steering(does text.Message, column int) key.Binding {
	var keys []key.Binding
	for _, action := range []prefs.Action{prefs.SteerUp, prefs.SteerLeft, prefs.SteerDown, prefs.SteerRight} {
		keys = append(keys, bind(e.settings.Keys[action][column]))
	}
	if vim := e.hint(does, keys[1], keys[2], keys[0], keys[3]); vim.Help().Key == "hjkl" {
		return vim // known by that order
	}
	return e.hint(does, keys...)
}

// hintLine writes as many hints as fit in width.
func (e *env) hintLine(width int, hints []key.Binding) string {
	line := help.Model{
		Width: width, ShortSeparator: "   ",
		Styles: help.Styles{ShortKey: e.look.Strong, ShortDesc: e.look.Muted, ShortSeparator: e.look.Plain, Ellipsis: e.look.Plain},
	}
	// Where not even its ellipsis fits, the component goes on past its width.
	for len(hints) > 0 && ansi.StringWidth(line.ShortHelpView(hints)) > width {
		hints = hints[:len(hints)-1]
	}
	return line.ShortHelpView(hints)
}
