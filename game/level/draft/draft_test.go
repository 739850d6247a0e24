package draft

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/game"
	"snake/game/level"
)

func pictureOf(l game.Level) string {
	var rows []string
	for row := range slices.Chunk(l.Picture(), l.Size.Width) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

// levelOf reads a picture without its border, whose rows have spaces between them.
func levelOf(t *testing.T, picture string) game.Level {
	t.Helper()
	rows := strings.Fields(picture)
	border := strings.Repeat("#", len(rows[0])+2)
	l, err := level.Parse("test", []byte("format = 2\nstart\n"+border+"\n#"+strings.Join(rows, "#\n#")+"#\n"+border+"\nend\n"))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func path(xy ...int) (points []game.Point) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, game.Point{X: pair[0], Y: pair[1]})
	}
	return points
}

func TestTools(t *testing.T) {
	const empty = "@.... ..... ..... ....."
	for name, c := range map[string]struct {
		before  string
		stroke  Stroke
		after   string
		refusal Refusal
	}{
		"a pen leaves no gaps":       {empty, Stroke{Path: path(1, 0, 4, 0, 4, 2)}, "@#### ....# ....# .....", Accepted},
		"a pen stays on the board":   {empty, Stroke{Path: path(-9, 9, 1, 9)}, "@.... ..... ..... ##...", Accepted},
		"a pen spares what is there": {"@2A.A", Stroke{Path: path(0, 0, 4, 0)}, "@2A#A", Accepted},
		"a line ignores detours":     {empty, Stroke{Tool: Line, Path: path(1, 0, 0, 3, 4, 3)}, "@#... ..#.. ...#. ....#", Accepted},
		"a box is hollow":            {empty, Stroke{Tool: Box, Path: path(4, 3, 1, 1)}, "@.... .#### .#..# .####", Accepted},
		"a box erases its inside":    {"@### #### ####", Stroke{Tool: Box, Erase: true, Path: path(1, 0, 3, 2)}, "@... #... #...", Accepted},
		"fill stops at corners":      {"@.#. .#.. #...", Stroke{Tool: Fill, Path: path(3, 2)}, "@.## .### ####", Accepted},
		"fill erases one wall":       {"@.#.# .#..# #...#", Stroke{Tool: Fill, Erase: true, Path: path(1, 1)}, "@...# ....# ....#", Accepted},
		"fill is mirrored by room":   {".#@#. .#.##", Stroke{Tool: Fill, Mirror: LeftRight, Path: path(0, 0)}, "##@## ##.##", Accepted},
		"a mirror has two axes":      {empty, Stroke{Mirror: FourWays, Path: path(1, 0)}, "@#.#. ..... ..... .#.#.", Accepted},
		"a warp is erased whole":     {"@A#.A Bb...", Stroke{Tool: Eraser, Path: path(1, 1, 1, 0, 2, 0)}, "@.... .....", Accepted},
		"starts close ranks":         {"@234", Stroke{Tool: Eraser, Path: path(1, 0)}, "@.23", Accepted},
		"the first start stays":      {"@.", Stroke{Tool: Eraser, Path: path(0, 0)}, "@.", FirstStartStays},
		"a start replaces a wall":    {"@#", Stroke{Tool: Start, Path: path(1, 0)}, ".@", Accepted},
		"a start avoids a warp":      {"@A", Stroke{Tool: Start, Path: path(1, 0)}, "@A", CellTaken},
		"a rival is added":           {"@2.", Stroke{Tool: Rival, Path: path(2, 0)}, "@23", Accepted},
		"six starts are the most":    {"@23456.", Stroke{Tool: Rival, Path: path(6, 0)}, "@23456.", TooManyStarts},
		"a warp takes a free letter": {"@AC#.", Stroke{Tool: TwoWayWarp, Path: path(4, 0, 3, 0)}, "@ACBB", Accepted},
		"a one-way warp has an exit": {"@..", Stroke{Tool: OneWayWarp, Path: path(2, 0, 1, 0)}, "@aA", Accepted},
		"a warp needs two cells":     {"@..", Stroke{Tool: OneWayWarp, Path: path(2, 0)}, "@..", NoSecondCell},
		"a warp avoids a start":      {"@..", Stroke{Tool: TwoWayWarp, Path: path(2, 0, 0, 0)}, "@..", CellTaken},
		"a random warp is one cell":  {"@..", Stroke{Tool: RandomWarp, Mirror: FourWays, Path: path(1, 0, 2, 0)}, "@.A", Accepted},
		"the letters run out": {
			"@ABCDEFGHIJKLMNOPQRSTUVWXYZ.", Stroke{Tool: RandomWarp, Path: path(27, 0)}, "@ABCDEFGHIJKLMNOPQRSTUVWXYZ.", TooManyWarps,
		},
	} {
		d := New(levelOf(t, c.before))
		if refusal := d.Draw(c.stroke); pictureOf(d.Level()) != c.after || refusal != c.refusal {
			t.Errorf("%s: got %q and refusal %d, want %q and %d", name, pictureOf(d.Level()), refusal, c.after, c.refusal)
		}
	}
}

