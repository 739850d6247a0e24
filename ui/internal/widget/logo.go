package widget

import "snake/ui/internal/layout"

// In the large wordmark the S is a snake, and the full stop is its food.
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

var smallWordmark = newSprite(`
	.####.#...#..###..#...#.####..
	#.....##..#.#...#.#..#..#.....
	.###..#.#.#.#####.###...###...
	....#.#..##.#...#.#..#..#.....
	####..#...#.#...#.#...#.####.*`)

// digits holds 0 to 9, each three pixels wide and followed by a gap.
// Wordmark draws the name of the game, as large as fits in the window's width and the given rows.
func (w *Window) Wordmark(rows int) layout.Block {
	if block, ok := w.fit(largeWordmark, 2, w.Width, rows, w.SnakeShades()); ok && w.Colored {
		return block
	}
	if block, ok := w.fit(smallWordmark, 2, w.Width, rows, w.SnakeShades()); ok {
		return block
	}
	return layout.Measure(w.Accent.Render("S N A K E"))
}
