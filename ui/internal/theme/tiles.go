package theme

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"snake/game"
)

// Ink is a style rendered once, so that a run of cells pays for it once.
type Ink struct {
	Start string
	// Lasting inks set more than the foreground, so the next ink does not undo them.
	Lasting bool
}

func inkOf(style lipgloss.Style, lasting bool) Ink {
	start, _, _ := strings.Cut(style.Render("|"), "|")
	return Ink{Start: start, Lasting: lasting && start != ""}
}

// Tile is a cell ready for the screen. Only the large form has a second row.
type Tile struct {
	Ink  Ink
	Rows [2]string
}

// Tiles holds the tile of every piece in one form.
type Tiles [kinds][details]Tile

// Field returns what starts the board's background, or "" on the terminal's own.
func (l *Look) Field() string {
	return inkOf(l.Plain.Background(l.palette.field.terminal()), true).Start
}

// Tiles returns the tiles of any form but Half, which pairs them; see Halves.
func (l *Look) Tiles(form Form) *Tiles {
	if l.tiles[form] != nil {
		return l.tiles[form]
	}
	tiles, set := new(Tiles), l.glyphSet(form)
	for kind := range kinds {
		ink := l.ink(kind, set)
		for detail := range uint8(details) {
			piece := Piece{kind, detail}
			tiles[kind][detail] = Tile{Ink: ink, Rows: l.shape(piece, set.glyph(piece), form)}
		}
	}
	l.tiles[form] = tiles
	return tiles
}

// Halves returns the character for each upper and lower cell of the half form.
func (l *Look) Halves() *[kinds][kinds]Tile {
	if l.halves != nil {
		return l.halves
	}
	l.halves = new([kinds][kinds]Tile)
	for upper := range kinds {
		for lower := range kinds {
			style, half := l.Plain.Foreground(l.color(upper)), "▀"
			both := upper != lower && upper != Floor && lower != Floor
			switch {
			case upper == Floor && lower == Floor:
				half = " "
			case upper == lower:
				half = "█"
			case upper == Floor:
				style, half = l.Plain.Foreground(l.color(lower)), "▄"
			case both:
				style = style.Background(l.color(lower))
			}
			l.halves[upper][lower] = Tile{Ink: inkOf(style, both), Rows: [2]string{half}}
		}
	}
	return l.halves
}

func (l *Look) glyphSet(form Form) glyphSet {
	set := glyphSets[l.Choice.Glyphs]
	switch {
	case form == Narrow && l.Choice.WideSymbols:
		return glyphSets[ASCII]
	case l.Choice.Glyphs == Blocks && !l.Colored:
		set = plainBlocks
	}
	if symbols := glyphSets[Symbols]; l.palette.starFood && l.Choice.Glyphs != ASCII {
		set.food, set.bonus = symbols.food, symbols.bonus
	}
	return set
}

func (l *Look) color(kind Kind) lipgloss.TerminalColor {
	p := l.palette
	return [kinds]color{
		Ghost: p.ghost, Wall: p.wall, Food: p.food, Bonus: p.bonus, Chewing: p.bonus, Crash: p.crash,
		Body: p.snake.body, Stripe: p.snake.stripe, Head: p.snake.head,
		RivalBody: p.rival.body, RivalStripe: p.rival.stripe, RivalHead: p.rival.head,
	}[kind].terminal()
}

func (l *Look) ink(kind Kind, set glyphSet) Ink {
	inset := [kinds]bool{
		Head: set.snake.insetHead, Chewing: set.snake.insetHead, RivalHead: set.rival.insetHead,
		RivalBody: set.rival.insetBody, RivalStripe: set.rival.insetBody, Crash: true,
	}[kind]
	if inset {
		return inkOf(l.Plain.Background(l.color(kind)).Foreground(l.palette.eye.terminal()).Bold(true), true)
	}
	// A head's own colour is a fill, too pale for a thin glyph on a light background.
	switch kind {
	case Head:
		return inkOf(l.Strong.Foreground(l.color(Body)), true)
	case RivalHead:
		return inkOf(l.Strong.Foreground(l.color(RivalBody)), true)
	default:
		return inkOf(l.Plain.Foreground(l.color(kind)), false)
	}
}

func (s glyphSet) glyph(p Piece) glyph {
	switch p.Kind {
	case Body, Stripe, Head:
		return s.snake.glyph(p.Kind, p.Detail)
	case Chewing:
		return s.snake.glyph(Head, p.Detail)
	case RivalBody, RivalStripe, RivalHead:
		return s.rival.glyph(p.Kind-RivalBody+Body, p.Detail)
	case Food:
		if p.Detail > 0 {
			number := strconv.Itoa(int(p.Detail % 10))
			return string([]rune(s.food)[0]) + number + number
		}
	default:
	}
	return [kinds]glyph{Floor: "   ", Ghost: s.ghost, Wall: s.wall, Food: s.food, Bonus: s.bonus, Crash: s.crash}[p.Kind]
}

func (s snakeGlyphs) glyph(kind Kind, detail uint8) glyph {
	switch {
	case kind == Head:
		return s.heads[heading(detail)]
	case s.joints != "":
		joints, filler := []rune(s.joints), ' '
		if detail&Joint(game.Right) != 0 {
			filler = joints[Joint(game.Right)]
		}
		return string([]rune{joints[detail], filler, joints[detail]})
	case kind == Stripe:
		return s.stripe
	default:
		return s.body
	}
}

// heading reads a head's detail. The tables also hold details that no head has.
func heading(detail uint8) game.Direction {
	return min(max(game.Direction(detail), game.Up), game.Left)
}

// shape fits a glyph to a form.
func (l *Look) shape(p Piece, g glyph, form Form) [2]string {
	runes := []rune(g)
	wide, narrow := string(runes[:2]), runes[2]
	switch {
	case form == Narrow:
		return [2]string{string(narrow)}
	case form == Wide && l.Choice.WideSymbols:
		return [2]string{widen(wide, narrow)}
	case form == Wide:
		return [2]string{wide}
	}
	switch p.Kind {
	case Head, Chewing, RivalHead:
		return largeEyes[heading(p.Detail)]
	case Food:
		if p.Detail > 0 {
			return [2]string{"▟▀▀▙", "▌" + string(narrow) + " ▐"}
		}
		return largeFood
	case Bonus:
		return largeBonus
	case Crash:
		return largeCrash
	default:
		return [2]string{wide + wide, wide + wide}
	}
}
