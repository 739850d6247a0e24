package replay

import (
	"math/rand/v2"
	"testing"

	"snake/game"
)

// randomZenGame records a game of zen, which no input ends.
func randomZenGame(tb testing.TB, moves int) *Recording {
	config := game.DefaultConfig()
	config.Mode, config.Edges = game.Zen, game.Wrap
	r, random := start(tb, config), rand.New(rand.NewPCG(1, 2))
	for r.Game().Moves() < moves {
		randomInput(r, random)
	}
	return r
}

func TestPlayerShowsEachPositionOfTheGame(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			r, random := start(t, configFor(mode, 7)), rand.New(rand.NewPCG(7, 0))
			positions := []string{describe(r.Game())}
			for range 200 {
				if randomInput(r, random); r.Game().Moves() == len(positions) {
					positions = append(positions, describe(r.Game()))
				}
			}
			r.Faster()
			r.Quit()
			last := len(positions) - 1
			positions[last] = describe(r.Game())

			p := r.Player()
			if p.Len() != last {
				t.Fatalf("%d moves, want %d", p.Len(), last)
			}
			check := func(move int) {
				t.Helper()
				if got, want := describe(p.Game()), positions[min(max(move, 0), last)]; got != want {
					t.Fatalf("move %d: got %s, want %s", move, got, want)
				}
			}
			for move := range last + 3 {
				check(move)
				p.Step()
			}
			for range 30 {
				move := random.IntN(last+20) - 10
				p.Seek(move)
				check(move)
			}
		})
	}
}

func TestPlayerIsIndependentOfLaterInputs(t *testing.T) {
	r := randomZenGame(t, 500)
	p, want := r.Player(), describe(r.Game())
	done := make(chan struct{})
	go func() {
		defer close(done)
		p.Seek(1000)
	}()
	for random := rand.New(rand.NewPCG(3, 4)); r.Game().Moves() < 1000; {
		randomInput(r, random)
	}
	<-done
	if got := describe(p.Game()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPlayerOfAGameWithoutMovesIsAtItsEnd(t *testing.T) {
	r := start(t, game.DefaultConfig())
	r.Quit()
	if p := r.Player(); p.Len() != 0 || p.Game().Status() != game.Quit {
		t.Errorf("%d moves, status %s", p.Len(), p.Game().Status())
	}
}

func BenchmarkSeekBackIn50000Moves(b *testing.B) {
	p := randomZenGame(b, 50_000).Player()
	for b.Loop() {
		p.Seek(p.Len())
		p.Seek(p.Len() - 1)
	}
}

func BenchmarkEncode50000Moves(b *testing.B) {
	r := randomZenGame(b, 50_000)
	for b.Loop() {
		r.Encode()
	}
}
