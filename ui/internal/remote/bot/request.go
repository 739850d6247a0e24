package bot

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"snake/game"
	"snake/game/replay"
	"snake/ui/internal/remote/state"
)

// solidItems are the items that a snake crashes into. The API knows no such thing, so they are sent as deadly hazards.
var solidItems = []game.ItemKind{game.ItemLock, game.ItemCrate, game.ItemMine, game.ItemStone, game.ItemBall}

// round holds what a request needs besides the position. To a Battlesnake, each of our rounds is a game.
type round struct {
	id        string
	firstMove int
	names     replay.SeatNames
	timeout   time.Duration
	// latencies and shouts belong to each seat's last answer.
	latencies [game.MaxSnakes]time.Duration
	shouts    [game.MaxSnakes]string
}

// newRound returns the round that begins with g's next move.
//
// Its id is derived from the game rather than random. So all seats arrive at the same one, a replay can rebuild it,
// and a Battlesnake that seeds its random numbers with the id plays a repeated game the same way.
func newRound(g *game.Game, names replay.SeatNames, timeout time.Duration) *round {
	config := g.Config()
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %v %v %v %q", config.Seed, g.Round(), config.Rules, g.Size(), g.Edges(), names))
	id := fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
	return &round{id: id, firstMove: g.Moves(), names: names, timeout: timeout}
}

// RequestAt returns the request that a Battlesnake in a seat was sent before a move of a recording. A recording holds
// no shouts and no latencies, so those are empty.
func RequestAt(recording *replay.Recording, move, snake int, timeout time.Duration) []byte {
	player := recording.Player()
	g := player.Game()
	current := newRound(g, recording.SeatNames(), timeout)
	for g.Moves() < min(move, player.Len()) {
		player.Step()
		if g.BetweenRounds() && g.Status() == game.Playing {
			g.NextRound()
			current = newRound(g, recording.SeatNames(), timeout)
		}
	}
	return current.request(g, snake)
}

// request returns the body of a request to the Battlesnake that steers a snake.
func (r *round) request(g *game.Game, snake int) []byte {
	board := boardOf(g)
	for i, s := range g.Snakes() {
		if s.Alive() {
			board.Snakes = append(board.Snakes, r.describeSnake(g, i))
		}
	}
	info := gameInfo{ID: r.id, Ruleset: rulesetOf(g), Map: "standard", Timeout: r.timeout.Milliseconds(), Source: "custom"}
	if g.Rules() == game.RoyaleRules {
		info.Map = "royale"
	}
	body, _ := json.Marshal(request{ // The error is ignored, because numbers and strings always encode.
		Game:  info,
		Turn:  g.Moves() - r.firstMove,
		Board: board,
		You:   r.describeSnake(g, snake),
	})
	return body
}

func rulesetOf(g *game.Game) ruleset {
	set := ruleset{Name: rulesetName(g), Version: "v1.0.0"}
	switch g.Rules() {
	case game.SnakeRules:
		// Walls and solid items are sent as hazards, so a hazard must cost all of a snake's health.
		set.Settings = settings{MinimumFood: g.Config().Food, HazardDamagePerTurn: game.MaxHealth}
	case game.ConstrictorRules:
		set.Settings = settings{HazardDamagePerTurn: game.HazardDamage}
	case game.BattlesnakeRules, game.RoyaleRules:
		set.Settings = settings{MinimumFood: g.Config().Food, FoodSpawnChance: game.FoodSpawnChance, HazardDamagePerTurn: game.HazardDamage}
	}
	if g.Rules() == game.RoyaleRules {
		set.Settings.Royale.ShrinkEveryNTurns = game.ShrinkEvery
	}
	return set
}

// rulesetName returns the official name of a game's rules. Our own rules have none, and get the nearest one.
func rulesetName(g *game.Game) string {
	wraps := g.Edges() == game.Wrap
	switch {
	case g.Rules() == game.ConstrictorRules && wraps:
		return "wrapped_constrictor"
	case g.Rules() == game.ConstrictorRules:
		return "constrictor"
	case wraps:
		return "wrapped"
	case g.Rules() == game.RoyaleRules:
		return "royale"
	case len(g.Snakes()) == 1:
		return "solo"
	}
	return "standard"
}

// boardOf returns the board without its snakes.
func boardOf(g *game.Game) boardInfo {
	size := g.Size()
	board := boardInfo{Height: size.Height, Width: size.Width, Food: []point{}, Hazards: []point{}, Snakes: []snakeInfo{}}
	if g.Rules().IsBattlesnake() {
		board.Food, board.Hazards = pointsOf(g, g.Food()), pointsOf(g, g.Hazards())
		return board
	}
	for y := range size.Height {
		for x := range size.Width {
			p := game.Point{X: x, Y: y}
			switch item, _ := g.ItemAt(p); {
			case g.At(p) == game.Wall, slices.Contains(solidItems, item.Kind):
				board.Hazards = append(board.Hazards, pointOf(g, p))
			case g.At(p) == game.Food, g.At(p) == game.Bonus, item.Kind == game.ItemKey:
				board.Food = append(board.Food, pointOf(g, p))
			}
		}
	}
	return board
}

func (r *round) describeSnake(g *game.Game, i int) snakeInfo {
	snake := g.Snakes()[i]
	body := pointsOf(g, state.Body(g, i))
	return snakeInfo{
		ID:             "seat-" + strconv.Itoa(i),
		Name:           cmp.Or(r.names[i], "human"),
		Health:         snake.Health(),
		Body:           body,
		Latency:        strconv.FormatInt(r.latencies[i].Milliseconds(), 10),
		Head:           body[0],
		Length:         len(body),
		Shout:          r.shouts[i],
		Customizations: customizations{Color: "#888888", Head: "default", Tail: "default"},
	}
}

// pointOf converts a cell to Battlesnake's coordinates, in which y grows upward.
func pointOf(g *game.Game, p game.Point) point { return point{p.X, g.Size().Height - 1 - p.Y} }

func pointsOf(g *game.Game, cells []game.Point) []point {
	points := make([]point, len(cells))
	for i, cell := range cells {
		points[i] = pointOf(g, cell)
	}
	return points
}
