package stars

import "snake/game"

// crateDetour is an allowance for the moves that it takes to get round a crate, to the side from which it is pushed.
const crateDetour = 4

var directions = [...]game.Direction{game.Up, game.Right, game.Down, game.Left}

// shortestWay returns the fewest moves to the nearest target, by breadth-first search. A target is a food, a key, or
// a crate that has to be pushed to its mark.
//
// The way may lead through warps (teleporting cells) with a fixed exit, and over cells of the body that the tail will
// have left by then. If only a random warp leads on, the way ends there.
func shortestWay(g *game.Game) int {
	snake, size := g.Snakes()[0], g.Size()
	// leaves holds the number of moves after which the body has left each of its cells.
	leaves := map[game.Point]int{}
	behind := snake.Len() + snake.Growth()
	for segment := range snake.Segments() {
		leaves[segment.Point] = max(leaves[segment.Point], behind)
		behind--
	}

	steps := map[game.Point]int{snake.Head(): 0}
	queue := []game.Point{snake.Head()}
	toRandomWarp := 0 // This is the distance to the nearest random warp, or 0 while none has been found.
	for i := 0; i < len(queue); i++ {
		from, move := queue[i], steps[queue[i]]+1
		for _, d := range directions {
			outcome := g.Probe(0, from, d)
			warp, _ := g.WarpAt(g.Next(from, d))
			_, seen := steps[outcome.Lands]

			// vacated is true if the cell holds a part of the body which will be gone when the head gets there.
			vacated := outcome.Onto == game.Body && !outcome.Grows && leaves[outcome.Lands] <= move
			reverses := i == 0 && d == snake.Heading().Opposite()
			switch {
			case reverses, outcome.Fatal && !vacated:
				// The snake cannot go there.
			case warp.Kind == game.RandomWarp:
				if toRandomWarp == 0 {
					toRandomWarp = move
				}
			case outcome.Onto == game.Food, outcome.Item == game.ItemKey:
				return move
			case outcome.Item == game.ItemCrate:
				return move + crateDetour + pushes(g, outcome.Lands)
			case !seen:
				steps[outcome.Lands], queue = move, append(queue, outcome.Lands)
			}
		}
	}
	if toRandomWarp > 0 {
		return toRandomWarp
	}
	return size.Width + size.Height // No target can be reached yet, so this is a rough allowance.
}

// pushes returns how far a crate is from its mark.
func pushes(g *game.Game, crate game.Point) int {
	for _, item := range g.Items() {
		if item.Kind == game.ItemMark {
			return distance(g, item.At, crate)
		}
	}
	return 0
}

// nearest returns the distance from the head to the nearest of some cells. Without cells, it is more than any
// distance.
func nearest(g *game.Game, cells []game.Point) int {
	least := g.Size().Width + g.Size().Height
	for _, cell := range cells {
		least = min(least, distance(g, cell, g.Snakes()[0].Head()))
	}
	return least
}

// distance returns the number of moves between two cells, if nothing is in the way.
func distance(g *game.Game, a, b game.Point) int {
	return span(a.X-b.X, g.Size().Width, g.Edges()) + span(a.Y-b.Y, g.Size().Height, g.Edges())
}

// span returns the distance along one axis for a difference of coordinates. With wrapping edges, the way round may be
// shorter.
func span(by, side int, edges game.Edges) int {
	by = max(by, -by)
	if edges == game.Wrap {
		return min(by, side-by)
	}
	return by
}
