package game

import "slices"

// greedyTurn steers a snake along a shortest way to a food, key or power, or to
// where it can push a crate toward a mark. Without one, it heads for the farthest cell.
func greedyTurn(g *Game, snake int) Direction {
	type place struct {
		at    Point
		first Direction
	}
	head := g.Snakes()[snake].Head()
	queue, seen := []place{{at: head}}, make([]bool, len(g.board.cells))
	for i := 0; i < len(queue); i++ {
		for _, d := range directions {
			outcome, first := g.Probe(snake, queue[i].at, d), queue[i].first
			if i == 0 {
				first = d
			}
			switch {
			case outcome.Fatal || i == 0 && (!g.Allows(snake, d) || g.Danger(outcome.Lands) == 1):
			case outcome.Item == ItemCrate:
				if nearsAMark(g, outcome.Lands, g.Next(outcome.Lands, d)) {
					return first
				}
			case outcome.Onto == Food || outcome.Item == ItemKey || outcome.Item == ItemPower:
				return first
			case !seen[g.board.index(outcome.Lands)]:
				seen[g.board.index(outcome.Lands)] = true
				queue = append(queue, place{outcome.Lands, first})
			}
		}
	}
	return queue[len(queue)-1].first
}

func nearsAMark(g *Game, from, to Point) bool {
	crate, _ := g.ItemAt(from)
	return slices.ContainsFunc(g.Items(), func(mark Item) bool {
		return mark.Kind == ItemMark && mark.Pair == crate.Pair && g.board.distance(to, mark.At) < g.board.distance(from, mark.At)
	})
}

// eagerTurns plays greedily, with a random safe turn now and then.
func eagerTurns(g *Game, r *rng) []Direction {
	turns := make([]Direction, len(g.Snakes()))
	for i, s := range g.Snakes() {
		turns[i] = greedyTurn(g, i)
		if d := directions[r.below(len(directions))]; r.below(5) == 0 && g.Allows(i, d) && !g.Probe(i, s.Head(), d).Fatal {
			turns[i] = d
		}
	}
	return turns
}
