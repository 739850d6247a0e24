// Package bot lets programs and Battlesnake servers steer a snake in a match, which is called taking a seat.
// docs/bots.md is the user's guide.
//
// Read it in this order:
//
//   - A [Bot] (bot.go) is a command or a URL, as the user typed it.
//   - A [Roster] (roster.go) starts matches with bots in them, and cleans up after all of them.
//   - A [Seat] (seat.go) is one bot in one match. It asks for moves in the background, and decides what a late or a
//     bad answer costs.
//   - A link does the talking: program.go over pipes, and battlesnake.go over HTTP.
//
// A game may be read only on its match's goroutine. So a link first turns the game into bytes, and then returns a
// function that sends those bytes from another goroutine.
package bot
