package replay

import (
	"bytes"
	"testing"

	"snake/game"
)

func TestARewoundGameIsTheGameAsItStood(t *testing.T) {
	r, err := Start(game.DefaultConfig())
	if err != nil {
		t.Fatal(err)
	}
	files := [][]byte{r.Encode()}
	for r.Game().Status() == game.Playing {
		turn := game.Straight
		if r.Game().Moves() == 3 {
			r.Faster()
			turn = game.Up
		}
		r.Step(turn)
		files = append(files, r.Encode())
	}
	for move, want := range files {
		if got := r.Rewound(move).Encode(); !bytes.Equal(got, want) {
			t.Errorf("move %d:\n%s\nwant:\n%s", move, got, want)
		}
	}
}
