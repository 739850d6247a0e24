package widget

import (
	"slices"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// largeWordmark is the game's name, with a snake for the S and its food for a full stop.
var largeWordmark = newSprite(`
	......................................................................
	......@@@@............................................................
	.####@@@e@@@..*.##......##....######....##.....###...########.........
	#####@@@@@@@**..###.....##...########...##....###...#########.........
	##....@@@@....*.####....##..###....###..##...###....##.............@@.
	##..............#####...##..##......##..##..###.....##............@...
	##########......##.###..##..##......##..######......#######.....**.**.
	.##########.....##..###.##..##########..######......#######....*******
	.........##.....##...#####..##########..##..###.....##.........*******
	.........##.....##....####..##......##..##...###....##.........*******
	...########.....##.....###..##......##..##....###...#########..*******
	##########......##......##..##......##..##.....###...########...**.**.`)

// smallWordmark is the game's name for a small window, or one without colour.
var smallWordmark = newSprite(`
	.####.#...#..###..#...#.####..
	#.....##..#.#...#.#..#..#.....
	.###..#.#.#.#####.###...###...
	....#.#..##.#...#.#..#..#.....
	####..#...#.#...#.#...#.####.*`)

// drawnWordmark keeps the last drawing of the wordmark, which would otherwise be half of the cost of a menu's frame.
type drawnWordmark struct {
	look          *theme.Look
	columns, rows int
	block         layout.Block
}

// Wordmark draws the name of the game, as large as fits in the window's width and the given rows.
func (w *Window) Wordmark(rows int) layout.Block {
	last := &w.lastWordmark
	if last.look != w.Look || last.columns != w.Width || last.rows != rows {
		*last = drawnWordmark{w.Look, w.Width, rows, w.drawWordmark(rows)}
	}
	return layout.Block{Lines: slices.Clone(last.block.Lines), Width: last.block.Width}
}

func (w *Window) drawWordmark(rows int) layout.Block {
	if block, ok := w.fitSprite(largeWordmark, 2, w.Width, rows, w.SnakeShades()); ok && w.Colored {
		return block
	}
	if block, ok := w.fitSprite(smallWordmark, 2, w.Width, rows, w.SnakeShades()); ok {
		return block
	}
	return layout.Measure(w.Accent.Render("S N A K E"))
}
