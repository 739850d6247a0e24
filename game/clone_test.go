package game

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// describe returns all that can be seen of a game, and the state of its generator.
func describe(g *Game) string {
	bonus, _ := g.Bonus()
	text := fmt.Appendf(nil, "%d", g.board.cells)
	text = fmt.Append(text, g.Food(), g.Items(), g.Incidents(), bonus, g.rng, g.Status(), g.Score(), g.Moves(), g.Elapsed(), g.Lives(), g.standings, g.Remains())
	for _, s := range g.Snakes() {
		text = fmt.Append(text, slices.Collect(s.Segments()), s.Heading(), s.Growth(), s.move, s.outAt, s.culprit, s.effects, g.TurningToStone(s.index))
	}
	return string(text)
}

// checkClone clones a game in mid-play. The original plays on first, so any
// state that the two share puts the clone off course.
func checkClone(t *rapid.T, config Config, player func(*Game, *rng) []Direction) {
	g, inputs := mustStart(t, config), newRNG(rapid.Uint64().Draw(t, "inputs"))
	for range rapid.IntRange(0, 60).Draw(t, "moves before") {
		g.Step(player(g, &inputs)...)
	}
	clone, before := g.Clone(), describe(g)
	var turns [][]Direction
	for range 60 {
		turns = append(turns, player(g, &inputs))
		g.Step(turns[len(turns)-1]...)
	}
	if got := describe(clone); got != before {
		t.Fatalf("the clone is\n%s, want\n%s", got, before)
	}
	for _, turn := range turns {
		clone.Step(turn...)
	}
	checkLinks(t, clone)
	if got, want := describe(clone), describe(g); got != want {
		t.Fatalf("the clone played on to\n%s, want\n%s", got, want)
	}
}

func TestClonePlaysOnIdentically(t *testing.T) {
	for _, mode := range Modes() {
		t.Run(mode.String(), rapid.MakeCheck(func(t *rapid.T) { checkClone(t, drawConfig(t, mode), randomTurns) }))
	}
}