func TestAStartIsTurnedByAClickAndAimedByADrag(t *testing.T) {
	d := New(levelOf(t, "... .@. ..."))
	for _, want := range []game.Direction{game.Down, game.Left, game.Up, game.Right} {
		if d.Draw(Stroke{Tool: Start, Path: path(1, 1)}); d.Level().Direction != want {
			t.Errorf("a click turned it %v, want %v", d.Level().Direction, want)
		}
	}
	d.Draw(Stroke{Tool: Start, Path: path(0, 2, 1, 0)})
	if l := d.Level(); l.Direction != game.Up || pictureOf(l) != "... ... @.." {
		t.Errorf("a drag gave %q, facing %v", pictureOf(l), l.Direction)
	}
}

func TestResizing(t *testing.T) {
	const whole = "A#.B .#.2 A#.@"
	d := New(levelOf(t, whole))
	resize := func(width, height int, want string) {
		t.Helper()
		settings := d.Settings()
		settings.Size = game.Size{Width: width, Height: height}
		if d.Set(settings); pictureOf(d.Level()) != want {
			t.Errorf("at %v the picture is %q, want %q", settings.Size, pictureOf(d.Level()), want)
		}
	}
	resize(2, 3, "A# .# A@")
	resize(0, 0, "@")
	resize(5, 4, "A#.B. .#.2. A#.@. .....")
	if d.Undo(); pictureOf(d.Level()) != whole || d.CanUndo() {
		t.Errorf("one undo gave %q", pictureOf(d.Level()))
	}
}

func TestTheOldestChangesDropOut(t *testing.T) {
	d, undone := New(levelOf(t, "@.")), 0
	for range maxUndo + 9 {
		d.Draw(Stroke{Tool: Start, Path: path(0, 0)})
	}
	for ; d.CanUndo(); d.Undo() {
		undone++
	}
	if undone != maxUndo {
		t.Errorf("%d changes could be undone", undone)
	}
}

func TestProblems(t *testing.T) {
	for picture, want := range map[string]Problems{
		"@... ....":                       {},
		"@.#. ..##":                       {Sealed: path(3, 0)},
		"@#. ...":                         {Starts: path(0, 0)},
		"..@ ...":                         {Starts: path(2, 0)},
		"@...... ..A.A#. .......":         {Warps: path(2, 1)},
		"@..#... .A.#.A. ...#... ...#...": {},
	} {
		if got := Check(levelOf(t, picture)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q has %+v, want %+v", picture, got, want)
		}
	}
	wrapping := levelOf(t, ".#@ .#.")
	if wrapping.Edges = game.Wrap; !reflect.DeepEqual(Check(wrapping), Problems{}) {
		t.Errorf("with wrapping edges it has %+v", Check(wrapping))
	}
}

func randomStroke(r *rand.Rand, size game.Size) Stroke {
	s := Stroke{Tool: Tool(r.IntN(int(RandomWarp) + 1)), Erase: r.IntN(5) == 0, Mirror: Mirror(r.IntN(4))}
	for range 1 + r.IntN(3) {
		s.Path = append(s.Path, game.Point{X: r.IntN(size.Width+2) - 1, Y: r.IntN(size.Height+2) - 1})
	}
	return s
}

