package level

import (
	"reflect"
	"strings"
	"testing"

	"snake/game"
)

const nibblesSample = `┏━━━━━..━━━━━┓
┃▶..++....▼..┃
┃...+R..t....┃
..............
┃◀..++..++...┃
┃...+R..+T.Q.┃
┃▲...▲.....◀.┃
┗━━━━━..━━━━━┛
`

const outlineSample = `
#######
#  @  #
#     ######
#          #
############
`

func TestNibblesFilesLoad(t *testing.T) {
	l := mustParse(t, nibblesSample)
	warps := []game.Warp{
		{Letter: 'Q', Kind: game.RandomWarp, From: at(11, 5), Wide: true},
		{Letter: 'R', Kind: game.TwoWayWarp, From: at(5, 2), To: at(5, 5), Wide: true},
		{Letter: 'T', Kind: game.OneWayWarp, From: at(9, 5), To: at(8, 2), Wide: true},
	}
	if l.Size != (game.Size{Width: 14, Height: 8}) || l.Edges != game.Wrap || len(l.Walls) != 34 || !reflect.DeepEqual(l.Warps, warps) {
		t.Errorf("got %+v", l)
	}
	if got := headingsOf(l); got != "right, down, left, up, up, left" || l.Head != at(1, 1) {
		t.Errorf("it starts at %v, heading %s", l.Head, got)
	}
	if again := mustParse(t, string(CanonicalText(l))); !reflect.DeepEqual(again, l) {
		t.Errorf("written and read again, it is %+v", again)
	}
}

func TestAnOutlineIsFilledWithWall(t *testing.T) {
	for text, want := range map[string]string{
		outlineSample: "..@..##### .....##### ..........",
		strings.ReplaceAll(outlineSample, "\n", "\n  "): "..@..##### .....##### ..........",
		strings.ReplaceAll(outlineSample, "#", "█"):     "..@..##### .....##### ..........",
		"  ###\n ## ##\n## @ ##\n ## ##\n  ###":         "##.## #.@.# ##.##",
		"### ###\n# # # #\n# ### #\n#  @  #\n#######":   ".###. .###. ..@..",
	} {
		if l := mustParse(t, text); string(l.Picture()) != strings.ReplaceAll(want, " ", "") || Warnings("f", []byte(text)) != nil && text == outlineSample {
			t.Errorf("%s\nis read as\n%s", text, CanonicalText(l))
		}
	}
}

func TestARoomBehindAWarpMustBeEnclosedToo(t *testing.T) {
	_, err := Parse("f", []byte("format = 2\nstart\n#####\n#@A #\n#########\n#  A     #\n########\nend"))
	if err == nil || !strings.Contains(err.Error(), "leaks at line 7, column 9") {
		t.Errorf("got %v", err)
	}
}

func TestGapsThatFaceEachOtherAreEdgesThatWrap(t *testing.T) {
	for text, want := range map[string]string{
		"######\n#    #\n  @   \n######":    "###### #....# ..@... ######",
		"  ## ##\n  #@  #\n  ## ##":         "##.## #@..# ##.##",
		"Hi\n┌─ ─┐\n  @\n│   │\n└─ ─┘\nBye": "##.## ..@.. #...# ##.##",
	} {
		if l := mustParse(t, text); string(l.Picture()) != strings.ReplaceAll(want, " ", "") || l.Edges != game.Wrap {
			t.Errorf("%s\nis read as\n%s", text, CanonicalText(l))
		}
	}
}
