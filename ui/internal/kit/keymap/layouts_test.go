package keymap

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestTheLastLettersTellTheLayout(t *testing.T) {
	keys := DefaultKeys
	// The wanted actions are up, down, left, right and pause, with a dot for none.
	for name, c := range map[string]struct{ typed, want string }{
		"Russian with slips":      {"цавысувв", "u.rd..rr"},
		"Russian hjkl":            {"длдлор", "rurudl"},
		"Serbian":                 {"асдњљ", "ldrup"},
		"Bulgarian":               {"уаяьа", "urdlr"},
		"phonetic Bulgarian":      {"свдввап", "duruulp"},
		"new phonetic Bulgarian":  {"шасд", "uldr"},
		"Hebrew punctuation":      {"'ש'/", "ulup"},
		"Latin punctuation":       {";/d';/", "..r..."},
		"Greek punctuation":       {"σ;", "dp"},
		"a switch of layouts":     {"ςwцㅉ", "uuuu"},
		"a wide space and digits": {"\u3000８４", "pul"},
	} {
		var keyboard Keyboard
		var got []byte
		for _, r := range c.typed {
			letter := byte('.')
			if command, bound := InPlay(&keys, Pressed(keyboard.Read(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}))); bound {
				letter = "udlr+-p"[command.Action]
			}
			got = append(got, letter)
		}
		if string(got) != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTextIsTypedAsItCame(t *testing.T) {
	for _, r := range "Цｗ'テ" {
		if key, ok := Typed(new(Keyboard).Read(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})); !ok || key.String() != string(r) {
			t.Errorf("%c became %q", r, key)
		}
	}
}
