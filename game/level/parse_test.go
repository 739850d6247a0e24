package level

import (
	"encoding/binary"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"snake/game"
)

const (
	samplePicture = "######\n# #  #\n#  @ #\n######\n"
	sample        = "name = Café\nauthor = me\ngoal = 12\nspeed = 7\nedges = wrap\ndirection = up\n\nstart\n" + samplePicture + "end\n"
)

var sampleLevel = game.Level{
	Name: "Café", Author: "me", Goal: 12, Speed: 7, Edges: game.Wrap, Direction: game.Up,
	Size: game.Size{Width: 4, Height: 2}, Walls: []game.Point{{X: 1, Y: 0}}, Head: game.Point{X: 2, Y: 1},
}

func mustParse(t *testing.T, text string) game.Level {
	t.Helper()
	l, err := Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func sampleWith(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(sample) }

// emptyBoard draws an empty board.
func emptyBoard(width, height int) string {
	border, row := strings.Repeat("#", width+2)+"\n", "#"+strings.Repeat(" ", width)+"#\n"
	return border + strings.Replace(strings.Repeat(row, height), " ", "@", 1) + border
}

var sameAsSample = map[string]string{
	"plain":                   sample,
	"CRLF":                    sampleWith("\n", "\r\n"),
	"CR":                      sampleWith("\n", "\r"),
	"byte-order mark":         "\uFEFF" + sample,
	"UTF-16LE":                inUTF16(binary.LittleEndian, "\uFEFF"+sampleWith("\n", "\r\n")),
	"UTF-16BE":                inUTF16(binary.BigEndian, "\uFEFF"+sample),
	"trailing spaces":         sampleWith("\n", " \t \n"),
	"blank lines":             sampleWith("\n", "\n \n\n"),
	"indented":                sampleWith("\n", "\n    "),
	"indented with tabs":      sampleWith("\n", "\n\t"),
	"no-break spaces":         sampleWith(" ", "\u00a0"),
	"no final newline":        strings.TrimSuffix(sample, "\n"),
	"letter case":             sampleWith("name", "NAME", "start", "Start", "end", "END", "wrap", "Wrap"),
	"tight header":            sampleWith(" = ", "="),
	"comments":                "; name = no\n# goal = none\n" + sample + "#speed = 1\n",
	"unknown keys":            "[level]\ndate = today\nspeed limit = 99\ncomment = a = b\n" + sample,
	"empty value":             sample + "goal =\n",
	"header after end":        sampleWith("goal = 12\n", "") + "goal = 12\n",
	"other floor":             sampleWith("# #  #", "#·#草;#"),
	"other ring":              sampleWith("######", "+----+"),
	"UTF-16 and a byte":       inUTF16(binary.LittleEndian, "\uFEFF"+sample) + "\n",
	"fence":                   "```ini\n" + sample + "```\n",
	"fence on the lines":      "```" + strings.TrimSpace(sample) + "```",
	"fence after a value":     "```" + sampleWith("author = me\n", "") + "author = me```",
	"quoted":                  "Try this:\n> " + sampleWith("\n", "\n> "),
	"quoted twice in a fence": ">>```" + strings.ReplaceAll(strings.TrimSpace(sample), "\n", "\n>>") + "```",
	"colour codes":            sampleWith("#", "\x1b[1;32m#\x1b[0m"),
	"chat log":                "[12:01] Bob: " + sample,
	"ellipsis as one cell":    sampleWith("#  @ #", "#… @ #"),
	"zero-width spaces":       strings.Join(strings.Split(sample, ""), "\u200b"),
	"full-width header":       sampleWith("edges = wrap", "edges＝wrap", "goal = 12", "ｇｏａｌ　＝　１２", "name = ", "name＝"),
	"full-width picture":      sampleWith("# #  #", "＃　＃．．＃", "@", "＠"),
	"blocks":                  sampleWith("#", "█"),
	"box drawing":             sampleWith(samplePicture, "┌─┬──┐\n│ │  │\n│  @ │\n└────┘\n"),
	"blocks as decoration":    sampleWith("# #  #", "#█#─ #"),
	"control in the name":     sampleWith("Café", "Ca\x1b\u009b\u202efé\a"),
}

func TestParseIgnoresHowAFileWasSaved(t *testing.T) {
	for name, text := range sameAsSample {
		t.Run(name, func(t *testing.T) {
			if got := mustParse(t, text); !reflect.DeepEqual(got, sampleLevel) {
				t.Errorf("got %+v, want %+v", got, sampleLevel)
			}
		})
	}
}

func TestParseTakesABarePicture(t *testing.T) {
	want := game.Level{Size: sampleLevel.Size, Walls: sampleLevel.Walls, Head: sampleLevel.Head, Direction: game.Right}
	for _, text := range []string{
		samplePicture,
		"Try this one, Sam:\n```\n" + samplePicture + "```\nGood luck",
		"#levels has a new one\n" + samplePicture + ":)",
		"Look:\n+----+\n| #  |\n|  @ |\n+----+\nBye",
		"```text\n" + samplePicture + "```",
		"```" + strings.TrimSpace(samplePicture) + "```",
		"> " + strings.ReplaceAll(samplePicture, "\n", "\n> "),
		">######\n># #  #\n>#  @ #\n>######",
		"```\n> ######\n> # #  #\n> #  @ #\n> ######\n```",
		">####<\n> #  <\n>  @ <\n>####<",
		">>>>>>\n> #  >\n>  @ >\n>>>>>>",
		"``````\n` #  `\n`  @ `\n``````",
		"######\n# #\u200b #\n#  @ #\n######",
	} {
		if got := mustParse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestEveryCampaignLevelSurvivesAPhone(t *testing.T) {
	eachLevel(t, func(t *testing.T, l game.Level) {
		pasted := strings.NewReplacer("...", "…", "#", "█", " = ", "＝", "\n", "\u200b\r\n> ").Replace("> " + string(CanonicalText(l)))
		if got := mustParse(t, pasted); !reflect.DeepEqual(got, l) {
			t.Errorf("got %+v from\n%s", got, pasted)
		}
	})
}

func TestParseReadsAName(t *testing.T) {
	for written, want := range map[string]string{
		"\u200b\u200d\u3164\u2800\ufe0f": "",
		"👩\u200d🚀":                       "👩\u200d🚀",
		"迷宫（＃１）＝…":                       "迷宫（＃１）＝…",
		"> a```":                         "> a```",
	} {
		if got := mustParse(t, sampleWith("Café", written)).Name; got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

func TestParseLossyKeepsAllButTheLettersThatItCannotRead(t *testing.T) {
	want := sampleLevel
	want.Name = "Caf\uFFFD"
	for name, text := range map[string]string{
		"Latin-1":           sampleWith("é", "\xe9", "# #  #", "#\xb7#\xb7\xb7#"),
		"unmarked UTF-16LE": inUTF16(binary.LittleEndian, sampleWith("\n", "\r\n")),
		"unmarked UTF-16BE": inUTF16(binary.BigEndian, sample),
	} {
		if got, err := ParseLossy("f", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string][]string{
		sample:                                               nil,
		sameAsSample["comments"]:                             nil,
		sameAsSample["unknown keys"]:                         nil,
		sameAsSample["box drawing"]:                          nil,
		sameAsSample["full-width picture"]:                   nil,
		sameAsSample["blocks as decoration"]:                 {`f:10: warning: "█" is read as floor`, `f:10: warning: "─"`},
		sampleWith("# #  #", "#XXX.#"):                       {`f:10: warning: "X" is read as floor`},
		sampleWith("edges", "egdes"):                         {`f:5: warning: "egdes = wrap" is ignored: did you mean "edges ="?`},
		sampleWith("goal", "Goals", "direction", "dirction"): {`"goal ="`, `"direction ="`},
		sampleWith("speed = ", "speed："):                     {`f:4: warning: "speed：7" is ignored`},
		sample + strings.Repeat("nme = a\n", 99):             slices.Repeat([]string{`"name ="`}, maxWarnings),
	} {
		got := Warnings("f", []byte(text))
		if !slices.EqualFunc(got, want, func(err error, part string) bool { return strings.Contains(err.Error(), part) }) {
			t.Errorf("got %q, want %q for\n%s", got, want, text)
		}
		mustParse(t, text)
	}
}

func TestParseTakesTheSmallestAndTheLargest(t *testing.T) {
	for _, side := range []int{1, game.MaxSide} {
		text := emptyBoard(side, side)
		text += strings.Repeat("\n", MaxFileSize-len(text))
		if got, want := mustParse(t, text).Size, (game.Size{Width: side, Height: side}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestParseShortensALongName(t *testing.T) {
	if got, want := mustParse(t, sampleWith("Café", strings.Repeat("蛇", 500))).Name, strings.Repeat("蛇", MaxNameLength); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var refused = []struct{ text, want string }{
	{" \n", "f:1: the file is empty"},
	{sampleWith("Café", "\xb0g\xaec"), "f:1: this line is not UTF-8: save the file as UTF-8"},
	{sampleWith("= me", "= \xa3ukasz"), "f:2: this line is not UTF-8"},
	{inUTF16(binary.LittleEndian, sample), "f:1: this line is not UTF-8"},
	{"BM" + strings.Repeat("\x00", 50), "f:1: not a level: the file is not text"},
	{sampleWith("@", " "), `f:9: no "@"`},
	{sampleWith("# #  #", "#@#  #"), `f:11: several "@", the first on line 10`},
	{sampleWith("#  @ #", "@    #"), `f:11: "@" is in the outer ring`},
	{sampleWith("# #  #", "# #    #"), "f:10: rows of unequal width: this one is 8 wide, and line 9 is 6; the floor leaks at line 9, column 7"},
	{sampleWith("# #  #", "# ##", "\n", "\r\n"), "f:10: rows of unequal width: this one is 4 wide, and line 9 is 6; the floor leaks at line 10, column 5"},
	{"####\n# @  #\n######", "f:1: rows of unequal width"},
	{"+--------+\n|        |\n|  @  #  |\n+--+     |\n   +-----+", `f:1: "-" is no wall`},
	{"#####\n  @ #\n#    \n#####", "f:2: a blank in the outer ring"},
	{strings.Replace(emptyBoard(199, 3), "#@"+strings.Repeat(" ", 198)+"#", " @", 1), "f:1: the board is over 200x200"},
	{`{"walls": [` + strings.Repeat("[1, 2], ", 99) + "]}", "f:1: not a level: the file is JSON"},
	{"\x89PNG\r\n\x1a\n" + strings.Repeat("\x00\x01@", 300), "f:1: not a level: the file is a PNG image"},
	{"snake replay 1\nlevel\n" + sample + sample, "f:1: not a level: the file is a replay"},
	{strings.Repeat("Some words.\n", 300) + "end\n", "f:1: not a level: the file is in another format"},
	{strings.Replace(nibblesSample, "┃▶", "┃▶▶", 1), "f:2: rows of unequal width"},
	{strings.Replace(nibblesSample, "┃▶.", "┃▶▶", 1), "f:7: a seventh start"},
	{sampleWith("start\n######", "start\n### ##"), "f:9: a blank in the outer ring"},
	{sampleWith("start\n######", "start\n  ####"), "f:9: a blank in the outer ring"},
	{sampleWith("#  @ #", "   @ #"), "f:11: a blank in the outer ring"},
	{sampleWith("#  @ #", "#  @  "), "f:11: a blank in the outer ring"},
	{sampleWith("#  @ #", "#\t@ #"), "f:11: a tab inside the picture"},
	{sampleWith("end\n", ""), `f:8: "start" without "end"`},
	{sampleWith("start\n", ""), `f:12: "end" without "start"`},
	{sampleWith("start\n", "", "end\n", ""), `f:1: a file with a header needs the lines "start" and "end"`},
	{sampleWith(samplePicture, ""), "f:9: no picture"},
	{sample + sample, `f:21: a second "start"`},
	{sampleWith("12", "many"), `f:3: bad goal "many"`},
	{sampleWith("12", "0"), `f:3: bad goal "0"`},
	{sampleWith("goal = ", "goal: "), `f:3: no "=" after goal`},
	{sampleWith("7", "11"), `f:4: bad speed "11": use a whole number from 1 to 10`},
	{sampleWith("wrap", "open"), `f:5: unknown edges "open": use solid or wrap`},
	{sampleWith("up", "north"), `f:6: unknown direction "north"`},
	{emptyBoard(201, 3), "f:1: the board is over 200x200"},
	{emptyBoard(3, 201), "f:203: the board is over 200x200"},
}

func TestParseNamesLineAndCause(t *testing.T) {
	for _, test := range refused {
		if _, err := Parse("f", []byte(test.text)); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
	_, err := Parse("a\nb", make([]byte, MaxFileSize+1))
	if want := `"a\nb":1: the file is over 1 MiB`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestFormat(t *testing.T) {
	want := sampleWith("\n\n", "\n", "# #  #", "#.#..#", "#  @ #", "#..@.#")
	if got := string(CanonicalText(sampleLevel)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFormatKeepsANameOnItsLine(t *testing.T) {
	l := sampleLevel
	l.Name = "a\nend"
	if got := mustParse(t, string(CanonicalText(l))).Name; got != "a end" {
		t.Errorf("got %q", got)
	}
}

func TestTheManualsExampleLoads(t *testing.T) {
	page, err := os.ReadFile("../../docs/levels.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```ini")
	example, _, _ = strings.Cut(example, "```")
	if l := mustParse(t, example); l.Name != "Side Door" || l.Edges != game.Wrap {
		t.Errorf("got %+v", l)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range sameAsSample {
		f.Add([]byte(text))
	}
	for _, test := range refused {
		f.Add([]byte(test.text))
	}
	for _, text := range []string{format2Sample(f), nibblesSample, outlineSample} {
		f.Add([]byte(text))
	}
	errorForm := regexp.MustCompile(`^f:[1-9]\d*: \PC+$`)
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Parse("f", data)
		if err != nil {
			if !errorForm.MatchString(err.Error()) {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		if strings.ContainsFunc(l.Name+l.Author, unicode.IsControl) {
			t.Errorf("name %q, author %q", l.Name, l.Author)
		}
		for _, warning := range Warnings("f", data) {
			if !errorForm.MatchString(warning.Error()) {
				t.Errorf("the warning is %q", warning)
			}
		}
		newGame(t, l).Step()
		if again := mustParse(t, string(CanonicalText(l))); !reflect.DeepEqual(again, l) {
			t.Errorf("%+v came back as %+v", l, again)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for name, text := range map[string]string{
		"largest board":   emptyBoard(game.MaxSide, game.MaxSide),
		"largest outline": strings.Replace(emptyBoard(game.MaxSide, game.MaxSide), "#", " ", 1),
		"most lines":      strings.Repeat(";\n", (MaxFileSize-len(sample))/2) + sample,
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			data := []byte(text)
			for b.Loop() {
				if _, err := Parse("f", data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