func TestAnyEditingLeavesALevelThatCanBeSavedPlayedAndUndone(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		d := New(levelOf(t, "@....... .++..... .+A..++. .....+A. ........"))
		history := []game.Level{d.Level()}
		for range 60 {
			switch settings := d.Settings(); r.IntN(20) {
			case 0:
				d.Clear()
			case 1, 2:
				settings.Size, settings.Goal = game.Size{Width: r.IntN(14), Height: r.IntN(14)}, r.IntN(9)-2
				d.Set(settings)
				d.lastWasSet = false
			default:
				stroke := randomStroke(r, settings.Size)
				preview, _ := d.Preview(stroke)
				if d.Draw(stroke); !reflect.DeepEqual(preview, d.Level()) {
					t.Fatalf("seed %d: %+v showed %q and drew %q", seed, stroke, pictureOf(preview), pictureOf(d.Level()))
				}
			}
			l, config := d.Level(), game.DefaultConfig()
			config.Levels = []game.Level{l}
			if _, err := game.New(config); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if read, err := level.Parse("draft", level.CanonicalText(l)); err != nil || !reflect.DeepEqual(New(read).Level(), l) {
				t.Fatalf("seed %d: %+v was read back as %+v: %v", seed, l, read, err)
			}
			if Check(l); !reflect.DeepEqual(l, history[len(history)-1]) {
				history = append(history, l)
			}
		}
		for i, want := range slices.Backward(history) {
			if !reflect.DeepEqual(d.Level(), want) || d.CanUndo() != (i > 0) {
				t.Fatalf("seed %d: undo led to %q, want %q", seed, pictureOf(d.Level()), pictureOf(want))
			}
			d.Undo()
		}
		for _, want := range history[1:] {
			if d.Redo(); !reflect.DeepEqual(d.Level(), want) {
				t.Fatalf("seed %d: redo led to %q, want %q", seed, pictureOf(d.Level()), pictureOf(want))
			}
		}
	}
}

func TestMirroredDrawingStaysSymmetric(t *testing.T) {
	for seed := range uint64(100) {
		r, size := rand.New(rand.NewPCG(seed, 1)), game.Size{Width: 11, Height: 7} // The start is its own image.
		d, mirror := New(Empty(size)), Mirror(1+r.IntN(3))
		for range 8 {
			stroke := randomStroke(r, size)
			stroke.Tool, stroke.Mirror = stroke.Tool%(Fill+1), mirror
			d.Draw(stroke)
		}
		walls := d.Level().Walls
		for _, p := range mirror.Images(size, walls...) {
			if !slices.Contains(walls, p) {
				t.Fatalf("seed %d: %q lacks the image %v", seed, pictureOf(d.Level()), p)
			}
		}
	}
}

func TestANewChangeDropsWhatCouldBeRedone(t *testing.T) {
	d := New(Empty(game.Size{Width: 5, Height: 4}))
	d.Draw(Stroke{Path: path(0, 0)})
	d.Undo()
	d.Draw(Stroke{Path: path(1, 0)})
	if d.CanRedo() {
		t.Error("a change from before the last one can be redone")
	}
}

func TestSettingsInTheHistory(t *testing.T) {
	d := New(Empty(game.Size{Width: 5, Height: 4}))
	setGoal := func(goal int) {
		settings := d.Settings()
		settings.Goal = goal
		d.Set(settings)
	}
	setGoal(1)
	setGoal(0)
	if d.CanUndo() || d.CanRedo() {
		t.Error("a run of settings that ends where it began is in the history")
	}
	d.Draw(Stroke{Path: path(0, 0)})
	setGoal(1)
	d.Undo()
	setGoal(2)
	if len(d.Level().Walls) != 1 {
		t.Error("a setting after Undo takes the drawing back")
	}
	d.Clear()
	if d.Settings().Goal != 2 {
		t.Error("Clear takes the settings")
	}
}

func TestThereIsAWarpForEachLetter(t *testing.T) {
	d := New(Empty(game.Size{Width: 30, Height: 4}))
	for x := range 27 {
		if got := d.Draw(Stroke{Tool: RandomWarp, Path: path(x, 0)}); (got == TooManyWarps) != (x == 26) {
			t.Errorf("warp %d gets refusal %d", x+1, got)
		}
	}
}
