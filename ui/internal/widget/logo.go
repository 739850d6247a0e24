package widget

import (
	"strconv"

	"snake/ui/internal/layout"
	"snake/ui/internal/theme"
)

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
var digits = newSprite(`
	###..#..###.###.#.#.###.###.###.###.###.
	#.#.##....#...#.#.#.#...#.....#.#.#.#.#.
	#.#..#..###..##.###.###.###...#.###.###.
	#.#..#..#.....#...#...#.#.#...#.#.#...#.
	###.###.###.###...#.###.###...#.###.###.`)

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

// LargeNumber draws a number in pixels, as large as fits, or else as one line of text.
func (w *Window) LargeNumber(n, columns, rows int, shades theme.Shades) layout.Block {
	const digitWidth, largest = 4, 3
	written, number := strconv.Itoa(max(0, n)), make(sprite, len(digits))
	for y, row := range digits {
		for _, digit := range written {
			number[y] += row[(digit-'0')*digitWidth:][:digitWidth]
		}
	}
	if block, ok := w.fit(number, largest, columns, rows, shades); ok {
		return block
	}
	return layout.Measure(w.Prize.Render(written))
}
