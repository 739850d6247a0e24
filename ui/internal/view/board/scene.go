// Package board draws a game's position. One painter serves every screen and every scale.
//
// A Scene becomes a piece for each cell, a piece becomes glyphs or pixels, and those become styled rows.
package board

import (
	"slices"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// Scene is a position, and what is going on in it.
type Scene struct {
	Game  *game.Game
	Poses []Pose // A snake without one stands still, in the skin of its seat.

	Ghost     *game.Snake
	GhostPose Pose

	// CrashAge counts the frames since a crash, for its burst to grow by. 0 shows the mark that stays.
	CrashAge int
	// Confetti counts the frames for which it has been falling. 0 shows none.
	Confetti int
}

// Pose is how a snake looks between two moves. Distances count a form's steps.
type Pose struct {
	Skin theme.Skin
	Next game.Direction // The eyes look this way, and the head glides on this way.
	Head int            // The head is this far past its cell, or short of it.
	Tail int            // The tail has left this much of its cell.

	Flash bool // The head has just eaten.
	// Sweep colours the segments from SweepFrom up to SweepTo, counted from the head.
	Sweep              theme.Color
	SweepFrom, SweepTo int
}

// Of returns the scene of a game that stands still.
func Of(g *game.Game) Scene { return Scene{Game: g} }

// grid holds the piece of each cell.
type grid struct {
	size   game.Size
	pieces []piece
}

func (g *grid) at(cell game.Point) *piece { return &g.pieces[cell.Y*g.size.Width+cell.X] }

func (g *grid) row(y int) []piece { return g.pieces[y*g.size.Width : (y+1)*g.size.Width] }

func (g *grid) resize(size game.Size) {
	if g.size != size {
		*g = grid{size, make([]piece, size.Width*size.Height)}
	}
}

// fill lays the scene out on a grid, for a form with the given steps.
func (s Scene) fill(cells *grid, steps int) {
	g := s.Game
	cells.resize(g.Size())
	s.fillGround(cells)
	if s.Ghost != nil && onBoard(s.Ghost) {
		s.GhostPose.Skin = ghostSkin
		s.addSnake(cells, s.Ghost, s.GhostPose, steps, 0)
	}
	for i, snake := range g.Snakes() {
		pose := Pose{Skin: theme.Skin(i)}
		if i < len(s.Poses) {
			pose = s.Poses[i]
		}
		if !onBoard(snake) {
			s.addWreck(cells, snake, pose.Skin)
		} else {
			s.addSnake(cells, snake, pose, steps, g.TurningToStone(i))
		}
	}
	for _, snake := range g.Snakes() {
		if at, crashed := snake.Crash(); crashed && onBoard(snake) && cells.size.Contains(at) {
			cells.at(at).burst = fullBurst - uint8(s.CrashAge%fullBurst)
		}
	}
	if g.Twists() != 0 || g.Rules() == game.RoyaleRules { // Only these hide or threaten cells, and a classic game does not pay for asking.
		s.addFogAndHazards(cells)
	}
}

func (s Scene) fillGround(cells *grid) {
	g := s.Game
	for y := range cells.size.Height {
		for x, row := 0, cells.row(y); x < len(row); x++ {
			row[x] = piece{floor: theme.Floor + theme.Color((x+y)&1)}
			switch at := (game.Point{X: x, Y: y}); g.At(at) {
			case game.Wall:
				row[x].thing = Thing{Kind: Wall, shaded: y+1 == cells.size.Height || g.At(game.Point{X: x, Y: y + 1}) != game.Wall}
			case game.Bonus:
				row[x].thing = Thing{Kind: Bonus}
			case game.Floor:
				if s.Confetti > 0 {
					row[x].thing = confetti(x, y, s.Confetti)
				}
			default:
			}
		}
	}
	s.addWarps(cells)
	// Several pairs are numbered, to show what belongs together.
	numbered := g.Config().Food > 1
	for i, food := range g.Food() {
		thing := foodAt(g, food)
		if g.Paired() && i^1 < len(g.Food()) { // The very last food may have no twin.
			thing = Thing{Kind: Portal}
		}
		if thing.Kind == Portal && numbered {
			thing.number = uint8(i/2 + 1)
		}
		cells.at(food).thing = thing
		by, _ := g.Drift(food)
		if next := (game.Point{X: food.X + by.X, Y: food.Y + by.Y}); g.At(next) == game.Floor && cells.at(next).thing.Kind == Nothing {
			cells.at(next).thing = Thing{Kind: Course}
		}
	}
	for _, food := range g.Remains() {
		cells.at(food).thing = foodAt(g, food)
	}
	if g.Twists() != 0 {
		items := g.Items()
		numbered = slices.ContainsFunc(items, func(a game.Item) bool {
			return a.Kind == game.ItemLock && slices.ContainsFunc(items, func(b game.Item) bool { return b.Kind == a.Kind && b != a })
		})
		for _, item := range items {
			thing := &cells.at(item.At).thing
			*thing = thingOf(item, numbered, thing.number)
		}
	}
}

// confetti falls one row a frame. A hash scatters it, since drawing must not use up random numbers.
func confetti(x, y, frame int) Thing {
	const oneIn = 14
	hash := uint32(x*7919+(y-frame)*104729) * 2654435761
	hash ^= hash >> 15
	if hash%oneIn != 0 || y >= 3*frame {
		return Thing{}
	}
	return Thing{Kind: Confetti, number: uint8(hash / oneIn % theme.Skins)}
}

func (s Scene) addFogAndHazards(cells *grid) {
	for i := range cells.pieces {
		switch at := (game.Point{X: i % cells.size.Width, Y: i / cells.size.Width}); {
		case !s.Game.Visible(at):
			cells.pieces[i] = piece{floor: theme.Fog}
		case s.Game.Danger(at) > 0 || s.Game.IsHazard(at):
			cells.pieces[i].floor = theme.Hazard
		}
	}
}
