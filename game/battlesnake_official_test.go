package game

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// This file compares the engine with Battlesnake's official one. It runs the official
// command-line program as a black box, against random snakes that it serves on
// loopback, and then makes the same moves here. .ci/battlesnake-rules runs it.

var (
	officialProgram = flag.String("official", "", "the path of Battlesnake's official command-line program")
	officialGames   = flag.Int("official.games", 10_000, "how many games to compare with it")
)

// officialState is the part of a Battlesnake request that the comparison needs. Its Y grows upward.
type officialState struct {
	Turn  int
	You   officialSnake
	Board struct {
		Food, Hazards []Point
		Snakes        []officialSnake
	}
}

type officialSnake struct {
	Name   string // Name is the seat's number.
	Health int
	Body   []Point
}

func (s officialSnake) seat() int { return int(s.Name[0] - '0') }

// flipped returns the points with Y growing downward.
func flipped(points []Point, size Size) (result []Point) {
	for _, p := range points {
		result = append(result, Point{p.X, size.Height - 1 - p.Y})
	}
	return result
}

// randomSnakes answers for all snakes of one game, and remembers its answers.
type randomSnakes struct {
	config Config
	board  *board

	mutex sync.Mutex
	turns map[int]*[MaxSnakes]Direction // turns holds the answers by the number of the turn.
}

func (rs *randomSnakes) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var state officialState
	if r.URL.Path != "/move" || json.NewDecoder(r.Body).Decode(&state) != nil {
		fmt.Fprint(w, `{"apiversion":"1"}`)
		return
	}
	turn := rs.choose(state)
	rs.mutex.Lock()
	defer rs.mutex.Unlock()
	if rs.turns[state.Turn] == nil {
		rs.turns[state.Turn] = new([MaxSnakes]Direction)
	}
	rs.turns[state.Turn][state.You.seat()] = turn
	fmt.Fprintf(w, `{"move":%q}`, turn) // Straight has no name, and so stands for an unreadable answer.
}

// choose returns a random move that is usually safe. From game to game, snakes are
// more or less reckless, and are drawn to food, to another head or to nothing.
func (rs *randomSnakes) choose(state officialState) Direction {
	seed, size := rs.config.Seed, rs.config.Size
	r := newRNG(seed<<24 | uint64(state.Turn)<<4 | uint64(state.You.seat()))
	if blunderOdds := [...]int{8, 15, 30, 60, 400}[seed%5]; r.below(blunderOdds) == 0 {
		return Direction(r.below(1 + len(directions)))
	}
	var bodies, heads []Point
	for _, s := range state.Board.Snakes {
		body := flipped(s.Body, size)
		bodies = append(bodies, body[:len(body)-1]...)
		if s.Name != state.You.Name {
			heads = append(heads, body[0])
		}
	}
	targets := [...][]Point{nil, flipped(state.Board.Food, size), heads}[seed/5%3]
	head, choice, least := flipped(state.You.Body, size)[0], Straight, 4*MaxSide
	for _, d := range directions {
		to, cost := rs.board.next(head, d), r.below(3)
		if len(targets) > 0 {
			cost += rs.board.distance(to, targets[0])
		}
		if size.Contains(to) && !slices.Contains(bodies, to) && cost < least {
			choice, least = d, cost
		}
	}
	return choice
}

// officialGame is a game that the official program has played.
type officialGame struct {
	states []officialState
	turns  map[int]*[MaxSnakes]Direction
	log    string // log holds the board as the program prints it after each move.
}

func playOfficially(t *testing.T, config Config, outputFile string) officialGame {
	snakes := &randomSnakes{
		config: config, board: newBoard(openLevel(config.Size), config.Edges, false), turns: map[int]*[MaxSnakes]Direction{},
	}
	server := httptest.NewServer(snakes)
	defer server.Close()

	gameType := [...]string{BattlesnakeRules: "standard", RoyaleRules: "royale", ConstrictorRules: "constrictor"}[config.Rules]
	if config.Edges == Wrap {
		gameType = [...]string{BattlesnakeRules: "wrapped", RoyaleRules: "wrapped", ConstrictorRules: "wrapped_constrictor"}[config.Rules]
	}
	args := strings.Fields(fmt.Sprintf("play --viewmap --sequential --timeout 60000 --gametype %s --width %d --height %d --seed %d --minimumFood %d",
		gameType, config.Size.Width, config.Size.Height, config.Seed, config.Food))
	switch config.Rules {
	case RoyaleRules:
		args = append(args, "--map", "royale")
	case ConstrictorRules: // Its map would lay food that the rules remove again.
		args = append(args, "--minimumFood", "0", "--foodSpawnChance", "0")
	default:
	}
	for seat := range config.Snakes() {
		args = append(args, "--name", fmt.Sprint(seat), "--url", server.URL)
	}
	log, err := exec.Command(*officialProgram, append(args, "--output", outputFile)...).Output()
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	output, err := os.ReadFile(outputFile)
	if err != nil {
		t.Fatal(err)
	}
	played := officialGame{turns: snakes.turns, log: string(log)}
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	for _, line := range lines[1 : len(lines)-1] { // The first line has the settings, and the last the result.
		var state officialState
		if err := json.Unmarshal([]byte(line), &state); err != nil {
			t.Fatal(err)
		}
		played.states = append(played.states, state)
	}
	return played
}

var (
	eliminationPattern = regexp.MustCompile(`(?m)^(\d) .*Eliminated: ([a-z-]+), Turn: (\d+)$`)
	officialCauses     = map[Cause]string{
		CauseEdge: "wall-collision", CauseSelf: "snake-self-collision", CauseRival: "snake-collision",
		CauseHeadOn: "head-collision", CauseStarved: "out-of-health", CauseHazard: "hazard",
	}
)

