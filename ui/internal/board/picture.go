// Package board draws a game's position. One renderer serves every screen.
package board

import (
	"snake/game"
	"snake/ui/internal/theme"
)

// stripeLength is how many segments share a stripe.
const stripeLength = 2

// bodies is the kind of body that each snake has.
var bodies = [...]theme.Kind{theme.Body, theme.RivalBody}

// Picture is what each cell of a position shows.
type Picture struct {
	size    game.Size
	pieces  []theme.Piece
	wraps   bool
	crashes []game.Point // these may lie on the border
}

// Of takes the picture of a game.
func Of(g *game.Game) Picture {
	size := g.Size()
	p := Picture{size: size, pieces: make([]theme.Piece, size.Width*size.Height), wraps: g.Edges() == game.Wrap}
	for y := range size.Height {
		for x := range size.Width {
			if at := (game.Point{X: x, Y: y}); g.At(at) == game.Wall {
				p.at(at).Kind = theme.Wall
			}
		}
	}
	// Several pairs are numbered, to show which food leads where.
	numbered := g.Mode().Paired() && g.Config().Food > 1
	for i, food := range g.Food() {
		p.at(food).Kind = theme.Food
		if numbered {
			p.at(food).Detail = uint8(i/2 + 1)
		}
	}
	if bonus, ok := g.Bonus(); ok {
		p.at(bonus.At).Kind = theme.Bonus
	}
	for i, snake := range g.Snakes() {
		p.addSnake(snake, bodies[i])
		if at, crashed := snake.Crash(); crashed {
			p.crashes = append(p.crashes, at)
		}
	}
	for _, at := range p.crashes {
		if size.Contains(at) {
			*p.at(at) = theme.Piece{Kind: theme.Crash}
		}
	}
	return p
}

func (p Picture) at(cell game.Point) *theme.Piece { return &p.pieces[cell.Y*p.size.Width+cell.X] }

func (p Picture) addSnake(snake *game.Snake, body theme.Kind) {
	var ahead game.Direction // leads from a segment to the one before it
	left := snake.Len()
	for segment := range snake.Segments() {
		left--
		piece := theme.Piece{Kind: body + theme.Head - theme.Body, Detail: uint8(snake.Heading())}
		if ahead != game.Straight {
			// The stripe follows from the serial number, so it stays where it was laid.
			piece = theme.Piece{Kind: body + theme.Kind(segment.Serial/stripeLength%2), Detail: theme.Joint(ahead)}
			if left > 0 {
				piece.Detail |= theme.Joint(segment.Heading.Opposite())
			}
		}
		*p.at(segment.Point), ahead = piece, segment.Heading
	}
}

// AddGhost shows a snake of another game on the cells that are empty.
func (p Picture) AddGhost(ghost *game.Snake) {
	for segment := range ghost.Segments() {
		if p.size.Contains(segment.Point) && p.at(segment.Point).Kind == theme.Floor {
			p.at(segment.Point).Kind = theme.Ghost
		}
	}
}

// Chew lights up the first snake's head.
func (p Picture) Chew(head game.Point) {
	if p.at(head).Kind == theme.Head {
		p.at(head).Kind = theme.Chewing
	}
}

// shrunk merges each block of cells into the one that matters most.
func (p Picture) shrunk(by game.Size) Picture {
	size := game.Size{Width: divideUp(p.size.Width, by.Width), Height: divideUp(p.size.Height, by.Height)}
	small := Picture{size: size, pieces: make([]theme.Piece, size.Width*size.Height), wraps: p.wraps}
	for i, piece := range p.pieces {
		merged := small.at(game.Point{X: i % p.size.Width / by.Width, Y: i / p.size.Width / by.Height})
		if piece.Kind > merged.Kind {
			*merged = piece
		}
	}
	return small
}

func divideUp(n, by int) int { return (n + by - 1) / by }
