package bot

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"snake/game"
)

// These types are the body of a request in Battlesnake's API. Fields that this game has no use for stay zero.
type (
	request struct {
		Game  gameInfo  `json:"game"`
		Turn  int       `json:"turn"`
		Board boardInfo `json:"board"`
		You   snakeInfo `json:"you"`
	}
	gameInfo struct {
		ID      string  `json:"id"`
		Ruleset ruleset `json:"ruleset"`
		Map     string  `json:"map"`
		Timeout int64   `json:"timeout"`
		Source  string  `json:"source"`
	}
	ruleset struct {
		Name     string   `json:"name"`
		Version  string   `json:"version"`
		Settings settings `json:"settings"`
	}
	settings struct {
		FoodSpawnChance     int `json:"foodSpawnChance"`
		MinimumFood         int `json:"minimumFood"`
		HazardDamagePerTurn int `json:"hazardDamagePerTurn"`
		Royale              struct {
			ShrinkEveryNTurns int `json:"shrinkEveryNTurns"`
		} `json:"royale"`
		Squad struct {
			AllowBodyCollisions bool `json:"allowBodyCollisions"`
			SharedElimination   bool `json:"sharedElimination"`
			SharedHealth        bool `json:"sharedHealth"`
			SharedLength        bool `json:"sharedLength"`
		} `json:"squad"`
	}
	boardInfo struct {
		Height  int         `json:"height"`
		Width   int         `json:"width"`
		Food    []point     `json:"food"`
		Hazards []point     `json:"hazards"`
		Snakes  []snakeInfo `json:"snakes"`
	}
	snakeInfo struct {
		ID             string  `json:"id"`
		Name           string  `json:"name"`
		Health         int     `json:"health"`
		Body           []point `json:"body"`
		Latency        string  `json:"latency"`
		Head           point   `json:"head"`
		Length         int     `json:"length"`
		Shout          string  `json:"shout"`
		Squad          string  `json:"squad"`
		Customizations looks   `json:"customizations"`
	}
	looks struct {
		Color string `json:"color"`
		Head  string `json:"head"`
		Tail  string `json:"tail"`
	}
	point struct {
		X int `json:"x"`
		Y int `json:"y"`
	}
)

// fullHealth is also the damage of a hazard, which so kills at once.
const fullHealth = 100

var solidItems = []game.ItemKind{game.ItemLock, game.ItemCrate, game.ItemMine, game.ItemStone, game.ItemBall}

// pointOf turns the board over, as their y grows upward.
func pointOf(g *game.Game, p game.Point) point { return point{p.X, g.Size().Height - 1 - p.Y} }

func (b *battlesnake) request(g *game.Game) []byte {
	rules := ruleset{Name: "standard", Version: "v1.0.0", Settings: settings{MinimumFood: g.Config().Food, HazardDamagePerTurn: fullHealth}}
	if g.Edges() == game.Wrap {
		rules.Name = "wrapped"
	} else if len(g.Snakes()) == 1 {
		rules.Name = "solo"
	}
	body, _ := json.Marshal(request{ // Numbers and strings cannot fail.
		Game:  gameInfo{ID: b.id, Ruleset: rules, Map: "standard", Timeout: b.timeout.Milliseconds(), Source: "custom"},
		Turn:  g.Moves() - b.firstMove,
		Board: b.board(g),
		You:   b.snakeInfo(g, b.snake),
	})
	return body
}

func (b *battlesnake) board(g *game.Game) boardInfo {
	size := g.Size()
	board := boardInfo{Height: size.Height, Width: size.Width, Food: []point{}, Hazards: []point{}, Snakes: []snakeInfo{}}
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
	for i, snake := range g.Snakes() {
		if snake.Alive() {
			board.Snakes = append(board.Snakes, b.snakeInfo(g, i))
		}
	}
	return board
}

func (b *battlesnake) snakeInfo(g *game.Game, i int) snakeInfo {
	snake, seat := g.Snakes()[i], b.match.Lineup.Seats[i]
	timing, _ := b.match.Timing(i)
	info := snakeInfo{
		ID:             fmt.Sprint("seat-", i),
		Name:           cmp.Or(seat.Label, seat.Driver.String()),
		Health:         fullHealth,
		Latency:        fmt.Sprint(timing.Last.Milliseconds()),
		Head:           pointOf(g, snake.Head()),
		Length:         snake.Len(),
		Customizations: looks{Color: "#888888", Head: "default", Tail: "default"},
	}
	for segment := range snake.Segments() {
		info.Body = append(info.Body, pointOf(g, segment.Point))
	}
	return info
}