// comparison makes the moves of an official game here. Only what is left to chance is
// copied over, once it has been checked that this engine could have drawn it too.
type comparison struct {
	*Game
	t *testing.T
}

func (c comparison) require(holds bool, format string, args ...any) {
	if !holds {
		c.t.Fatalf("%+v, move %d: %s", c.config, c.moves, fmt.Sprintf(format, args...))
	}
}

func (c comparison) copyStart(state officialState) {
	corners, sides := c.board.startCells()
	snakes, food := make([]entrant, len(c.seats)), flipped(state.Board.Food, c.Size())
	c.require(len(food) == len(c.food), "it starts with the food %v, and we with %v", food, c.food)
	for _, s := range state.Board.Snakes {
		body := flipped(s.Body, c.Size())
		c.require(slices.Contains(slices.Concat(corners, sides), body[0]), "a snake starts on %v", body[0])
		c.require(len(body) == c.seats[0].FullLen() && s.Health == c.seats[0].Health(), "a snake starts as %v", s)
		snakes[s.seat()] = entrant{body, s.Health}
	}
	setPosition(c.Game, snakes, nil)
	for i, p := range food {
		allowed := []Point{c.board.centre()}
		if i < len(snakes) {
			allowed = c.board.firstFoodCells(snakes[state.Board.Snakes[i].seat()].body[0])
		}
		c.require(slices.Contains(allowed, p), "a first food lies on %v", p)
		c.layFood(p)
	}
}

func (c comparison) compareSnakes(state officialState) {
	survivors := slices.DeleteFunc(slices.Clone(c.seats), (*Snake).crashed)
	c.require(len(survivors) == len(state.Board.Snakes), "%d snakes live here, and there %v", len(survivors), state.Board.Snakes)
	for _, theirs := range state.Board.Snakes {
		ours := c.seats[theirs.seat()]
		same := ours.Alive() && ours.Health() == theirs.Health && slices.Equal(ours.Body(), flipped(theirs.Body, c.Size()))
		c.require(same, "a snake is %s here, and there %v", fate(ours), theirs)
	}
}

// copyFood returns whether a food could appear by chance in this move, and whether one did.
func (c comparison) copyFood(state officialState) (possible, appeared bool) {
	food := flipped(state.Board.Food, c.Size())
	c.require(len(food) >= len(c.food) && slices.Equal(food[:len(c.food)], c.food), "the food is %v here, and there %v", c.food, food)
	if c.status != Playing || c.roundOver {
		return false, false
	}
	if c.config.Rules == ConstrictorRules {
		c.require(len(food) == 0, "food has appeared")
		return false, false
	}
	added, missing := food[len(c.food):], c.config.Food-len(c.food)
	c.require(len(added) <= max(missing, 1), "the food %v has appeared", added)
	for _, p := range added {
		c.require(c.canSpawnAt(p), "food has appeared on %v", p)
		c.layFood(p)
	}
	_, room := c.drawSpawnCell()
	c.require(len(added) >= missing || !room, "only the food %v has appeared", added)
	return missing <= 0, missing <= 0 && len(added) > 0
}

func (c comparison) copyHazards(state officialState) {
	before, hazards := c.safe, flipped(state.Board.Hazards, c.Size())
	c.spreadHazards()
	candidates := []area{before}
	if c.safe != before {
		candidates = []area{before.without(Up), before.without(Right), before.without(Down), before.without(Left)}
	}
	for _, c.safe = range candidates {
		if len(c.Hazards()) == len(hazards) && !slices.ContainsFunc(hazards, c.safe.contains) {
			return
		}
	}
	c.require(false, "the hazards are %v", hazards)
}

func TestAgreesWithTheOfficialEngine(t *testing.T) {
	if *officialProgram == "" {
		t.Skip("this needs Battlesnake's official program: see .ci/battlesnake-rules")
	}
	counts, outputFile := map[string]int{}, filepath.Join(t.TempDir(), "game.jsonl")
	for number := range uint64(*officialGames) {
		r := newRNG(number)
		config := battlesnakeConfig(AllRules()[1+r.below(3)], 1+r.below(4), 1+number)
		side := [...]int{7, 7, 9, 11, 11}[r.below(5)]
		config.Size, config.Edges, config.Food = Size{side, side}, Solid+Edges(r.below(2)), 1+r.below(3)
		theirs := playOfficially(t, config, outputFile)
		counts[fmt.Sprintf("games of %s, %s", config.Rules, config.Edges)]++

		c := comparison{mustStart(t, config), t}
		c.copyStart(theirs.states[0])
		for turn, state := range theirs.states[1:] {
			c.require(c.status == Playing && !c.roundOver, "the game is over only here")
			c.countMove()
			c.resolveMove(theirs.turns[turn][:])
			c.compareSnakes(state)
			if possible, appeared := c.copyFood(state); possible {
				counts[fmt.Sprint("chances of extra food that gave one: ", appeared)]++
			}
			c.copyHazards(state)
			counts["moves"]++
		}
		c.require(c.status != Playing || c.roundOver, "the game is over only there")
		for _, found := range eliminationPattern.FindAllStringSubmatch(theirs.log, -1) {
			cause := c.seats[found[1][0]-'0'].Cause()
			c.require(officialCauses[cause] == found[2], "snake %s is out by %s here, and there by %s", found[1], cause, found[2])
			if found[3] == fmt.Sprint(c.moves) {
				counts["snakes out in the last move by "+cause.String()]++
			}
		}
	}
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%7d %s", counts[what], what)
	}
}
