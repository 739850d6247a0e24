// Package autopilot plays Snake: a [Pilot] plays alone, and a [Rival] plays
// versus. Both see only what a player sees, and the same game always gets the
// same moves from them.
package autopilot

import "snake/game"

// View is what a player sees of a game: neither the seed nor the food to come.
// A [game.Game] is one.
type View interface {
	Mode() game.Mode
	Size() game.Size
	Edges() game.Edges
	At(game.Point) game.Cell
	Next(game.Point, game.Direction) game.Point
	Snakes() []*game.Snake
	Food() []game.Point
	Bonus() (game.BonusFood, bool)
	Goal() (eaten, goal int)
	Moves() int
}
