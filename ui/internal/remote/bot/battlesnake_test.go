package bot

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/bot/bottest"
)

// recorder is a Battlesnake that keeps its requests, and answers each move with the next of some replies in a loop.
type recorder struct {
	url      string
	mu       sync.Mutex
	requests []bottest.Request
}

func record(t *testing.T, replies ...string) *recorder {
	rec := new(recorder)
	rec.url = bottest.Battlesnake(t, func(w http.ResponseWriter, r *http.Request) {
		request := bottest.ReadRequest(r)
		rec.mu.Lock()
		defer rec.mu.Unlock()
		rec.requests = append(rec.requests, request)
		if reply := replies[request.Turn%len(replies)]; reply == "500" {
			w.WriteHeader(http.StatusInternalServerError)
		} else {
			fmt.Fprint(w, reply)
		}
	})
	return rec
}

func (rec *recorder) moves() []bottest.Request {
	rec.mu.Lock()
	defer rec.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(rec.requests), func(r bottest.Request) bool { return r.Path != "/move" })
}

func moving(directions ...string) (replies []string) {
	for _, direction := range directions {
		replies = append(replies, fmt.Sprintf(`{"move":%q}`, direction))
	}
	return replies
}

var circling = moving("up", "right", "down", "left")

func TestUpIsUpOnTheScreenAndInTheNextRequest(t *testing.T) {
	for _, rules := range []game.Rules{game.SnakeRules, game.BattlesnakeRules} {
		rec := record(t, circling...)
		config := configFor(rules, 1)
		config.Size.Width = 20
		m := start(t, &Roster{Timeout: patient}, config, rec.url)
		for _, want := range []game.Direction{game.Up, game.Right, game.Down} {
			if m.Step(); heading(m) != want {
				t.Errorf("rules %v: the snake heads %v, want %v", rules, heading(m), want)
			}
		}
		first, second := rec.moves()[0].You.Head, rec.moves()[1].You.Head
		if second != (bottest.Point{X: first.X, Y: first.Y + 1}) {
			t.Errorf("rules %v: going up leads from %v to %v", rules, first, second)
		}
	}
}

func TestTheRulesetIsNamedAsTheOfficialEngineDoes(t *testing.T) {
	for _, c := range []struct {
		rules      game.Rules
		snakes     int
		edges      game.Edges
		name, maps string
	}{
		{game.SnakeRules, 2, game.Solid, "standard", "standard"},
		{game.SnakeRules, 2, game.Wrap, "wrapped", "standard"},
		{game.BattlesnakeRules, 1, game.Solid, "solo", "standard"},
		{game.BattlesnakeRules, 2, game.Solid, "standard", "standard"},
		{game.BattlesnakeRules, 2, game.Wrap, "wrapped", "standard"},
		{game.RoyaleRules, 2, game.Solid, "royale", "royale"},
		{game.RoyaleRules, 2, game.Wrap, "wrapped", "royale"},
		{game.ConstrictorRules, 2, game.Solid, "constrictor", "standard"},
		{game.ConstrictorRules, 2, game.Wrap, "wrapped_constrictor", "standard"},
	} {
		rec, config := record(t, circling...), configFor(c.rules, c.snakes)
		config.Edges = c.edges
		start(t, &Roster{Timeout: patient}, config, rec.url).Step()
		if got := rec.moves()[0].Game; got.Ruleset.Name != c.name || got.Map != c.maps {
			t.Errorf("%+v: got ruleset %s on map %s", c, got.Ruleset.Name, got.Map)
		}
	}
}

func TestRequestsTellOfHealthTailsAndHazards(t *testing.T) {
	rec := record(t, circling...)
	play(start(t, &Roster{Timeout: patient}, configFor(game.RoyaleRules, 1), rec.url), game.ShrinkEvery+1)
	moves := rec.moves()
	first, second, last := moves[0], moves[1], moves[len(moves)-1]
	if !slices.Equal(first.You.Body, slices.Repeat([]bottest.Point{first.You.Head}, 3)) || first.You.Length != 3 {
		t.Errorf("the snake starts as %+v", first.You)
	}
	if first.You.Health != 100 || second.You.Health != 99 || len(first.Board.Food) == 0 {
		t.Errorf("health goes from %d to %d, with food %v", first.You.Health, second.You.Health, first.Board.Food)
	}
	if settings := first.Game.Ruleset.Settings; settings.FoodSpawnChance != 15 || settings.HazardDamagePerTurn != 14 {
		t.Errorf("the settings are %+v", settings)
	}
	if len(first.Board.Hazards) != 0 || len(last.Board.Hazards) != 11 {
		t.Errorf("there are %d hazards at first, and %d on turn %d", len(first.Board.Hazards), len(last.Board.Hazards), last.Turn)
	}
}

