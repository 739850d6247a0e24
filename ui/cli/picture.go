package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"snake/game"
	"snake/ui/internal/remote/state"
)

// This file prints a position as plain ASCII, for "snake sim". Scripts parse that picture, so its characters must
// not change.

const (
	// warpExitGlyph is the exit of a one-way warp. A warp is a cell that teleports the snake to another.
	warpExitGlyph = ')'
	hazardGlyph   = '~'
)

// The character of each kind of cell, ball, warp and item.
var (
	cellGlyphs = [...]byte{game.Floor: ' ', game.Wall: '#', game.Body: 'o', game.Food: '*', game.Bonus: '$'}
	ballGlyphs = [...]byte{game.Up: '^', game.Right: '>', game.Down: 'v', game.Left: '<'}
	warpGlyphs = [...]byte{game.TwoWayWarp: '=', game.OneWayWarp: '(', game.RandomWarp: '?'}
	itemGlyphs = [...]byte{
		game.ItemLock: 'L', game.ItemKey: 'k', game.ItemCrate: 'X', game.ItemMark: '+', game.ItemShield: '%',
		game.ItemPoison: '!', game.ItemMine: 'M', game.ItemStone: 'S', game.ItemPower: 'P',
	}
)

// headGlyphs holds the character of each snake's head. It has no digits, because those show the countdown of a lit
// mine.
const headGlyphs = "@BCDEF"

// printer writes a position in one of the output formats. It returns no error, because a bufio.Writer keeps its first
// error for Flush.
type printer func(*bufio.Writer, *game.Game)

// printJSON writes the position as one line of JSON, from the first snake's point of view. The error is ignored: see
// [printer].
func printJSON(out *bufio.Writer, g *game.Game) { _ = json.NewEncoder(out).Encode(state.Of(g, 0)) }

// printPicture draws the board with its border, one character for each cell, and then a line with the score and the
// status.
func printPicture(out *bufio.Writer, g *game.Game) {
	snake, size := g.Snakes()[0], g.Size()
	row := make([]byte, 0, size.Width+3) // A row also has two border cells and a newline.
	for y := -1; y <= size.Height; y++ {
		row = row[:0]
		for x := -1; x <= size.Width; x++ {
			row = append(row, glyphAt(g, game.Point{X: x, Y: y}))
		}
		for i, s := range g.Snakes() {
			if _, isOut := s.Out(); !isOut && y == s.Head().Y {
				row[s.Head().X+1] = headGlyphs[i]
			}
		}
		_, _ = out.Write(append(row, '\n')) // The error is ignored, because Flush returns it later.
	}
	length := snake.Len()
	if g.Rules().IsBattlesnake() {
		length = snake.FullLen()
	}
	fmt.Fprintf(out, "score %d  length %d  speed %d  moves %d", g.Score(), length, g.Speed(), g.Moves())
	if g.Rules().IsBattlesnake() {
		fmt.Fprintf(out, "  health %d", snake.Health())
	}
	if g.Lives() > 0 {
		fmt.Fprintf(out, "  lives %d", g.Lives())
	}
	for _, warp := range g.Level().Warps {
		fmt.Fprintf(out, "  warp %c at %d,%d", warp.Letter, warp.From.X, warp.From.Y)
		if warp.Kind != game.RandomWarp {
			fmt.Fprintf(out, " to %d,%d", warp.To.X, warp.To.Y)
		}
	}
	s := state.Of(g, 0)
	if s.Rounds != nil {
		fmt.Fprintf(out, "  rounds %s", joinNumbers(s.Rounds))
	}
	printTwistNotes(out, s)
	fmt.Fprintf(out, "  %s\n", g.Status())
}

// joinNumbers returns numbers with commas between them.
func joinNumbers(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ",")
}

// glyphAt returns the character of a cell. It draws a head like the rest of the body.
func glyphAt(g *game.Game, p game.Point) byte {
	cell := g.At(p)
	if warp, found := g.WarpAt(p); found && cell != game.Body {
		if cell == game.WarpEntrance {
			return warpGlyphs[warp.Kind]
		}
		return warpExitGlyph
	}
	if cell == game.Floor && g.IsHazard(p) {
		return hazardGlyph
	}
	if cell != game.Occupied && cell != game.Food {
		if g.IsHole(p) {
			return ':'
		}
		return cellGlyphs[cell]
	}
	switch item, found := g.ItemAt(p); {
	case !found:
		return cellGlyphs[cell]
	case item.Kind == game.ItemBall:
		return ballGlyphs[item.Heading]
	case item.Kind == game.ItemMine && item.MovesLeft > 0:
		return '0' + byte(item.MovesLeft)
	default:
		return itemGlyphs[item.Kind]
	}
}

// printTwistNotes adds to the score line what one character in a cell cannot show.
func printTwistNotes(out *bufio.Writer, s state.State) {
	for _, item := range s.Items {
		if detail := strings.Join(item.Sides, ",") + item.Effect.String(); detail != "" {
			fmt.Fprintf(out, "  %s at %d,%d %s", item.Kind, item.At[0], item.At[1], detail)
		}
	}
	for _, effect := range state.LastingEffects {
		if left := s.Effects[effect]; left > 0 {
			fmt.Fprintf(out, "  %s %d", effect, left)
		}
	}
	if s.Cause != game.NoCause {
		fmt.Fprintf(out, "  cause %s", s.Cause)
	}
}
