package level

import (
	"reflect"
	"testing"

	"snake/game"
)

func TestRewriteKeepsWhatTheLevelDoesNotHold(t *testing.T) {
	const picture, drawn = "start\n####\n#@ #\n####\nend\n", "start\n####\n#@##\n####\nend\n"
	l := game.Level{Name: "New", Size: game.Size{Width: 2, Height: 1}, Walls: []game.Point{{X: 1}}, Direction: game.Right, Goal: 3}
	const fresh = "name = New\ngoal = 3\n" + drawn
	for name, c := range map[string]struct{ old, want string }{
		"no file":        {"", fresh},
		"two pictures":   {picture + picture, fresh},
		"a bare picture": {"###\n#@#\n###\n", fresh},
		"comments and unknown keys": {
			"; one\r\nNAME=Old\r\n\r\n# two\r\ndate = 2020\r\nspeed = 4\r\nspeed limit = 9\r\n\r\n" + picture + "\n; three\n",
			"; one\nname = New\n\n# two\ndate = 2020\nspeed limit = 9\ngoal = 3\n\n" + drawn + "\n; three\n",
		},
		"keys after the picture":       {picture + "goal = 1\ngoal = 2\n", "name = New\n" + drawn + "goal = 3\n"},
		"a format that is not needed":  {"format = 2\ntwists = fog\n" + picture, fresh},
		"a comment in an old encoding": {"; caf\xe9\n" + picture, "; caf\xe9\n" + fresh},
	} {
		got := Rewrite([]byte(c.old), l)
		if read, err := ParseLossy(name, got); string(got) != c.want || err != nil || !reflect.DeepEqual(read, l) {
			t.Errorf("%s: got\n%s\nwant\n%s\nread as %+v: %v", name, got, c.want, read, err)
		}
	}
}
