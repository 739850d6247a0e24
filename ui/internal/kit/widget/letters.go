package widget

import (
	"strconv"
	"strings"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// font holds the characters of large lettering, each as five rows of pixels with spaces between them.
var font = map[rune]string{
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# ..# ..#",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",
	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
	'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".## #.. #.# #.# .##", 'H': "#.# #.# ### #.# #.#",
	'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#.# #.# ##. #.# #.#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".#. #.# #.# #.# .#.", 'P': "##. #.# ##. #.. #..",
	'Q': ".#. #.# #.# ##. .##", 'R': "##. #.# ##. #.# #.#", 'S': ".## #.. .#. ..# ##.", 'T': "### .#. .#. .#. .#.",
	'U': "#.# #.# #.# #.# ###", 'V': "#.# #.# #.# #.# .#.", 'W': "#...# #...# #.#.# ##.## #...#", 'X': "#.# #.# .#. #.# #.#",
	'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###", '!': "# # # . #", ' ': ". . . . .",
}

// LargeText draws a line in large capitals, as large as fits the columns and rows. It reports false if no size fits,
// or if the font lacks a character.
func (w *Window) LargeText(s string, columns, rows int, shades theme.Shades) (layout.Block, bool) {
	const height, largest = 5, 3
	line := make(sprite, height)
	for i, r := range strings.ToUpper(s) {
		letter := newSprite(font[r])
		if len(letter) == 0 {
			return layout.Block{}, false
		}
		for y := range line {
			if i > 0 {
				line[y] += "." // A clear pixel separates the letters.
			}
			line[y] += letter[y]
		}
	}
	return w.fitSprite(line, largest, columns, rows, shades)
}

// LargeNumber draws a number in pixels, as large as fits, or else as one line of text.
func (w *Window) LargeNumber(n, columns, rows int, shades theme.Shades) layout.Block {
	written := strconv.Itoa(max(0, n))
	if block, ok := w.LargeText(written, columns, rows, shades); ok {
		return block
	}
	return layout.Measure(w.Prize.Render(written))
}
