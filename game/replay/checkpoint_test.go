package replay

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"snake/game"
	"snake/game/autopilot"
)

// denseCheckpoints returns an empty list that takes a checkpoint every few moves.
func denseCheckpoints() checkpoints { return checkpoints{spacing: 7, due: 7} }

func TestASeekFromACheckpointGivesTheSamePosition(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			live, random := start(t, configFor(mode, 3)), rand.New(rand.NewPCG(3, 0))
			for range 300 {
				randomInput(live, random)
			}
			live.Faster()
			live.Quit()
			stepper := live.Player()
			positions := []string{describe(stepper.Game())}
			for range stepper.Len() {
				stepper.Step()
				positions = append(positions, describe(stepper.Game()))
			}

			decoded := start(t, configFor(mode, 3))
			decoded.checkpoints, live.checkpoints = denseCheckpoints(), denseCheckpoints()
			if err := decoded.playAll(runReader{snakes: mode.Snakes(), text: live.last.appendTo(live.text)}); err != nil {
				t.Fatal(err)
			}
			for _, p := range []*Player{decoded.Player(), decoded.Player(), live.Player()} {
				for range 100 {
					move := min(random.IntN(len(positions)+5), p.Len())
					if p.Seek(move); describe(p.Game()) != positions[move] {
						t.Fatalf("move %d: got %s, want %s", move, describe(p.Game()), positions[move])
					}
					p.Game().NextRound()
					p.Seek(0)
				}
			}
		})
	}
}

func slicesToSeek(p *Player, move int) int {
	count := 1
	for !p.SeekToward(move) {
		count++
	}
	return count
}

func TestOnlyTheFirstPassTakesManySlices(t *testing.T) {
	const moves = 4*sliceWork + 500
	live := start(t, configFor(game.Zen, 1))
	for range moves {
		live.Step()
	}
	passed := live.Player()
	if got := slicesToSeek(passed, moves); got != 5 {
		t.Errorf("the first pass took %d slices, want 5", got)
	}
	for _, p := range []*Player{passed, read(t, string(live.Encode())).Player()} {
		for _, move := range []int{moves - 1, 2*sliceWork + 9, 3, moves} {
			if got := slicesToSeek(p, move); got != 1 || p.Game().Moves() != move {
				t.Errorf("%d slices led to move %d, want 1 to lead to %d", got, p.Game().Moves(), move)
			}
		}
	}
}

func TestASeekCanStopAndTurnBackAmongSpeedChanges(t *testing.T) {
	r := start(t, game.DefaultConfig())
	r.Step()
	want := describe(r.Game())
	r.Faster()
	for range sliceWork {
		r.Faster()
		r.Slower()
	}
	r.Step()
	p := r.Player()
	if p.SeekToward(2) {
		t.Fatal("one slice did all the work")
	}
	if p.Seek(1); describe(p.Game()) != want {
		t.Errorf("got %s, want %s", describe(p.Game()), want)
	}
}

func TestCheckpointsStayBoundedAndEven(t *testing.T) {
	for side, most := range map[int]int{8: maxCheckpoints, 100: 384} {
		config := game.DefaultConfig()
		config.Size = game.Size{Width: side, Height: side}
		g, c := start(t, config).Game(), denseCheckpoints()
		for work := range int64(7*most + 100) {
			if work >= c.due {
				c.add(g, cursor{work: work})
			}
		}
		if len(c.list) >= most || len(c.list) < most/2 {
			t.Errorf("side %d: %d checkpoints, want %d to %d", side, len(c.list), most/2, most)
		}
		for i, point := range c.list {
			if want := int64(i+1) * c.spacing; point.work != want {
				t.Fatalf("side %d: checkpoint %d is at %d, want %d", side, i, point.work, want)
			}
		}
	}
}

// BenchmarkSlowestSeekInTheLongestGame seeks to the move before a checkpoint, in
// the autopilot's game on the largest board. Playing that game takes half a minute.
func BenchmarkSlowestSeekInTheLongestGame(b *testing.B) {
	config := game.DefaultConfig()
	config.Size, config.Seed = game.Size{Width: game.MaxSide, Height: game.MaxSide}, 1
	live, pilot := start(b, config), autopilot.New()
	for live.Game().Status() == game.Playing {
		turn, _ := pilot.Steer(live.Game())
		live.Step(turn)
	}
	r, err := Read(bytes.NewReader(live.Encode()))
	if err != nil {
		b.Fatal(err)
	}
	p, points := r.Player(), r.checkpoints.list
	for i := 0; b.Loop(); i++ {
		p.Seek(points[i%len(points)].game.Moves() - 1)
	}
}
