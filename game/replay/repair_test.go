package replay

import (
	"bufio"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"snake/game"
	"snake/game/level"
)

func replacing(oldNew ...string) func(string) string { return strings.NewReplacer(oldNew...).Replace }

func inUTF16(order binary.AppendByteOrder, mark string) func(string) string {
	return func(file string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(mark + file)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
}

// wrapped breaks every line after the given number of characters.
func wrapped(file string, width int) string {
	var out strings.Builder
	for line := range strings.SplitSeq(file, "\n") {
		for part := range slices.Chunk([]rune(line), width) {
			out.WriteString(string(part) + "\n")
		}
	}
	return out.String()
}

// pastings holds the changes that a chat, a mail or a phone makes to a file.
var pastings = map[string]func(string) string{
	"CRLF":               replacing("\n", "\r\n"),
	"CR":                 replacing("\n", "\r"),
	"blank lines":        replacing("\n", "\n \n\n"),
	"spaces":             replacing("\n", " \t\n   ", " ", "  "),
	"no-break spaces":    replacing("\n", "\u00a0\n\u00a0", " ", "\u00a0"),
	"wrapped at spaces":  replacing(" ", "\n"),
	"colour codes":       replacing("\n", "\x1b[0m\n\x1b[1;32m"),
	"autocorrected":      replacing("...", "…"),
	"no final newline":   strings.TrimSpace,
	"UTF-16LE":           inUTF16(binary.LittleEndian, "\uFEFF"),
	"UTF-16BE":           inUTF16(binary.BigEndian, "\uFEFF"),
	"byte-order mark":    func(file string) string { return "\uFEFF" + file },
	"quoted":             func(file string) string { return "> " + strings.ReplaceAll(file, "\n", "\n> ") },
	"quoted and wrapped": func(file string) string { return "> > " + strings.ReplaceAll(wrapped(file, 12), "\n", "\n> > ") },
	"fence on the lines": func(file string) string { return "```" + strings.TrimSpace(file) + "```" },
	"after a sender":     func(file string) string { return "[12:01] Bob: S" + file[1:] },
	"after a remark":     func(file string) string { return "<bob> look: " + file },
	"a message a line":   func(file string) string { return strings.ReplaceAll("\n"+file, "\n", "\n[12:01] Bob: ") },
	"zero-width spaces":  func(file string) string { return strings.Join(strings.Split(file, ""), "\u200b") },
	"in a message": func(file string) string {
		return "Beat this, with\nsnake replay game.txt\nor snake replay 2\n```\n" + file + "```\nThat was my snake replay 1\n"
	},
	"capital letters": func(file string) string {
		return regexp.MustCompile(`(?m)^[a-z]`).ReplaceAllStringFunc(file, strings.ToUpper)
	},
}

func TestAnotherEncodingIsNamedWithItsLine(t *testing.T) {
	file := fileWithNames(t, "Café")
	for text, want := range map[string]string{
		"\n\n" + strings.ReplaceAll(file, "é", "\xe9"): "line 12 is not UTF-8: save the file as UTF-8",
		inUTF16(binary.LittleEndian, "")(file):         "line 1 is not UTF-8: save the file as UTF-8",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Read(strings.NewReader("Voil\xe0:\n" + file + "\xc0 toi\n")); err != nil {
		t.Errorf("in a message of another encoding: %v", err)
	}
}

func fileWithNames(t *testing.T, names ...string) string {
	config := configFor(game.Campaign, 1)
	config.Levels = level.Campaign()[:len(names)]
	for i, name := range names {
		config.Levels[i].Name, config.Levels[i].Author = name, name
	}
	r := start(t, config)
	r.Step(game.Up)
	return string(r.Encode())
}

func twistedFile(t *testing.T) string {
	config := configFor(game.Zen, 1)
	config.Levels, config.Twists = level.Campaign()[:1], game.TwistsOf(game.AllTwists()...)
	r := start(t, config)
	r.Step(game.Up)
	return string(r.Encode())
}

func wantSameReplay(t *testing.T, pasted, file string) {
	t.Helper()
	r, err := Read(iotest.HalfReader(strings.NewReader(pasted)))
	if err != nil || string(r.Encode()) != file {
		t.Errorf("the replay has changed: %v\n%.400s", err, pasted)
	}
}

func TestReadSurvivesAChatOrAMail(t *testing.T) {
	files := []string{
		sampleFile(t), string(randomZenGame(t, 300).Encode()), string(start(t, configFor(game.Campaign, 1)).Encode()),
		twistedFile(t), goldenFile(t, "versus-six"),
		fileWithNames(t, "user inputs", "the end of replay", "start level end", "侧门 Wait...", "snake replay 1"),
	}
	for name, change := range pastings {
		t.Run(name, func(t *testing.T) {
			for _, file := range files {
				wantSameReplay(t, change(file), file)
			}
		})
	}
}

func TestReadSurvivesWrappingAtAnyWidth(t *testing.T) {
	for _, file := range []string{fileWithNames(t, "Side Door", "侧门 2"), string(randomZenGame(t, 100).Encode()), twistedFile(t)} {
		for width := 2; width < 30; width++ {
			wantSameReplay(t, wrapped(file, width), file)
		}
	}
}

func TestASpaceThatBeginsALineIsKeptWhereverAReadEnds(t *testing.T) {
	lines := bufio.NewScanner(iotest.OneByteReader(strings.NewReader("name = Side\n \n  Door")))
	lines.Split(splitLine)
	for _, want := range []string{"name = Side", " Door"} {
		if !lines.Scan() || lines.Text() != want {
			t.Errorf("got %q, want %q", lines.Text(), want)
		}
	}
}

func TestReadSurvivesALineBreakAnywhere(t *testing.T) {
	file := sampleFile(t)
	for i := range file {
		wantSameReplay(t, file[:i]+"\n"+file[i:], file)
	}
}

// This file is of format 1. Its level has a name of only invisible
// characters, and an author with a zero-width space.
func TestNamesThatLevelsNoLongerHaveKeepTheirChecksum(t *testing.T) {
	file := goldenFile(t, "invisible-name")
	wantSameReplay(t, file, file)
	wantSameReplay(t, pastings["after a sender"](file), file)
}
