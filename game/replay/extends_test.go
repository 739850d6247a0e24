package replay

import (
	"testing"

	"snake/game"
)

func TestExtends(t *testing.T) {
	encode := func(mode game.Mode, inputs string) []byte {
		config := game.DefaultConfig()
		config.Mode = mode
		r, err := Start(config)
		if err != nil {
			t.Fatal(err)
		}
		for _, letter := range []byte(inputs) {
			if letter == '+' {
				r.Faster()
			} else {
				r.Step(turnOf[letter])
			}
		}
		return r.Encode()
	}
	for _, mode := range []game.Mode{game.Classic, game.Versus} {
		for start, want := range map[string]bool{
			"": true, "w": true, "w.": true, "w..": true, "w...": true, "w...d": true,
			".": false, "w..d": false, "w....": false, "w...a": false, "w...d.": false, "w.+": false,
		} {
			if got, err := Extends(encode(mode, "w...d"), encode(mode, start)); got != want || err != nil {
				t.Errorf("%s from %q: got %t, %v", mode, start, got, err)
			}
		}
	}
	if got, err := Extends(encode(game.Zen, "w"), encode(game.Classic, "w")); got || err != nil {
		t.Errorf("another game: got %t, %v", got, err)
	}
	if _, err := Extends(encode(game.Zen, "w"), []byte("milk")); err == nil {
		t.Error("no error for a file that is no replay")
	}
}
