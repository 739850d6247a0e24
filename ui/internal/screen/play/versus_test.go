package play_test

import (
	"testing"
	"time"

	"snake/game"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func firstIsOut(g *game.Game) bool { return !g.Snakes()[0].Alive() }

func headings(g *game.Game) (all []game.Direction) {
	for _, snake := range g.Snakes() {
		all = append(all, snake.Heading())
	}
	return all
}

func TestFourHumansHaveTheirOwnKeysAndQueues(t *testing.T) {
	r := rig.New(t).Match("human,hard,human,human,human").Press("s up i 8 a").Moves(1)
	all := headings(r.Game())
	rig.Equal(t, "the first after one move", all[0], game.Down)
	rig.Equal(t, "the others", [3]game.Direction(all[2:]), [3]game.Direction{game.Up, game.Up, game.Up})
	rig.Equal(t, "after two", headings(r.Moves(1).Game())[0], game.Left)
	before := headings(r.Game())[2]
	rig.Equal(t, "after a key that is nobody's", headings(r.Press("h").Moves(1).Game())[2], before)
}

func TestARoundCountsInWhateverIsPressed(t *testing.T) {
	r := rig.New(t).Play(game.Versus, 1).Sees("Get ready 3", "Player 1 (wasd)", "Player 2 (↑←↓→)")
	r.Press("w s w s").Wait(rig.CountIn - time.Millisecond).Sees("Get ready 1")
	rig.Equal(t, "moves", r.Game().Moves(), 0)
	rig.Equal(t, "only the last key counts", headings(r.Wait(time.Millisecond).Moves(3).Game())[0], game.Down)
	r.Lacks("Player 1 (wasd)")
}

func TestARoundSaysHowItWent(t *testing.T) {
	for _, effects := range []string{prefs.On, prefs.Off} {
		r := rig.New(t, "effects", effects).Match("human,human").Press("w").Until((*game.Game).BetweenRounds)
		r.Sees("Player 2 takes the round", "Player 1 hit a wall").Press("w up").Sees("takes the round")
		r.Press("enter").Sees("Round 2", "Get ready 3", "★··")
	}
}

func TestARoundWithoutAHumanRunsFastAndCanBeSkipped(t *testing.T) {
	r := rig.New(t).Match("human,normal,normal").Until(firstIsOut).Sees("Player 1 hit", "out", "Fast forward")
	before := r.Game().Moves()
	r.Press("up").Wait(300 * time.Millisecond) // Steering that comes late skips nothing.
	rig.Equal(t, "moves in 300 ms", r.Game().Moves()-before, 10)
	r.Press("enter").Wait(400 * time.Millisecond)
	rig.Equal(t, "the round is over", r.Game().BetweenRounds(), true)
}

func TestAMatchContinuesWithItsSeats(t *testing.T) {
	r := rig.New(t).Match("easy,human,hard,human").Press("w").Moves(2)
	want := r.Press("p").Text()
	delete(r.Flags, "players")
	rig.Equal(t, "the screen", r.Open(nav.Welcome{}).Press(rig.ToContinue+" p").Text(), want)
}
