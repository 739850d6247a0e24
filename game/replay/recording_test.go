package replay

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snake/game"
	"snake/game/level"
)

func configFor(mode game.Mode, seed uint64) game.Config {
	config := game.DefaultConfig()
	config.Mode, config.Seed = mode, seed
	switch mode {
	case game.Campaign:
		config.Levels = level.Campaign()
	case game.Daily:
		config.Levels = level.Campaign()[1:2]
	default:
		config.Size, config.Edges, config.Food = game.Size{Width: 10, Height: 8}, game.Wrap, 4
	}
	return config
}

func start(tb testing.TB, config game.Config) *Recording {
	tb.Helper()
	r, err := Start(config)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func read(tb testing.TB, file string) *Recording {
	tb.Helper()
	r, err := Read(strings.NewReader(file))
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// describe returns all that a player sees, as text.
func describe(g *game.Game) string {
	bonus, _ := g.Bonus()
	var bodies [][]game.Segment
	for _, snake := range g.Snakes() {
		bodies = append(bodies, slices.Collect(snake.Segments()))
	}
	return fmt.Sprint(resultOf(g), g.Speed(), g.Elapsed(), g.Lives(), g.BetweenRounds(), g.Level().Name, g.Food(), g.Items(), bonus, bodies)
}

// controls is what a Recording has in common with a bare game.
type controls interface {
	Step(turns ...game.Direction) game.Events
	Faster()
	Slower()
}

// randomInput gives one random input, often one that has no effect.
func randomInput(c controls, random *rand.Rand) {
	turn := func() game.Direction { return game.Direction(max(0, random.IntN(12)-7)) }
	switch random.IntN(10) {
	case 0:
		c.Faster()
	case 1:
		c.Slower()
	case 2:
		c.Step()
	default:
		c.Step(turn(), turn())
	}
}

func TestAGameContinuesExactlyAfterAnyInput(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			for seed := range uint64(2) {
				config := configFor(mode, seed)
				config.Levels = config.Levels[:min(2, len(config.Levels))]
				r, bare := start(t, config), start(t, config).Game()
				mine, theirs := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 0))
				for range 80 {
					randomInput(r, mine)
					randomInput(bare, theirs)
					r = read(t, string(r.Encode()))
					r.Game().NextRound()
					bare.NextRound()
					if got, want := describe(r.Game()), describe(bare); got != want {
						t.Fatalf("seed %d: got %s, want %s", seed, got, want)
					}
				}
			}
		})
	}
}

func TestEveryPairOfTwistsReplays(t *testing.T) {
	modes := []game.Mode{game.Zen, game.Step, game.Versus}
	for i, a := range game.AllTwists() {
		for j, b := range game.AllTwists()[i:] {
			config := configFor(modes[(i+j)%len(modes)], uint64(i))
			config.Twists = game.TwistsOf(a, b)
			r, random := start(t, config), rand.New(rand.NewPCG(uint64(j), 0))
			for range 150 {
				randomInput(r, random)
			}
			again := read(t, string(r.Encode())).Game()
			again.NextRound()
			r.Game().NextRound()
			if got, want := describe(again), describe(r.Game()); got != want {
				t.Errorf("%s: got %s, want %s", config.Twists, got, want)
			}
		}
	}
}

func TestATwistThatIsAModeIsWrittenAsThatMode(t *testing.T) {
	config := configFor(game.Classic, 1)
	config.Twists = game.TwistsOf(game.TwistPortal)
	got, want := start(t, config).Encode(), start(t, configFor(game.Portal, 1)).Encode()
	if !bytes.Equal(got, want) || !bytes.HasPrefix(got, []byte("snake replay 1\n")) {
		t.Errorf("got\n%s", got)
	}
}

func TestNextRoundLeavesTheFileAsItIs(t *testing.T) {
	for _, mode := range []game.Mode{game.Campaign, game.Versus} {
		config := configFor(mode, 1)
		config.Edges = game.Solid
		r := start(t, config)
		for !r.Game().BetweenRounds() {
			r.Step()
		}
		before := r.Encode()
		r.Game().NextRound()
		if after := r.Encode(); !bytes.Equal(before, after) {
			t.Errorf("%s: before\n%s\nafter\n%s", mode, before, after)
		}
	}
}

func TestOnlyInputsWithAnEffectAreRecorded(t *testing.T) {
	for mode, want := range map[game.Mode]string{
		game.Classic: "5+3.w-q",
		game.Arcade:  "5+3.wq",
		game.Step:    "2.wq",
		game.Versus:  "5+3..ws-q",
	} {
		config := game.DefaultConfig()
		config.Mode = mode
		r := start(t, config)
		for range 20 {
			r.Faster()
		}
		r.Step()
		r.Step(game.Right)
		r.Step(game.Left)
		r.Step(game.Up, game.Down)
		r.Slower()
		r.Quit()
		r.Quit()
		r.Step()
		if file := string(r.Encode()); !strings.Contains(file, "\ninputs\n"+want+"\n") {
			t.Errorf("%s: want the inputs %s in\n%s", mode, want, file)
		}
	}
}

func TestStartRefusesABadConfig(t *testing.T) {
	if _, err := Start(game.Config{}); err == nil {
		t.Error("no error")
	}
}

func Example() {
	recording, _ := Start(game.DefaultConfig())
	recording.Step()
	recording.Step()
	recording.Faster()
	recording.Step(game.Up)
	recording.Quit()
	fmt.Printf("%s", recording.Encode())
	// Output:
	// snake replay 1
	// mode classic
	// board 26x20
	// edges solid
	// speed 5
	// food 1
	// start center
	// seed 0 dealt
	// inputs
	// 2.+wq
	// result quit score 0 length 5 moves 3
	// checksum 6d287540
	// end of replay
}
