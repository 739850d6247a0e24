package match

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/game"
	"snake/game/replay"
)

func lineupOf(t *testing.T, drivers string) Lineup {
	t.Helper()
	lineup := LineupOf(1)
	if err := lineup.UnmarshalText([]byte(drivers)); err != nil {
		t.Fatal(err)
	}
	return lineup
}

func start(t *testing.T, mode game.Mode, lineup Lineup, twists ...game.Twist) *Match {
	t.Helper()
	config := game.DefaultConfig()
	config.Mode, config.Seed, config.Twists = mode, 1, game.TwistsOf(twists...)
	m, err := Start(config, lineup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func push(m *Match, turns ...game.Direction) {
	for _, turn := range turns {
		m.Queue(0).Push(m.Game(), turn)
	}
}

// headings makes so many moves, and returns the first snake's heading after each.
func headings(m *Match, moves int) string {
	var all []string
	for range moves {
		m.Step()
		all = append(all, m.Game().Snakes()[0].Heading().String())
	}
	return strings.Join(all, " ")
}

func TestTheQueueGivesOneTurnToEachMove(t *testing.T) {
	for want, keys := range map[string][]game.Direction{
		"up left left left":       {game.Up, game.Left},
		"up up up up":             {game.Up, game.Down},
		"right right right right": {game.Left, game.Right},
		"up left up up":           {game.Up, game.Up, game.Left, game.Up, game.Right},
	} {
		m := start(t, game.Classic, LineupOf(1))
		push(m, keys...)
		if got := headings(m, 4); got != want {
			t.Errorf("%v: got %s, want %s", keys, got, want)
		}
	}
}

func TestABlockedSnakeForgetsItsTurns(t *testing.T) {
	m := start(t, game.Zen, LineupOf(1))
	for m.Game().Snakes()[0].Head().Y > 0 {
		push(m, game.Up)
		m.Step()
	}
	push(m, game.Left, game.Up, game.Right)
	m.Step()
	if events := m.Step(); !events.Has(game.Blocked) || m.Next(0) != game.Straight {
		t.Errorf("after %v, the next turn is %v", events, m.Next(0))
	}
}

func TestAFlippedSnakeForgetsItsTurns(t *testing.T) {
	m := start(t, game.Classic, LineupOf(1).WithoutHumans(), game.TwistFlip)
	push(m, game.Up)
	for m.Game().Eaten() == 0 {
		if m.Queue(0).Next(m.Game()) != game.Up {
			t.Fatal("the turn was dropped before the flip")
		}
		m.Step()
	}
	if next := m.Queue(0).Next(m.Game()); next != game.Straight {
		t.Errorf("the turn %v is still queued", next)
	}
}

func TestTheComputerShowsItsTurnOnlyToWatchers(t *testing.T) {
	for drivers, wantShown := range map[string]bool{"human,hard": false, "easy,hard": true} {
		m := start(t, game.Versus, lineupOf(t, drivers))
		next := m.Next(1)
		m.Step()
		if shown := next == m.Game().Snakes()[1].Heading(); shown != wantShown {
			t.Errorf("%s: the computer showed %v", drivers, next)
		}
	}
}

// counter is a listener that notes the number of each move, before it and after it.
type counter []string

func (c *counter) BeforeMove(g *game.Game) { *c = append(*c, fmt.Sprint(g.Moves(), g.BetweenRounds())) }

func (c *counter) AfterMove(g *game.Game, events game.Events) {
	*c = append(*c, fmt.Sprint(g.Moves(), events))
}

func TestAMatchIsPlayedOutAndRetoldAlike(t *testing.T) {
	m := start(t, game.Versus, lineupOf(t, "human,hard"))
	var live, retold counter
	m.Listeners = append(m.Listeners, &live)
	for m.Game().Status() == game.Playing {
		m.Step()
	}
	if champion, _ := m.Game().Champion(); champion != 1 || m.HumanAlive() {
		t.Errorf("seat %d has won against a human who pressed no key", champion)
	}
	read, err := replay.Read(bytes.NewReader(m.Recording.Encode()))
	if err != nil {
		t.Fatal(err)
	}
	PlayBack(read, &retold)
	if len(live) != 2*m.Game().Moves() || !slices.Equal(live, retold) {
		t.Errorf("heard\n%v\nand then\n%v", live, retold)
	}
}

func TestEndlessDrawsEndAMatch(t *testing.T) {
	m := start(t, game.Versus, LineupOf(2))
	for range 1000 {
		m.Step()
	}
	if g := m.Game(); !g.Deadlocked() || g.Status() != game.Quit {
		t.Errorf("the match is %v in round %d", g.Status(), g.Round())
	}
}

type quitter struct{ FixedTurn }

func (quitter) Turn(*game.Game) (game.Direction, bool) { return game.Up, false }

func TestAnySeatCanTakeOver(t *testing.T) {
	m := start(t, game.Classic, LineupOf(1))
	m.Seats[0] = FixedTurn(game.Down)
	if got := headings(m, 1); got != "down" {
		t.Errorf("the snake went %s", got)
	}
	m.Seats[0] = quitter{}
	m.Step()
	if g := m.Game(); g.Status() != game.Quit || g.Moves() != 1 {
		t.Errorf("the game is %v after %d moves", g.Status(), g.Moves())
	}
}

func TestLineups(t *testing.T) {
	crowded := LineupOf(2)
	crowded.Resize(9)
	for want, got := range map[string]Lineup{
		"hard,easy,normal":                      lineupOf(t, " Human,easy,human").WithoutHumans(),
		"human,human,human,human,normal,normal": crowded,
		"human":                                 lineupOf(t, "hard,easy").ForStoredGame("", 1),
		"human,easy":                            lineupOf(t, "hard,easy").ForStoredGame("unheard of", 2),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, bad := range []string{"hard", "hard,expert", "human,human,human,human,human", strings.Repeat("easy,", 6) + "easy"} {
		if lineup := LineupOf(2); lineup.UnmarshalText([]byte(bad)) == nil || lineup != LineupOf(2) {
			t.Errorf("%q gives %s", bad, lineup)
		}
	}
}

func TestASnakeOfOneCellMayTurnBack(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode = game.Zen
	config.Levels = []game.Level{{Size: game.Size{Width: 9, Height: 3}, Head: game.Point{Y: 1}, Direction: game.Right}}
	m, err := Start(config, LineupOf(1))
	if err != nil {
		t.Fatal(err)
	}
	if push(m, game.Left); m.Next(0) != game.Left {
		t.Errorf("the next turn is %s", m.Next(0))
	}
}

func TestAFlipLeavesTheTurnsOfOtherSnakes(t *testing.T) {
	m := start(t, game.Versus, lineupOf(t, "human,human"), game.TwistFlip)
	m.Seats[0], m.Seats[1] = m.SeatFor(0, Hard), m.SeatFor(1, Easy)
	m.Queue(1).Push(m.Game(), game.Up)
	for m.Game().Eaten() == 0 {
		m.Step()
	}
	if m.Game().Standing(1).Eaten > 0 || m.Queue(1).Next(nil) != game.Up {
		t.Errorf("the other snake has eaten %d, and its turn is %s", m.Game().Standing(1).Eaten, m.Queue(1).Next(nil))
	}
}

func TestARaceInVersusCountsTheFirstSeatsRounds(t *testing.T) {
	m := start(t, game.Versus, lineupOf(t, "hard,human"))
	for m.Game().Status() == game.Playing {
		m.Step()
	}
	if got := RacePoints(m.Game()); got != game.RoundsToWin {
		t.Errorf("points: %d", got)
	}
}
