package level

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"snake/game"
)

func format2Sample(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/format2.level")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func at(x, y int) game.Point { return game.Point{X: x, Y: y} }

func TestFormat2KeepsItsMeaning(t *testing.T) {
	l := mustParse(t, format2Sample(t))
	want := game.Level{
		Name: "Every Mark", Goal: 7, Edges: game.Solid, Size: game.Size{Width: 20, Height: 10},
		Walls: l.Walls, Head: at(5, 1), Direction: game.Right, Twists: game.TwistsOf(game.TwistKeys, game.TwistFog),
		Starts: []game.Placement{{At: at(12, 1), Heading: game.Left}, {At: at(12, 7), Heading: game.Up}},
		Warps: []game.Warp{
			{Letter: 'A', Kind: game.TwoWayWarp, From: at(2, 2), To: at(16, 2)},
			{Letter: 'B', Kind: game.OneWayWarp, From: at(6, 4), To: at(12, 4)},
			{Letter: 'R', Kind: game.RandomWarp, From: at(5, 8)},
			{Letter: 'W', Kind: game.TwoWayWarp, From: at(2, 6), To: at(16, 6), Wide: true},
		},
	}
	if !reflect.DeepEqual(l, want) || len(l.Walls) != 10 || l.ID() != "986ca4ba955c08c3" {
		t.Errorf("got %+v with ID %s\nwant %+v", l, l.ID(), want)
	}
	if again := mustParse(t, string(CanonicalText(l))); !reflect.DeepEqual(again, l) {
		t.Errorf("written and read again, it is %+v", again)
	}
}

func TestEveryTwistFitsInAHeader(t *testing.T) {
	l := mustParse(t, format2Sample(t))
	l.Twists = game.TwistsOf(game.AllTwists()...)
	if got := mustParse(t, string(CanonicalText(l))).Twists; got != l.Twists {
		t.Errorf("the twists came back as %s", got)
	}
}

func TestWithoutFormat2TheMarksAreFloor(t *testing.T) {
	for _, format := range []string{"", "format = 1", "format = nsnake"} {
		text := strings.NewReplacer("format = 2", format, "right, left", "right").Replace(format2Sample(t))
		if l := mustParse(t, text); l.NeedsFormat2() || strings.Contains(string(CanonicalText(l)), formatKey) {
			t.Errorf("with %q, it is read as %+v", format, l)
		}
		if len(Warnings("f", []byte(text))) == 0 {
			t.Errorf("with %q, nothing warns of the marks", format)
		}
	}
}

func TestFormat2NamesLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"format = 2", "format = 3", "f:2: format 3 comes from a newer Snake"},
		{"format = 2", "format = 99999999999999999999", "comes from a newer Snake"},
		{"keys, fog", "keys, frog", `f:7: unknown twist "frog"`},
		{"twists =", "twists", `f:7: no "=" after twists`},
		{"right, left", "up up up up up up up", "f:6: 7 directions"},
		{"..B..", ".....", `f:15: "b" is the exit of a warp, but no "B"`},
		{"..R..", "..A..", "f:19: warp A has a third end"},
		{"..3..", "..2..", `f:18: several "2", the first on line 12`},
		{"..3..", "..4..", `f:18: "4" without "3"`},
		{"#.....R", "R......", `f:19: "R" is in the outer ring`},
	} {
		_, err := Parse("f", []byte(strings.Replace(format2Sample(t), c.old, c.with, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: %v, want %s", c.with, err, c.want)
		}
	}
}
