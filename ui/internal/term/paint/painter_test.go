package paint_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/term/paint"
	"snake/ui/internal/term/vttest"
)

var (
	glyphs = []string{" ", " ", " ", "    ", "a", "o", "#", "word", "▄", "█", "▏", "●", "★", "蛇", "贪吃", "ｗ", "🐍", "ñ", "x\u0301", "👩‍💻"}
	styles = []string{
		"", "0", "0", "1", "2", "3", "4", "7", "9", "22", "24", "27", "31", "97", "39", "42", "104", "49", "0;1",
		"38;5;0", "38;5;208", "48;5;17", "38;2;0;128;255", "48;2;1;2;3", "1;38;5;9;48;2;255;255;255",
	}
)

func randomPiece(rng *rand.Rand) string {
	if rng.IntN(3) == 0 {
		return "\x1b[" + styles[rng.IntN(len(styles))] + "m"
	}
	return glyphs[rng.IntN(len(glyphs))]
}

// edit changes a line a little, as most frames do, or now and then wholly.
func edit(rng *rand.Rand, line []string) []string {
	at := rng.IntN(len(line) + 1)
	switch kind := rng.IntN(10); {
	case kind == 0:
		return line[:at]
	case kind == 1:
		line = nil
		for range rng.IntN(30) {
			line = append(line, randomPiece(rng))
		}
		return line
	case kind < 4 || at == len(line):
		return slices.Insert(line, at, randomPiece(rng))
	case kind == 4:
		return slices.Delete(line, at, at+1)
	default:
		line[at] = randomPiece(rng)
		return line
	}
}

func TestScreenEqualsEveryFrame(t *testing.T) {
	for seed := range uint64(6) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var screen vttest.Screen
		var frame paint.Frame
		lines := make([][]string, 5)
		for step := range 150 {
			if step%25 == 0 {
				frame = paint.Frame{Width: 1 + rng.IntN(40), Height: 1 + rng.IntN(6), WideSymbols: rng.IntN(3) == 0}
			}
			frame.Text = ""
			for y := range lines {
				for range rng.IntN(4) {
					lines[y] = edit(rng, lines[y])
				}
				frame.Text += strings.Join(lines[y], "") + "\n"
			}
			if _, err := screen.Show(frame); err != nil {
				t.Fatalf("seed %d, step %d, frame %#v: %v", seed, step, frame, err)
			}
		}
	}
}

func update(before, after string) string {
	var p paint.Painter
	p.Append(nil, paint.Frame{Text: before, Width: 40, Height: 20})
	return string(p.Append(nil, paint.Frame{Text: after, Width: 40, Height: 20}))
}

func TestUpdatesAreShort(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"no change":              {"a\n\x1b[1mb", "a\n\x1b[1mb", ""},
		"the same look":          {"\x1b[1;31ma \x1b[m", "\x1b[31m\x1b[1ma\x1b[32m \x1b[0m", ""},
		"at the cursor":          {"ab", "abc", "c"},
		"just behind it":         {"abcd", "abXd", "\b\bX"},
		"a short gap":            {"a", "a  b", "  b"},
		"a long gap":             {"a", "a     b", "\x1b[5Cb"},
		"the row below":          {"a", "a\n b", "\x1b[Bb"},
		"a shorter line":         {"abcdefgh", "a", "\x1b[7D\x1b[K"},
		"a half block spills":    {"▄ab", "xab", "\rxa"},
		"so does a full one":     {"█ab", "xab", "\rxa"},
		"one of two colours":     {"\x1b[31;42ma", "\x1b[31;42ma\x1b[0m\x1b[31;44mb", "\x1b[44mb"},
		"bold without colour":    {"a", "a\x1b[1mb\x1b[22mc", "\x1b[1mb\x1b[mc"},
		"a mark joins a letter":  {"ae", "ae\u0301", "\be\u0301"},
		"a cluster may spill":    {"a👩\u200d💻", "a", "\x1b[1H\x1b[Ka"},
		"controls are not sent":  {"", "a\a\r\x1b[2J\x1b]2;title\a\u009b\xffb\x1b[3", "ab"},
		"a glyph of unsure size": {"", "🐍a", "  \r🐍\x1b[1;3Ha"},
	} {
		if got := update(c.before, c.after); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyLargeUpdatesAreSynchronized(t *testing.T) {
	large := update("", strings.Repeat(strings.Repeat("x", 40)+"\n", 20))
	if !strings.HasPrefix(large, ansi.SetModeSynchronizedOutput) || !strings.HasSuffix(large, ansi.ResetModeSynchronizedOutput) {
		t.Errorf("a large update is %q", large)
	}
	if small := update("", "x"); small != "x" {
		t.Errorf("a small update is %q", small)
	}
}

func TestFramesWithoutColourNeedOnlyAVT100(t *testing.T) {
	vt100 := regexp.MustCompile(`^([ -~\r\x08]|\x1b\[(\d*[ABCD]|[\d;]*H|K|2J|[0147;]*m))*$`)
	rng := rand.New(rand.NewPCG(1, 0))
	pieces := []string{"\x1b[1m", "\x1b[22m", "\x1b[7m", "\x1b[27m", "\x1b[0m", "a", " ", "      ", "\n"}
	var p paint.Painter
	for range 200 {
		var text strings.Builder
		for range 30 {
			text.WriteString(pieces[rng.IntN(len(pieces))])
		}
		if got := p.Append(nil, paint.Frame{Text: text.String(), Width: 20, Height: 5}); !vt100.Match(got) {
			t.Fatalf("sent %q", got)
		}
	}
}

// board returns a window of half blocks in changing colours, with two cells that depend on the step.
func board(width, height, step int) paint.Frame {
	var text strings.Builder
	for y := range height {
		for x := range width {
			glyph := "▄"
			if (y == 3 || y == height-3) && x == width/2 {
				glyph = string('▁' + rune(step))
			}
			fmt.Fprintf(&text, "\x1b[38;2;%d;200;%d;48;2;20;%d;20m%s", x, y, 20+x%2, glyph)
		}
		text.WriteString("\x1b[m\n")
	}
	return paint.Frame{Text: text.String(), Width: width, Height: height}
}

func TestASmallChangeMakesNoGarbage(t *testing.T) {
	frames := []paint.Frame{board(80, 24, 0), board(80, 24, 1)}
	var p paint.Painter
	out := p.Append(nil, frames[0])
	if allocations := testing.AllocsPerRun(10, func() { out = p.Append(p.Append(out[:0], frames[1]), frames[0]) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkTwoCellsAt200x55(b *testing.B) {
	frames := []paint.Frame{board(200, 55, 0), board(200, 55, 1)}
	var p paint.Painter
	out := p.Append(nil, frames[1])
	for i := 0; b.Loop(); i++ {
		out = p.Append(out[:0], frames[i%2])
	}
	b.ReportMetric(float64(len(out)), "bytes")
}

func BenchmarkWholeScreenAt200x55(b *testing.B) {
	frame := board(200, 55, 0)
	var p paint.Painter
	var out []byte
	for b.Loop() {
		p.Reset()
		out = p.Append(out[:0], frame)
	}
}
