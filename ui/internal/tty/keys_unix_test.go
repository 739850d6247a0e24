//go:build unix

package tty

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Every run draws the same cases, unless -rapid.seed on the command line says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

func split(chunks ...string) (keys []string) {
	var s splitter
	for _, chunk := range chunks {
		keys = append(keys, s.feed(chunk)...)
	}
	return append(keys, s.flush()...)
}

var splitCases = []struct {
	name, input string
	want        []string
}{
	{"joined letters", "up w", []string{"u", "p", " ", "w"}},
	{"wide characters", "ц蛇🐍", []string{"ц", "蛇", "🐍"}},
	{"lone Esc", "\x1b", []string{esc}},
	{"Esc and a letter", "\x1bx", []string{esc, "x"}},
	{"Esc twice", "\x1b\x1b", []string{esc, esc}},
	{"Esc and an arrow", "\x1b\x1b[D", []string{esc, "\x1b[D"}},
	{"Esc and a bracket", "\x1b[", []string{esc, "["}},
	{"application arrows", "\x1bOA\x1bOD", []string{"\x1b[A", "\x1b[D"}},
	{"modified arrows", "\x1b[1;2A\x1b[1;5C\x1b[b\x1bOd", []string{"\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"}},
	{"function keys", "\x1bOR\x1b[14~\x1b[[C", []string{"\x1bOR", "\x1b[14~", "\x1b[[C"}},
	{"keypad", "\x1bOM\x1bOw\x1bOH", []string{"\r", "\x1b[H"}},
	{"rxvt's shifted Delete", "\x1b[3$a", []string{"a"}},
	{"Enter typed ahead", "\n", []string{"\r"}},
	{"blur and a key", "\x1b[Ow", []string{"\x1b[O", "w"}},
	{"mouse", "\x1b[<0;3;4M\x1b[M wad", []string{"\x1b[<0;3;4M", "\x1b[M wa", "d"}},
	{"paste", "\x1b[200~w\x03\x1b[A\x1b[201~d", []string{"\x1b[200~w\x03\x1b[A\x1b[201~", "d"}},
	{"paste without end", "\x1b[200~wa", []string{"\x1b[200~wa\x1b[201~"}},
	{
		"overlong paste", pasteStart + strings.Repeat("w", 2*maxPaste) + pasteEnd + "d",
		[]string{pasteStart + strings.Repeat("w", maxPaste) + pasteEnd, "d"},
	},
	{"sequence broken off", "\x1b[1;\x03", []string{ctrlC}},
	{"sequence never finished", "w\x1b[1;", []string{"w"}},
}

func TestSplitterFindsKeysWhereverReadsEnd(t *testing.T) {
	for _, c := range splitCases {
		t.Run(c.name, func(t *testing.T) {
			var bytes []string
			for i := range len(c.input) {
				bytes = append(bytes, c.input[i:i+1])
				if got := split(c.input[:i], c.input[i:]); !slices.Equal(got, c.want) {
					t.Fatalf("cut at %d: got %q, want %q", i, got, c.want)
				}
			}
			if got := split(bytes...); !slices.Equal(got, c.want) {
				t.Errorf("byte by byte: got %q, want %q", got, c.want)
			}
		})
	}
}

func TestSplitterRecoversFromNoise(t *testing.T) {
	piece := rapid.SampledFrom([]string{esc, "[", "O", "M", "1", ";", "~", "A", "$", "\xe8", "\x9b", pasteStart, pasteEnd})
	rapid.Check(t, func(t *rapid.T) {
		var s splitter
		for _, chunk := range rapid.SliceOf(piece).Draw(t, "noise") {
			s.feed(chunk)
		}
		s.flush()
		if got := s.feed(ctrlC); !slices.Equal(got, []string{ctrlC}) {
			t.Fatalf("Ctrl+C came out as %q", got)
		}
	})
}
