package paste

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
)

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestToUTF8TellsGBKFromWindows1252(t *testing.T) {
	for e, names := range map[encoding.Encoding][]string{
		simplifiedchinese.GBK: {"侧门", "蛇", "贪吃蛇", "第1关", "A区", "Boss关", "迷宫（二）", "你好，世界。", "＃＃＃", "█┌─┐"},
		charmap.Windows1252: {
			"Café", "Größe", "Müller", "Coração", "Äänet", "ÉTÉ", "AÇÃO", "À la carte", "¡¿Qué?!", "«Été»", "Bob’s “maze” – 5 €",
			"Œuvre", "Þórður", "© 2020", "#····#", "Wait…", "Snake™",
		},
	} {
		for _, name := range names {
			lines := []string{"蛇", "name = " + encode(t, e, name)}
			if doubtful := ToUTF8(lines); doubtful >= 0 || lines[0] != "蛇" || lines[1] != "name = "+name {
				t.Errorf("%s became %q, with doubt about line %d", name, lines, doubtful)
			}
		}
	}
}

func TestToUTF8DoubtsOtherEncodings(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"Змейка": charmap.Windows1251, "Лабиринт": charmap.Windows1251, "φίδι": charmap.Windows1253, "へびの迷路": japanese.ShiftJIS,
	} {
		if lines := []string{"plain", encode(t, e, name)}; ToUTF8(lines) != 1 {
			t.Errorf("%s was taken for %s", name, lines[1])
		}
	}
}

func TestFromUTF16KeepsAShortStreamAndItsError(t *testing.T) {
	data, err := io.ReadAll(FromUTF16(iotest.TimeoutReader(strings.NewReader("a"))))
	if string(data) != "a" || !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %q and %v", data, err)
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

func FuzzToUTF8(f *testing.F) {
	f.Add("Caf\xe9\n\xb2\xe0\xc3\xc5\n\x80\xb2")
	f.Fuzz(func(t *testing.T, text string) {
		lines := strings.Split(text, "\n")
		ToUTF8(lines)
		if got := strings.Join(lines, "\n"); !utf8.ValidString(got) || utf8.ValidString(text) && got != text {
			t.Errorf("%q became %q", text, got)
		}
	})
}
