package game_test

import (
	"fmt"
	"log"

	"snake/game"
)

func Example() {
	config := game.DefaultConfig()
	config.Size, config.Seed = game.Size{Width: 8, Height: 6}, 1
	g, err := game.New(config)
	if err != nil {
		log.Fatal(err)
	}

	g.Step(game.Up)
	for g.Status() == game.Playing {
		g.Step(game.Right)
	}

	glyphs := map[game.Cell]string{game.Floor: ".", game.Body: "o", game.Food: "*"}
	for y := range g.Size().Height {
		for x := range g.Size().Width {
			fmt.Print(glyphs[g.At(game.Point{X: x, Y: y})])
		}
		fmt.Println()
	}
	fmt.Println(g.Status(), "after", g.Moves(), "moves and", g.Elapsed())
	// Output:
	// ........
	// ........
	// ....oooo
	// ....o...
	// ........
	// *.......
	// wall after 5 moves and 1s
}
