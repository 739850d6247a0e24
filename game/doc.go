// Package game holds the rules of Snake.
//
// It has no I/O and no clock. A game is its [Config] plus the calls of Step, Faster,
// Slower and Quit, and the same ones give the same game on every machine and in every
// release. Stored replays depend on that, so a released rule never changes.
//
// To play a game, call [New], and then [Game.Step] until [Game.Status] is no longer
// [Playing]. [Game.Probe] reports what a move would do, and [Game.Clone] lets a bot try it.
//
// # The classic game
//
// Five files are the classic game. Read them in this order:
//
//  1. snake.go: a snake is a linked list of segments, so a move costs the same at any length.
//  2. board.go: the board is a grid, with a list of its free cells.
//  3. food.go: food appears on a random free cell, and eating it scores.
//  4. game.go: a [Game] holds those three, and lays out the first position.
//  5. step.go: one move is planned, judged and then made.
//
// They need no knowledge of any twist. Where a twist can change the result, they call into another
// file behind a check of hasTwists, and a first reading can skip that branch. Their plain
// types are in geometry.go (points and directions), events.go (how a move or a game
// ends) and config.go, and speed.go has the pace and the points.
//
// # Everything else
//
// Each of these builds on the classic game, and can be read without the others.
//
//   - A mode, such as arcade or zen, says how a game is paced and how it ends. It is a row
//     of the table in mode.go, and its hooks are in mode_hooks.go.
//   - A level is a board with walls (level.go), and perhaps with warps (warp*.go).
//     board_grades.go keeps food out of its dead ends.
//   - Versus is the mode for several snakes (versus*.go). Like a campaign, it is played
//     in rounds (round.go).
//   - A twist, such as fog or mines, changes the board or the snake. Each is one file,
//     twist_NAME.go. twist.go lists them and their hooks. twisted_step.go calls the hooks,
//     and the other twisted_*.go files hold what several twists share.
//   - Battlesnake's rules (rules.go and battlesnake*.go) replace the phases of step.go.
//
// # Terms
//
//   - A move is one call of Step, in which every snake advances by one cell.
//   - A turn is the direction that a snake is given for a move.
//   - A seat is a snake's index in [Game.Snakes], which it keeps for the whole game.
//   - A round lasts from a fresh board to a crash or a goal. A classic game has one.
//   - A warp is a teleporter that is drawn in a level.
//   - Twins are two foods that the portal twist links: a head that eats one comes out on the other.
//   - An item is anything that a twist puts on the board, other than food.
//   - To lay or deal a food or an item is to put it on the board.
package game
