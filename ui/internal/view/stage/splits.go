package stage

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"snake/game"
	"snake/game/replay"
	"snake/ui/internal/kit/text"
)

// splitFoods are the numbers of foods at which a game is timed.
var splitFoods = [...]int{25, 50, 100}

// splitNotice is how many foods ahead the panel names the time to beat.
const splitNotice = 5

// Splits holds how long a game took to reach 25, 50 and 100 foods, like the split times of a race. A split that the
// game did not reach is zero.
type Splits [len(splitFoods)]split

// split is the game time and the number of moves at which a game reached some number of foods.
type split struct {
	elapsed time.Duration
	moves   int
}

// HasSplits reports whether a game that has eaten this many foods has reached the first split.
func HasSplits(eaten int) bool { return eaten >= splitFoods[0] }

// SplitsOf advances player up to the game's last split, and returns the splits. That may take long, so call it from a
// tea.Cmd.
func SplitsOf(player *replay.Player) (splits Splits) {
	for g := player.Game(); g.Moves() < player.Len() && splits[len(splits)-1] == (split{}); {
		before := g.Eaten()
		player.Step()
		splits.record(g, before)
	}
	return splits
}

// record stores the split that the last move has reached, if it has reached one.
func (s *Splits) record(g *game.Game, eatenBefore int) {
	for i, foods := range splitFoods {
		if eatenBefore < foods && foods <= g.Eaten() {
			s[i] = split{g.Elapsed(), g.Moves()}
		}
	}
}

// splitTimer compares the splits of the game with the best ones. It keeps the panel's line ready, so that a frame
// only has to copy it.
type splitTimer struct {
	own, best Splits
	eaten     int
	fact      Fact
}

// CompareWith gives the stage the splits to beat.
func (s *Stage) CompareWith(best Splits) {
	s.splits.best = best
	s.splits.fact = s.splitFact()
}

// timeSplits updates the splits after a move in which the player has eaten.
func (s *Stage) timeSplits() {
	g := s.Game()
	if !s.Steered || !g.Mode().Ranked() || g.Eaten() == s.splits.eaten {
		return
	}
	s.splits.own.record(g, s.splits.eaten)
	s.splits.eaten = g.Eaten()
	s.splits.fact = s.splitFact()
}

// splitFact returns the time to beat if a split is near, else the last split, else no fact.
func (s *Stage) splitFact() Fact {
	w, t, manual := s.window, &s.splits, s.Game().Mode().Manual()

	// Going from the last split to the first finds the latest one that has been reached, or is about to be.
	for i, foods := range slices.Backward(splitFoods[:]) {
		switch own, best := t.own[i], t.best[i]; {
		case own != split{}:
			fact := Fact{Label: w.Say(text.SplitAt, foods), Value: own.text(manual), rank: rankLate}
			if best != (split{}) {
				lead, tone := own.against(best, manual)
				fact.Value, fact.tone = fact.Value+" "+lead, tone
			}
			return fact
		case best != split{} && foods-splitNotice <= t.eaten && t.eaten < foods:
			return Fact{Label: w.Say(text.SplitGoal, foods), Value: best.text(manual), rank: rankLate}
		}
	}
	return Fact{}
}

// text returns the time of the split. With manual, which is step mode, it returns the moves.
func (s split) text(manual bool) string {
	if manual {
		return strconv.Itoa(s.moves)
	}
	return text.ClockTime(s.elapsed)
}

// against returns the difference from another split, with a minus sign if s is the faster, and the tone to show it
// in.
func (s split) against(other split, manual bool) (string, tone) {
	behind := s.elapsed - other.elapsed
	amount := fmt.Sprintf("%.1f", behind.Abs().Seconds())
	switch {
	case manual:
		// Only the sign of behind is used below, so it can hold a number of moves.
		moves := s.moves - other.moves
		behind, amount = time.Duration(moves), strconv.Itoa(max(moves, -moves))
	case behind.Abs() >= time.Minute:
		amount = text.ClockTime(behind.Abs())
	}
	switch {
	case behind < 0:
		return "-" + amount, good
	case behind > 0:
		return "+" + amount, bad
	}
	return "+" + amount, plain
}
