package board

import (
	"snake/game"
	"snake/ui/internal/kit/theme"
)

// wreckMoves is how many moves the remains of a removed snake stay visible.
const wreckMoves = 4

// onBoard reports whether a snake is still on the board. In a match of three or more, a crashed snake is removed.
func onBoard(snake *game.Snake) bool {
	_, out := snake.Out()
	return !out
}

// crashShows reports whether a snake's crash is drawn. It is drawn for as long as the snake is on the board, and for a
// few moves after it has been removed.
func crashShows(g *game.Game, snake *game.Snake) bool {
	if snake.Alive() {
		return false
	}
	removedAt, removed := snake.Out()
	if !removed {
		return true
	}
	roundRuns := g.Status() == game.Playing && !g.BetweenRounds()
	return roundRuns && g.Moves()-removedAt < wreckMoves
}

// addWreck shows a snake that has just left the board as a burst and specks that
// thin out. They are drawn only on bare floor, so they hide nothing that matters.
// The caller passes only snakes that are no longer on the board.
func (s Scene) addWreck(cells *grid, snake *game.Snake, skin theme.Skin) {
	if !crashShows(s.Game, snake) {
		return
	}
	move, _ := snake.Out()
	age := s.Game.Moves() - move
	for segment := range snake.Segments() {
		switch p := cells.at(segment.Point); {
		case s.Game.At(segment.Point) != game.Floor:
			// The cell is no longer bare floor, so nothing is drawn on it.
		case segment.Point == snake.Head():
			p.burst = uint8(min(1+age, fullBurst))
		// With each move, fewer of the segments are left as specks.
		case segment.Serial%(1+age) == 0:
			p.thing = Thing{Kind: Confetti, number: uint8(skin)} // For confetti, the number picks the skin that colours it.
		}
	}
}
