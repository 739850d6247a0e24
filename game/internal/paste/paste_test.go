package paste

import (
	"io"
	"strings"
	"testing"
)

func TestDecodeFollowsTheByteOrderMarkAndGuessesNothing(t *testing.T) {
	for _, test := range []struct {
		file, want string
		isUTF8     bool
	}{
		{"é", "é", true},
		{"\xef\xbb\xbfé", "é", true},
		{"\xff\xfe\xe9\x00", "é", true},
		{"\xfe\xff\x00\xe9", "é", true},
		{"\xef\xbb\xbfCaf\xe9", "Caf\xe9", false},
		{"Caf\xe9", "Caf\xe9", false},
		{"a\x00b\x00", "a\x00b\x00", false},
	} {
		text, err := io.ReadAll(Decode(strings.NewReader(test.file)))
		if got := string(text); got != test.want || IsUTF8(got) != test.isUTF8 || err != nil {
			t.Errorf("%q became %q, %v; want %q, UTF-8 %t", test.file, got, err, test.want, test.isUTF8)
		}
	}
}

func TestLinesAreTidied(t *testing.T) {
	for _, test := range []struct {
		tidy       func(string) string
		line, want string
	}{
		{CutSender, "[12:01] Bob: a: b", "a: b"},
		{CutSender, "\u200e[1/2/27, 9:05:33 PM] 小明：a", "a"},
		{CutSender, "[level] a: b", "[level] a: b"},
		{CutQuote, " > >>  a > b", " a > b"},
		{CutQuote, "  a > b", "  a > b"},
		{CutClosingFence, "end``` ", "end"},
		{CutClosingFence, "`````", "`````"},
		{DropZeroWidthSpaces, "\u200b👩\u200d🚀\u2060", "👩\u200d🚀"},
		{Fold, " Ｓeed\u00a0１\u200d… ", "seed1..."},
	} {
		if got := test.tidy(test.line); got != test.want {
			t.Errorf("%q became %q, want %q", test.line, got, test.want)
		}
	}
}
