package widget

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	for s, want := range map[string][]string{
		"":                     {""},
		"one two three four":   {"one two", "three four"},
		"a\n\nb":               {"a", "", "b"},
		"a · bc de f":          {"a ·", "bc de f"},
		"x abcdefghijklmn":     {"x", "abcdefghij", "klmn"},
		"吃 5 个食物加速一次":          {"吃 5 个食", "物加速一次"},
		"一二三四五。六":              {"一二三四", "五。六"},
		"\x1b[1mbold\x1b[m ok": {"\x1b[1mbold\x1b[m ok"},
	} {
		if got := Wrap(s, 10); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", s, got, want)
		}
	}
}
