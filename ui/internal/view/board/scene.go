// Package board draws the position of a game: the floor, the things on it and the snakes, inside a frame.
//
// Drawing has three steps. A [Scene] is laid out as a grid with one piece for each cell (scene.go). A piece is a
// small comparable value that holds all that decides how the cell looks. Each piece then becomes characters
// (glyphs.go and blocks.go) or a square of pixels (pixels.go), depending on the [Form], which is the size of a cell
// on the screen. Last, a [Painter] writes those as styled rows of text (painter.go), and frame.go puts the border
// around them.
//
// The same code draws the game, the previews in menus, the level editor and exported images.
package board

import (
	"snake/game"
	"snake/ui/internal/kit/theme"
)

// Scene is a position of a game together with its animation: how far the snakes have glided, and what effects show.
type Scene struct {
	Game *game.Game
	// Poses has an entry for each snake. A snake without one stands still, in the skin with the snake's own index.
	Poses []Pose

	// Ghost is the snake of a replay that is being raced, or nil.
	Ghost     *game.Snake
	GhostPose Pose

	// CrashAge counts the animation frames since a crash, over which its explosion flickers. At 0 the lasting mark is
	// shown.
	CrashAge int
	// Confetti counts the animation frames for which confetti has been falling. At 0 there is none.
	Confetti int
}

// Pose is how a snake looks between two moves. Its distances are in steps, of which a cell has [Form.Steps].
type Pose struct {
	Skin theme.Skin
	// Next is the direction in which the eyes look and the head glides on.
	Next game.Direction
	// Head is how far the head is past its cell. It is negative while the head is still entering the cell.
	Head int
	// Tail is how much of its cell the tail has left.
	Tail int

	// Flash lights the head up, after it has eaten or jumped.
	Flash bool
	// Sweep colours the segments from SweepFrom up to SweepTo, counted from the head.
	Sweep              theme.Color
	SweepFrom, SweepTo int
}

// Of returns the scene of a game that stands still.
func Of(g *game.Game) Scene { return Scene{Game: g} }

// grid holds the piece of each cell, row by row.
type grid struct {
	size   game.Size
	pieces []piece
}

func (g *grid) at(cell game.Point) *piece { return &g.pieces[cell.Y*g.size.Width+cell.X] }

func (g *grid) row(y int) []piece { return g.pieces[y*g.size.Width : (y+1)*g.size.Width] }

// resize makes the grid fit a board. If the size is unchanged, the old pieces stay.
func (g *grid) resize(size game.Size) {
	if g.size != size {
		*g = grid{size, make([]piece, size.Width*size.Height)}
	}
}

// fill lays the scene out on a grid, for a form in which a cell has the given number of steps. Later layers cover
// earlier ones: the ground, the ghost, the snakes, crashes, and then fog.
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
			// A CrashAge of 0 gives the full burst, which is the lasting mark. Other ages cycle through the sizes.
			cells.at(at).burst = fullBurst - uint8(s.CrashAge%fullBurst)
		}
	}
	if g.Twists() != 0 || g.Rules() == game.RoyaleRules { // Only these hide or threaten cells, so a classic game skips the pass.
		s.addFogAndHazards(cells)
	}
}

// fillGround lays out all that lies under the snakes.
func (s Scene) fillGround(cells *grid) {
	s.fillFloorAndWalls(cells)
	s.addWarps(cells)
	s.addFood(cells)
	if s.Game.Twists() != 0 {
		s.addItems(cells)
	}
}

// fillFloorAndWalls overwrites every cell with the chequered floor, and puts the walls, the bonus and any confetti on it.
func (s Scene) fillFloorAndWalls(cells *grid) {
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
				// Food, items and snakes are drawn by later passes.
			}
		}
	}
}

// addFood lays out the food, and marks where a drifting food goes next.
func (s Scene) addFood(cells *grid) {
	g := s.Game
	// Several pairs of portals are numbered, to show which belong together.
	numbered := g.Config().Food > 1
	for i, food := range g.Food() {
		thing := foodAt(g, food)
		twin := i ^ 1 // Foods 0 and 1 are a pair, and so on. The very last food may have no twin.
		if g.Paired() && twin < len(g.Food()) {
			thing = Thing{Kind: Portal}
		}
		if thing.Kind == Portal && numbered {
			thing.number = uint8(i/2 + 1)
		}
		cells.at(food).thing = thing
		// For a food that does not drift, by is zero, so next is the food's own cell and gets no mark.
		by, _ := g.Drift(food)
		if next := (game.Point{X: food.X + by.X, Y: food.Y + by.Y}); g.At(next) == game.Floor && cells.at(next).thing.Kind == Nothing {
			cells.at(next).thing = Thing{Kind: Course}
		}
	}
	for _, food := range g.Remains() {
		cells.at(food).thing = foodAt(g, food)
	}
}

// addItems lays out the items of the twists. A shield replaces the food that it lies on.
func (s Scene) addItems(cells *grid) {
	items, locks := s.Game.Items(), 0
	for _, item := range items {
		if item.Kind == game.ItemLock {
			locks++
		}
	}
	for _, item := range items {
		cell := cells.at(item.At)
		cell.thing = thingOf(item, locks > 1, cell.thing.number)
	}
}

// confetti returns the confetti on a cell, if any. It falls one row in each frame. A hash scatters it, because
// drawing must not use up random numbers.
func confetti(x, y, frame int) Thing {
	const oneIn = 14
	// The constants are arbitrary primes that mix the bits. Hashing y-frame moves the pattern down with each frame.
	hash := uint32(x*7919+(y-frame)*104729) * 2654435761
	hash ^= hash >> 15
	// At first only the top rows have confetti, and it reaches three rows further in each frame.
	if hash%oneIn != 0 || y >= 3*frame {
		return Thing{}
	}
	return Thing{Kind: Confetti, number: uint8(hash / oneIn % theme.Skins)}
}

// addFogAndHazards hides the cells that the player cannot see, and tints those that are about to become deadly.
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

// Wearing returns the scene with each snake in the skin at its index. It resets the poses, so no snake is
// drawn between two cells. With fewer skins than snakes it changes nothing.
func (s Scene) Wearing(skins []theme.Skin) Scene {
	if len(skins) >= len(s.Game.Snakes()) {
		s.Poses = make([]Pose, len(skins))
		for i, skin := range skins {
			s.Poses[i].Skin = skin
		}
	}
	return s
}
