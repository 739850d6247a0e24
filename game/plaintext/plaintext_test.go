package plaintext

import (
	"strings"
	"testing"
)

func TestName(t *testing.T) {
	const family = "👨\u200d👩\u200d👧"
	for name, want := range map[string]string{
		"  Ada  ":                           "Ada",
		"a\x1b[2Jb\x1b]0;title\ac":          "abc",
		"a\tb\r\nc\x00\x7f\u0085\u2028d":    "abcd",
		"\u202eevil":                        "evil",
		"caf\xe9":                           "caf?",
		"一二三四五六七八九":                         "一二三四五六七八",
		"a一二三四五六七八":                         "a一二三四五六七",
		strings.Repeat(family, 9):           strings.Repeat(family, 8),
		"e" + strings.Repeat("\u0301", 999): "e" + strings.Repeat("\u0301", maxNameRunes-1),
	} {
		if got := Name(name); got != want {
			t.Errorf("Name(%q) = %q, want %q", name, got, want)
		}
	}
}
