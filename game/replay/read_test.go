package replay

import (
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"snake/game"
	"snake/game/internal/paste"
	"snake/game/level"
)

var printableLine = regexp.MustCompile(`^\PC+$`)

// sampleFile is a short game that has every part of the format.
func sampleFile(tb testing.TB) string {
	config := game.DefaultConfig()
	config.Levels = []game.Level{{
		Name: "Café au lait…", Size: game.Size{Width: 9, Height: 3}, Direction: game.Right,
		Head: game.Point{X: 4, Y: 1}, Walls: []game.Point{{X: 8, Y: 2}},
	}}
	r := start(tb, config)
	r.Faster()
	for _, turn := range []game.Direction{game.Straight, game.Straight, game.Up, game.Left} {
		r.Step(turn)
	}
	r.Quit()
	return string(r.Encode())
}

// fileWith writes a file with a correct checksum, whatever it holds.
func fileWith(setup, inputs string, moves int) string {
	return fmt.Sprintf("snake replay 1\n%sinputs\n%s\nresult playing score 0 length 5 moves %d\nchecksum %s\nend of replay\n",
		setup, inputs, moves, checksum([]byte(setup), []byte(inputs)))
}

func setupOf(mode game.Mode, side int) string {
	config := game.DefaultConfig()
	config.Mode, config.Size = mode, game.Size{Width: side, Height: side}
	return string(formatSetup(config))
}

func wantRefusal(t *testing.T, in io.Reader, want string) {
	t.Helper()
	if _, err := Read(in); err == nil || !strings.Contains(err.Error(), want) || !printableLine.MatchString(err.Error()) {
		t.Errorf("got %v, want one line with %q", err, want)
	}
}

func TestTheWholeConfigComesBackInShortLines(t *testing.T) {
	want := game.Config{
		Mode: game.Campaign, Edges: game.Wrap, Speed: 9, Food: 3, Start: game.Random,
		Seed: math.MaxUint64, SeedChosen: true, Levels: level.Campaign(),
	}
	want.Levels[0].Author = strings.Repeat("x", 60)
	file := string(start(t, want).Encode())
	if got := read(t, file).Game().Config(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for line := range strings.SplitSeq(file+string(randomZenGame(t, 2000).Encode()), "\n") {
		if len(line) > 72 {
			t.Errorf("%d columns: %s", len(line), line)
		}
	}
}

func TestALongGameComesBack(t *testing.T) {
	want := string(randomZenGame(t, 2*chunkSize).Encode())
	if got := string(read(t, want).Encode()); got != want {
		t.Error("the file has changed")
	}
}

func TestReadRestoresAutocorrectedInputs(t *testing.T) {
	file := fileWith(setupOf(game.Versus, 20), "w....s", 3)
	if got := read(t, strings.Replace(file, "...", "…", 1)).Game().Moves(); got != 3 {
		t.Errorf("%d moves, want 3", got)
	}
}

func TestEveryCutIsNamed(t *testing.T) {
	file := sampleFile(t)
	for size := len("snake replay 1"); size < len(file)-1; size++ {
		wantRefusal(t, strings.NewReader(file[:size]), "cut short")
	}
}

func TestNoFlippedBitChangesTheGame(t *testing.T) {
	file := sampleFile(t)
	body, result := strings.Index(file, "mode"), strings.Index(file, "\nresult")
	for i := range len(file) * 8 {
		flipped := []byte(file)
		flipped[i/8] ^= 1 << (i % 8)
		r, err := Read(strings.NewReader(string(flipped)))
		if err == nil && string(r.Encode()) != file {
			t.Errorf("accepted\n%s", flipped)
		}
		if err != nil && body <= i/8 && i/8 < result && paste.IsUTF8(string(flipped)) && !errors.Is(err, errDamaged) {
			t.Errorf("got %v for\n%s", err, flipped)
		}
	}
}

func TestReadNamesTheCause(t *testing.T) {
	file, classic := sampleFile(t), setupOf(game.Classic, 10)
	edited := func(from, to string) string { return strings.Replace(file, from, to, 1) }
	for _, test := range []struct{ file, want string }{
		{"", "not a replay"},
		{"Dear diary\n", "not a replay"},
		{"```snake replay 4\nmode classic", "newer version, 4"},
		{file + "[12:01] Bob: " + file, "more than one replay"},
		{file + file, "more than one replay"},
		{"snake replay 4\nanything", "newer version, 4"},
		{edited("score ", "score 99"), `result differs: the replay states "quit score 99`},
		{edited("result quit", "result won"), `but plays out to "quit`},
		{edited("moves 4", "moves 5"), `moves 5" but plays out to`},
		{edited("result quit", "result \x1b"), "its result cannot be read"},
		{fileWith(classic, "9.", 9), `goes on after its game has ended with "wall`},
		{fileWith(classic, ".x", 1), `unknown input "x"`},
		{fileWith(classic, "0.", 0), `unknown input "0"`},
		{fileWith(classic, ".2", 1), "without its letter"},
		{fileWith(setupOf(game.Versus, 10), "w", 1), "without its letter"},
		{fileWith(setupOf(game.Versus, 10), "w+", 1), `unknown input "+"`},
		{fileWith(setupOf(game.Classic, 201), "", 0), "board 201x201 is out of range"},
		{fileWith(strings.Replace(classic, "classic", "chess", 1), "", 0), `unknown mode "chess"`},
		{fileWith(classic+"lives 9\n", "", 0), "not written as the game writes them"},
		{fileWith("", "", 0), "not written as the game writes them"},
		{fileWith(classic+"level\nstart\n", "", 0), `level 1:1: "start" without "end"`},
	} {
		wantRefusal(t, strings.NewReader(test.file), test.want)
	}
	wantRefusal(t, iotest.ErrReader(io.ErrClosedPipe), io.ErrClosedPipe.Error())
}

// checkRead demands a one-line refusal, or a recording that reads back from its own file.
func checkRead(t *testing.T, file string) {
	r, err := Read(strings.NewReader(file))
	if err != nil {
		if !printableLine.MatchString(err.Error()) {
			t.Fatalf("the error is %q", err)
		}
		return
	}
	p := read(t, string(r.Encode())).Player()
	p.Seek(p.Len())
	p.Game().NextRound()
	r.Game().NextRound()
	if got, want := describe(p.Game()), describe(r.Game()); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sampleFile(f))
	f.Add(string(randomZenGame(f, 200).Encode()))
	for _, change := range pastings {
		f.Add(change(sampleFile(f)))
	}
	f.Fuzz(checkRead)
}

// FuzzReadPastTheChecksum reaches the code that a mutated file never would.
func FuzzReadPastTheChecksum(f *testing.F) {
	for _, mode := range game.Modes() {
		config := configFor(mode, 1)
		config.Levels = config.Levels[:min(2, len(config.Levels))]
		f.Add(string(formatSetup(config)), "+2..ws-", 3)
	}
	f.Fuzz(func(t *testing.T, setup, inputs string, moves int) { checkRead(t, fileWith(setup, inputs, moves)) })
}
