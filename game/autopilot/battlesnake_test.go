package autopilot

import (
	"testing"

	"snake/game"
)

func battlesnakeGame(t testing.TB, rules game.Rules, snakes int, seed uint64) *game.Game {
	config := openBoard(game.Classic, game.BattlesnakeSide, game.BattlesnakeSide, seed)
	config.Rules = rules
	if snakes > 1 {
		config.Mode, config.Players, config.Rounds = game.Versus, snakes, 1
	}
	return start(t, config)
}

func inRound(g *game.Game) bool { return g.Status() == game.Playing && !g.BetweenRounds() }

// The model is a second statement of the rules, so every move of it must agree with the game's.
func TestTheModelAgreesWithTheGame(t *testing.T) {
	for seed := range uint64(60) {
		g := battlesnakeGame(t, game.AllRules()[1+seed%3], 2+int(seed%5), seed)
		l := newLookahead(g, 0)
		var rivals []*Rival
		for seat := range g.Snakes() {
			rivals = append(rivals, NewRival(Strength(seat%2), seat))
		}
		for inRound(g) {
			l.load(g)
			var (
				move  jointMove
				saved savedPosition
				turns []game.Direction
			)
			for seat, rival := range rivals {
				turn := rival.Steer(g)
				if (g.Moves()+seat)%41 == 40 {
					turn = game.Left // This may be a blunder.
				}
				turns = append(turns, turn)
				if g.Snakes()[seat].Alive() {
					move[seat] = l.next(l.snakes[seat].head, turn)
				}
			}
			l.play(&move, &saved)
			g.Step(turns...)
			for seat, s := range g.Snakes() {
				got := l.snakes[seat]
				want := modelSnake{head: l.cell(s.Head()), length: int32(s.FullLen()), health: int32(s.Health())}
				if l.constricts {
					want.length = endlessLength
				}
				if got.alive() != s.Alive() || s.Alive() && got != want {
					t.Fatalf("seed %d, move %d, seat %d: got %+v, want %+v with cause %q", seed, g.Moves(), seat, got, want, s.Cause())
				}
			}
		}
	}
}

// pictured returns the search of the first of two snakes in a picture, which has rows
// of . for floor, * for food, a b c … for the first snake from its head, and A B C … for the second.
func pictured(t *testing.T, health int32, rows ...string) *lookahead {
	config := openBoard(game.Versus, len(rows[0]), len(rows), 1)
	config.Rules = game.BattlesnakeRules
	l := newLookahead(start(t, config), 0)
	l.seats = 2
	for c, p := range l.points {
		letter := rows[p.Y][p.X]
		l.cells[c] = modelCell{enteredAt: -never, food: letter == '*'}
		if letter == '*' {
			l.foodCells = append(l.foodCells, cell(c))
		}
		for seat, head := range []byte("aA") {
			if head <= letter && letter < head+26 {
				l.cells[c] = modelCell{enteredAt: -int32(letter - head), owner: int8(seat)}
				l.snakes[seat].length++
			}
			if letter == head {
				l.snakes[seat].head = cell(c)
			}
		}
	}
	l.snakes[0].health, l.snakes[1].health = health, game.MaxHealth
	return l
}

func TestHardKnowsBattlesnakeRules(t *testing.T) {
	for _, test := range []struct {
		name   string
		health int32
		rows   []string
		want   game.Direction
	}{
		{"it eats before it starves", 2, []string{
			".......",
			".......",
			"edcba..",
			"f......",
			"gh..*..",
			"i......",
			"....CBA",
		}, game.Down},
		{"it leaves a food to a longer head", 90, []string{
			".......",
			"....E..",
			"....D..",
			"....C..",
			"....B..",
			"....A..",
			".cba*..",
		}, game.Up},
		{"it meets a shorter head that has one way out", 90, []string{
			"ABC....",
			".abcd..",
			".......",
			".......",
			".......",
			".......",
			"...*...",
		}, game.Left},
	} {
		if got := pictured(t, test.health, test.rows...).bestMove(); got != test.want {
			t.Errorf("%s: it goes %s, want %s", test.name, got, test.want)
		}
	}
}

func TestHardBeatsNormalByBattlesnakeRules(t *testing.T) {
	for _, rules := range game.AllRules()[1:] {
		for seed := range uint64(2) {
			g := battlesnakeGame(t, rules, 2, seed)
			for hard, normal := NewRival(Hard, 0), NewRival(Normal, 1); inRound(g); {
				g.Step(hard.Steer(g), normal.Steer(g))
			}
			if g.Wins(0) != 1 {
				t.Errorf("%s, seed %d: hard is out by %s", rules, seed, g.Snakes()[0].Cause())
			}
		}
	}
}

func TestThePilotFindsFoodOnALargeBoard(t *testing.T) {
	config := openBoard(game.Classic, 40, 40, 1)
	config.Rules = game.BattlesnakeRules
	g := start(t, config)
	for p := New(); inRound(g) && g.Moves() < 2*game.MaxHealth; {
		turn, _ := p.Steer(g)
		g.Step(turn)
	}
	if !inRound(g) || g.Eaten() < 5 {
		t.Errorf("it is %s after %d foods", g.Status(), g.Eaten())
	}
}

func BenchmarkLookahead(b *testing.B) {
	g := battlesnakeGame(b, game.BattlesnakeRules, 2, 1)
	hard, other := NewRival(Hard, 0), NewRival(Hard, 1)
	for range 50 {
		g.Step(hard.Steer(g), other.Steer(g))
	}
	for b.Loop() {
		hard.Steer(g)
	}
}
