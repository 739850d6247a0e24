// Package autopilot plays Snake: a [Pilot] plays alone, and a [Rival] plays
// versus. Both see only what a player sees, and the same game always gets the
// same moves from them. docs/autopilot.md explains each method of play.
//
// # Reading the code
//
// There are four players, each in its own group of files. They share the board's
// shape (grid.go) and a breadth-first search (bfs.go).
//
//   - lane_*.go fills an open board alone, along a fixed pattern of moves on which it cannot crash.
//   - path_*.go plays alone on levels and with twists, by shortest paths that leave a way out.
//   - rival*.go plays versus at three strengths, by rating each of its next moves.
//   - battlesnake_*.go is the hard rival under Battlesnake's rules, and searches several moves ahead.
package autopilot

import "snake/game"

// View is what a player sees of a game: neither the seed nor the food to come.
// A [game.Game] is one, and documents each method. The autopilot asks only about
// cells that are Visible, and tests wrap a game in another View to check that.
type View interface {
	// The kind of game.
	Mode() game.Mode
	Rules() game.Rules
	Size() game.Size
	Edges() game.Edges
	Paired() bool

	// How far the game has come.
	Moves() int
	Goal() (eaten, goal int)
	Incidents() []game.Incident

	// What is on the board.
	Snakes() []*game.Snake
	Food() []game.Point
	Remains() []game.Point
	Bonus() (game.BonusFood, bool)
	Items() []game.Item
	Hazards() []game.Point
	TurningToStone(snake int) int

	// One cell.
	Visible(game.Point) bool
	At(game.Point) game.Cell
	ItemAt(game.Point) (game.Item, bool)
	WarpAt(game.Point) (game.Warp, bool)
	IsHole(game.Point) bool
	Danger(game.Point) int
	Drift(food game.Point) (by game.Point, movesLeft int)

	// One move.
	Next(game.Point, game.Direction) game.Point
	Probe(snake int, from game.Point, d game.Direction) game.Outcome
}
