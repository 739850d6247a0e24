package widget

import (
	"strings"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// commandLetters holds what an ssh command line has besides digits. Unlike the letters
// of [Window.LargeText], these are lower case, since a command has to be typed as it is shown.
var commandLetters = map[rune]string{
	's': "... .## ##. ..# ##.",
	'h': "#.. #.. ##. #.# #.#",
	'p': "... ##. #.# #.# ##. #..",
	'-': ".. .. ## .. ..",
	'.': ". . . . #",
	' ': ". . . . .",
}

// LargeCommand draws a line such as "ssh -p 2222 192.168.1.20" in pixels, as large as fits.
// It reports false if no size fits, or if the line has any other letter.
func (w *Window) LargeCommand(command string, columns, rows int, shades theme.Shades) (layout.Block, bool) {
	const height, largestScale = 6, 3 // The last row is for the tail of the p.
	line := make(sprite, height)
	for i, r := range command {
		letter := newSprite(commandLetters[r])
		if '0' <= r && r <= '9' {
			letter = newSprite(font[r])
		}
		if len(letter) == 0 {
			return layout.Block{}, false
		}
		for y := range line {
			if i > 0 {
				line[y] += "."
			}
			if y < len(letter) {
				line[y] += letter[y]
			} else {
				line[y] += strings.Repeat(".", len(letter[0]))
			}
		}
	}
	return w.fitSprite(line, largestScale, columns, rows, shades)
}