func TestSnakesShareAGameIDAndHearEachOther(t *testing.T) {
	listener := record(t, circling...)
	shouter := bottest.Battlesnake(t, func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(2 * time.Millisecond) // This is the latency.
		fmt.Fprintf(w, `{"move":"up","shout":%q}`, strings.Repeat("é", 300))
	})
	other := record(t, circling...)
	play(start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 3), listener.url, shouter, other.url), 2)
	if ours, theirs := listener.moves()[0].Game.ID, other.moves()[1].Game.ID; ours == "" || ours != theirs {
		t.Errorf("the ids are %q and %q", ours, theirs)
	}
	before, after := listener.moves()[0].Board.Snakes[1], listener.moves()[1].Board.Snakes[1]
	if before.Shout != "" || after.Shout != strings.Repeat("é", maxShout) || after.Latency == "0" {
		t.Errorf("the rival is %+v, and then %+v", before, after)
	}
}

func TestEachRoundIsAGameThatTheReplayCanRebuild(t *testing.T) {
	rec := record(t, moving("up")...)
	m := start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 2), rec.url)
	play(m, 1000)

	latency := regexp.MustCompile(`"latency":"\d+"`)
	games := map[string]bool{}
	for move, sent := range rec.moves() {
		if games[sent.Game.ID] == (sent.Turn == 0) {
			t.Errorf("move %d is turn %d of game %s", move, sent.Turn, sent.Game.ID)
		}
		games[sent.Game.ID] = true
		want := latency.ReplaceAll(sent.Body, []byte(`"latency":"0"`))
		if got := RequestAt(m.Recording, move, 0, patient); !bytes.Equal(got, want) {
			t.Fatalf("move %d is rebuilt as\n%s\nand was\n%s", move, got, want)
		}
	}
	if startsAndEnds := len(rec.requests) - len(rec.moves()); len(games) < 3 || startsAndEnds != 2*len(games) {
		t.Errorf("%d games have %d starts and ends", len(games), startsAndEnds)
	}
}

func TestAFailedAnswerRepeatsTheLastMoveOnlyUnderTheirRules(t *testing.T) {
	for _, bad := range []string{"500", "<html>", `{"move":"north"}`, strings.Repeat(" ", maxReply) + `{"move":"up"}`} {
		url := record(t, bad, `{"move":"left"}`, bad).url
		m := start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 1), url)
		for _, want := range []game.Direction{game.Up, game.Left, game.Left} {
			if m.Step(); heading(m) != want || m.Err != nil {
				t.Errorf("%.20q: the snake heads %v, want %v, and the error is %v", bad, heading(m), want, m.Err)
			}
		}
		if seat := SeatsOf(m)[0]; seat.Timing().Failed != 2 || seat.FirstFailedAnswer().Move != 0 {
			t.Errorf("%.20q: counted %+v", bad, seat.Timing())
		}

		m = start(t, &Roster{Timeout: patient}, configFor(game.SnakeRules, 1), url)
		if m.Step(); m.Err == nil || m.Game().Status() == game.Playing {
			t.Errorf("%.20q: under our rules the game goes on", bad)
		}
	}
}

// setTimeout changes the time that the first bot of a match has for a move.
func setTimeout(m *match.Match, timeout time.Duration) {
	SeatsOf(m)[0].link.(*battlesnake).endpoint.timeout = timeout
}

func TestALateAnswerRepeatsTheLastMove(t *testing.T) {
	url := bottest.Battlesnake(t, func(w http.ResponseWriter, r *http.Request) {
		if bottest.ReadRequest(r).Turn > 0 {
			<-r.Context().Done()
		}
		fmt.Fprint(w, `{"move":"left"}`)
	})
	m := start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 1), url)
	m.Step()
	setTimeout(m, time.Millisecond)
	if m.Step(); heading(m) != game.Left || SeatsOf(m)[0].Timing().Late != 1 || m.Err != nil {
		t.Errorf("the snake heads %v, with %+v and error %v", heading(m), SeatsOf(m)[0].Timing(), m.Err)
	}
}

func TestASnakeThatIsOutIsNeitherAskedNorListed(t *testing.T) {
	survivor, loser := record(t, circling...), record(t, moving("up", "down")...)
	m := start(t, &Roster{Timeout: patient}, configFor(game.BattlesnakeRules, 3), survivor.url, loser.url)
	play(m, 3) // The loser turns back into its own neck on move 1.
	if asked, listed := len(loser.moves()), len(survivor.moves()[2].Board.Snakes); asked != 2 || listed != 2 {
		t.Errorf("the loser is asked %d times, and %d snakes are listed after that", asked, listed)
	}
}
