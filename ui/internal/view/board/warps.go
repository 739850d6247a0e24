package board

import (
	"unicode"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

var (
	// warpKinds maps each kind of warp to the Kind of its entrances. A warp is a cell of a level that teleports the
	// snake.
	warpKinds = [...]Kind{game.TwoWayWarp: Warp, game.OneWayWarp: WarpIn, game.RandomWarp: RandomWarp}
	// warpColors gives each warp of a level its colour, in turn.
	warpColors = [...]theme.Color{theme.Power, theme.Poison, theme.Gold, theme.Metal, theme.Wood, theme.Ghost}

	warpSprites = []sprite{
		{"##", "##"},
		{"###", "###", "###"},
		{".##.", "####", "####", ".##."},
		{".###.", "#####", "#####", "#####", ".###."},
		{"..###..", ".#ooo#.", "#o###o#", "#o###o#", "#o###o#", ".#ooo#.", "..###.."},
	}
	warpExitSprites = []sprite{
		{".#", "#."},
		{"...", "...", "..."},
		{".##.", "#..#", "#..#", ".##."},
		{".###.", "#...#", "#...#", "#...#", ".###."},
		{"..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###.."},
	}
)

// WarpThings returns how the entrances of a level's nth warp look, and its exit if it is one-way.
// The ends of a warp share a letter and a colour.
func WarpThings(w game.Warp, n int) (entrance, exit Thing) {
	entrance = Thing{Kind: warpKinds[w.Kind], letter: byte(w.Letter), number: uint8(n)}
	if w.Kind == game.OneWayWarp {
		exit = Thing{Kind: WarpOut, letter: byte(unicode.ToLower(w.Letter)), number: uint8(n)}
	}
	return entrance, exit
}

// isWarp reports whether the kind is an entrance or an exit of a warp.
func (k Kind) isWarp() bool { return Warp <= k && k <= RandomWarp }

// addWarps lays the ends of the level's warps on the grid.
func (s Scene) addWarps(cells *grid) {
	for n, w := range s.Game.Level().Warps {
		entrance, exit := WarpThings(w, n)
		for _, at := range w.Entrances() {
			cells.at(at).thing = entrance
		}
		if exit.Kind != Nothing {
			cells.at(w.To).thing = exit
		}
	}
}

// warpLabel returns the text on an end of a warp: its letter, with an arrow into or out of it if the warp is one-way.
func (t Thing) warpLabel(look *theme.Look) string {
	in, out := look.Signs.Right, look.Signs.Right
	if in == ">" { // In ASCII, a letter followed by ">" would look like a snake's head.
		in, out = "(", ")"
	}
	// A warp without a letter has 0, which is shown as a space.
	switch letter := string(rune(max(t.letter, ' '))); t.Kind {
	case WarpIn:
		return letter + in
	case WarpOut:
		return out + letter
	case RandomWarp:
		return "??"
	default:
		return letter
	}
}
