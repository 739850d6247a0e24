package widget

import "snake/ui/internal/kit/layout"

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

// Wordmark draws the name of the game, as large as fits in the window's width and the given rows.
func (w *Window) Wordmark(rows int) layout.Block {
	if block, ok := w.fitSprite(largeWordmark, 2, w.Width, rows, w.SnakeShades()); ok && w.Colored {
		return block
	}
	if block, ok := w.fitSprite(smallWordmark, 2, w.Width, rows, w.SnakeShades()); ok {
		return block
	}
	return layout.Measure(w.Accent.Render("S N A K E"))
}
