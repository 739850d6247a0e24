package replay

import (
	"math/bits"
	"slices"
	"sort"

	"snake/game"
)

// Work is a measure of time that needs no clock. Its unit is one move of a lone snake.
const (
	// sliceWork is what one call of SeekToward does, in about 5 ms.
	sliceWork = 100_000
	// cellWork is the cost of laying out one cell for a new round.
	cellWork = 3
	// twistWork is what each twist adds to a move.
	twistWork = 4
	// spacingPerCell spaces checkpoints more widely on a larger board, where each takes more memory.
	spacingPerCell = 25
)

// These bound the memory of one game's checkpoints, which take about 65 bytes for each cell and snake.
const (
	// maxCheckpoints limits how many there are, and maxCheckpointCells the sum of cells times snakes over all
	// of them.
	maxCheckpoints     = 1024
	maxCheckpointCells = 96 * game.MaxSide * game.MaxSide
)

// workOf returns the cost of the input that was just applied to g.
func workOf(g *game.Game) int64 {
	twists := bits.OnesCount32(uint32(g.Config().Twists))
	work := 2*len(g.Snakes()) - 1 + twistWork*twists // Each rival costs twice what the first snake does.
	if g.BetweenRounds() {
		work += cellWork * cellsOf(g)
	}
	return int64(work)
}

// cursor is a place in a recording's inputs, which are stored as runs of equal inputs.
type cursor struct {
	offset int   // offset is where the current run starts in the text.
	done   int   // done counts the repeats of that run that have been played.
	work   int64 // work is the cost of all inputs so far.
}

// checkpoint is the position just after a move. Its game is never changed, so
// players on several goroutines can share it.
type checkpoint struct {
	cursor
	game *game.Game
}

// checkpoints holds evenly spaced positions of one game, in bounded memory.
type checkpoints struct {
	list    []checkpoint
	spacing int64 // spacing is the least work between two checkpoints.
	due     int64 // due is the work at which the next checkpoint is taken.
	cells   int   // cells is the sum of cells times snakes over the list, as a measure of its memory.
}

// newCheckpoints returns an empty list, with a spacing that suits the game's board.
func newCheckpoints(g *game.Game) checkpoints {
	spacing := int64(max(sliceWork, spacingPerCell*cellsOf(g)*(len(g.Snakes())+1)/2))
	return checkpoints{spacing: spacing, due: spacing}
}

func (c checkpoints) clone() checkpoints {
	c.list = slices.Clone(c.list)
	return c
}

// add keeps a copy of g. When the list is full, it drops every second
// checkpoint and doubles the spacing.
func (c *checkpoints) add(g *game.Game, at cursor) {
	c.list = append(c.list, checkpoint{at, g.Clone()})
	c.cells += cellsOf(g) * len(g.Snakes())
	if len(c.list) >= maxCheckpoints || c.cells >= maxCheckpointCells {
		var kept []checkpoint
		c.cells = 0
		for i := 1; i < len(c.list); i += 2 {
			kept = append(kept, c.list[i])
			c.cells += cellsOf(c.list[i].game) * len(g.Snakes())
		}
		c.list = kept
		c.spacing *= 2
	}
	c.due = c.list[len(c.list)-1].work + c.spacing
}

// latest returns the last checkpoint at or before a move.
func (c *checkpoints) latest(move int) (found checkpoint, ok bool) {
	after := sort.Search(len(c.list), func(i int) bool { return c.list[i].game.Moves() > move })
	if after == 0 {
		return checkpoint{}, false
	}
	return c.list[after-1], true
}
