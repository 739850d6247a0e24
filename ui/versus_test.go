package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/muesli/termenv"

	"snake/game"
	"snake/ui/internal/prefs"
	"snake/ui/internal/screen/play"
)

const toVersus = toNewGame + " " + toMode + " left"

// match starts a match, and waits for its count-in.
func (r *rig) match(players string) *rig {
	r.flags["players"] = players
	return r.play(game.Versus, 1).wait(play.MatchCountIn)
}

// until lets time pass until the game is as wanted.
func (r *rig) until(done func(*game.Game) bool) *rig {
	r.Helper()
	const step, patience = 30 * time.Millisecond, 20 * time.Minute
	for waited := time.Duration(0); !done(r.game()); waited += step {
		if r.wait(step); waited > patience {
			r.Fatalf("it never happens:\n%s", r.text())
		}
	}
	return r
}

func isOver(g *game.Game) bool { return g.Status() != game.Playing }

func firstIsOut(g *game.Game) bool { return !g.Snakes()[0].Alive() }

func (r *rig) results() *rig { return r.until(isOver).wait(3 * time.Second) }

func headings(g *game.Game) (all []game.Direction) {
	for _, snake := range g.Snakes() {
		all = append(all, snake.Heading())
	}
	return all
}

func TestAFamilySetsUpAMatchThatIsRemembered(t *testing.T) {
	r := newRig(t).open(Welcome()).press(toVersus+" down right right").sees("Player 1", "wasd", "Computer 4")
	r.press("down down down left left").sees("Player 3", "ijkl")
	r.press("enter").sees("Snake 3").press("down left down enter A n n enter")
	r.press("down enter t w").sees("w is taken").press("p").sees("p is taken").press("f g h").sees("tfgh")
	r.press("esc down right down left").sees("Ann", "hard")

	r.open(Welcome()).press(toNewGame+" p").sees("Ann (tfgh)", "Player 1 (wasd)", "Computer")
	lineup := r.app.settings.Lineup
	equal(t, "players", lineup.String(), "human,human,human,hard")
	equal(t, "skins", fmt.Sprint(lineup.Seats[1].Skin, lineup.Seats[2].Skin), "2 1")
	equal(t, "rounds", r.game().Config().Rounds, 2)
}

func TestNoMoreThanFourHumansAreSeated(t *testing.T) {
	r := newRig(t, "players", "human,human,human,human,easy").open(Welcome())
	r.press(toVersus + " down down down down down down left")
	equal(t, "players", r.app.settings.Lineup.String(), "human,human,human,human,hard")
}

func TestASmallBoardIsRefusedWithTheSizeItNeeds(t *testing.T) {
	r := newRig(t, "players", "human,easy,easy,easy,easy,easy", "board", "10x8").open(Welcome())
	r.press(toVersus+" p").sees("too small for 6 snakes", "16x9")
}

func TestFourHumansHaveTheirOwnKeysAndQueues(t *testing.T) {
	r := newRig(t).match("human,hard,human,human,human").press("s up i 8 a").moves(1)
	all := headings(r.game())
	equal(t, "the first after one move", all[0], game.Down)
	equal(t, "the others", [3]game.Direction(all[2:]), [3]game.Direction{game.Up, game.Up, game.Up})
	equal(t, "after two", headings(r.moves(1).game())[0], game.Left)
	before := headings(r.game())[2]
	equal(t, "after a key that is nobody's", headings(r.press("h").moves(1).game())[2], before)
}

func TestARoundCountsInWhateverIsPressed(t *testing.T) {
	r := newRig(t).play(game.Versus, 1).sees("Get ready 3", "Player 1 (wasd)", "Player 2 (↑←↓→)")
	r.press("w s w s").wait(play.MatchCountIn - time.Millisecond).sees("Get ready 1")
	equal(t, "moves", r.game().Moves(), 0)
	equal(t, "only the last key counts", headings(r.wait(time.Millisecond).moves(3).game())[0], game.Down)
	r.lacks("Player 1 (wasd)")
}

func TestARoundSaysHowItWent(t *testing.T) {
	for _, effects := range []string{prefs.On, prefs.Off} {
		r := newRig(t, "effects", effects).match("human,human").press("w").until((*game.Game).BetweenRounds)
		r.sees("Player 2 takes the round", "Player 1 hit a wall").press("w up").sees("takes the round")
		r.press("enter").sees("Round 2", "Get ready 3", "★··")
	}
}

func TestARoundWithoutAHumanRunsFastAndCanBeSkipped(t *testing.T) {
	r := newRig(t).match("human,normal,normal").until(firstIsOut).sees("Player 1 hit", "out", "Fast forward")
	before := r.game().Moves()
	r.press("up").wait(300 * time.Millisecond) // Steering that comes late skips nothing.
	equal(t, "moves in 300 ms", r.game().Moves()-before, 10)
	r.press("enter").wait(400 * time.Millisecond)
	equal(t, "the round is over", r.game().BetweenRounds(), true)
}

func TestAMatchEndsOnResultsAndIsCounted(t *testing.T) {
	r := newRig(t, "rounds", "1").match("hard,human,easy").results().sees("Computer 1 wins!", "1★", "Player 2", "Rematch")
	r.press("r").sees("Computer 3", "Replay").press("esc y").sees("Get ready 3", "Player 2")
	equal(t, "snakes of the rematch", len(r.game().Snakes()), 3)

	stats, err := r.stored().Stats()
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "statistics", fmt.Sprint(stats.Matches, stats.Lost, stats.Endings), "map[hard:{0 1}] 1 map[]")
}

func TestAMatchContinuesWithItsSeats(t *testing.T) {
	r := newRig(t).match("easy,human,hard,human").press("w").moves(2)
	want := r.press("p").text()
	delete(r.flags, "players")
	equal(t, "the screen", r.open(Welcome()).press(toContinue+" p").text(), want)
}

func TestAMatchWithoutHumansIsWatched(t *testing.T) {
	r := newRig(t, "players", "easy,hard,normal").play(game.Versus, 1).sees("Autopilot", "Computer 3", "easy")
	equal(t, "it moves", r.wait(time.Second).game().Moves() > 0, true)
}

func TestSixSnakesLookDifferentWithoutColour(t *testing.T) {
	r := newRig(t)
	r.terminal.profile = termenv.Ascii
	r.match("human,easy,easy,easy,easy,easy")
	swatches := map[string]bool{}
	for line := range strings.Lines(r.text()) {
		if before, _, found := strings.Cut(strings.Replace(line, "Player", "Computer", 1), " Computer"); found {
			runes := []rune(before)
			swatches[string(runes[len(runes)-6:])] = true
		}
	}
	equal(t, "swatches", len(swatches), game.MaxSnakes)
}
