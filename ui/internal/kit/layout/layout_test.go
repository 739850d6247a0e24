package layout

import "testing"

func TestCover(t *testing.T) {
	for _, c := range []struct {
		under string
		x     int
		want  string
	}{
		{"", 2, "  []"},
		{"a", 2, "a []"},
		{"abcdef", 2, "ab[]ef"},
		{"一二三", 2, "一[]三"},
		{"一二三", 1, " [] 三"},
		{"\x1b[31mabcd\x1b[m", 1, "\x1b[31ma\x1b[m[]\x1b[31md\x1b[m"},
	} {
		if got := Cover(c.under, c.x, "[]", 2); got != c.want {
			t.Errorf("over %q at %d: got %q, want %q", c.under, c.x, got, c.want)
		}
	}
}

func TestCanvasClipsAndFindsZones(t *testing.T) {
	canvas := NewCanvas(8, 2)
	canvas.Put(1, -1, Measure("hidden\n蛇"+Zone(7, "abc")))
	canvas.PutLine(1, "much too long")
	if got, want := canvas.String(), " 蛇abc\nmuch too"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for x, want := range map[int]Hit{2: {}, 3: {7, 0, 3}, 5: {7, 2, 3}, 6: {}} {
		if got, _ := canvas.HitAt(x, 0); got != want {
			t.Errorf("column %d: got %+v, want %+v", x, got, want)
		}
	}
}
