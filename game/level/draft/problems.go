package draft

import (
	"cmp"
	"slices"

	"snake/game"
)

// Problems are what would go wrong in a game on a level. None keeps it from being played or saved.
type Problems struct {
	Sealed []game.Point // Sealed is the floor that the snake can never get to.
	Starts []game.Point // Starts are those that face a wall or a solid edge.
	Warps  []game.Point // Warps are the entrances that lead into a wall.
}

// Check finds the problems of a valid level. Edges that it leaves to the player count as solid, which is the harder case.
func Check(l game.Level) Problems {
	edges := cmp.Or(l.Edges, game.Solid)
	p := Problems{Sealed: l.Sealed(edges)}
	if len(l.Warps) > 0 { // BlockedWarps costs a second search of the whole board, for each cell that is drawn.
		p.Warps = l.BlockedWarps(edges)
	}
	for _, start := range startsOf(l) {
		ahead := neighbour(start.At, start.Heading)
		if edges == game.Wrap {
			ahead = game.Point{X: (ahead.X + l.Size.Width) % l.Size.Width, Y: (ahead.Y + l.Size.Height) % l.Size.Height}
		}
		if !l.Size.Contains(ahead) || slices.Contains(l.Walls, ahead) {
			p.Starts = append(p.Starts, start.At)
		}
	}
	return p
}
