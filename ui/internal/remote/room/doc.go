// Package room is where the people of one server meet and play matches. It knows no screens.
//
// A process has one [Lobby]. Each session, which is one window of one player, enters it as a [Visitor] and does
// everything through that. People are known by their player ID, so two windows of one player are one person, with
// one place in a room's queue and one seat in its match.
// A seat is the place of one snake in a match. A guest is a player who is connected over SSH, and the host runs the server.
//
// A room repeats three steps:
//
//  1. Its members get ready. Once two snakes are ready, a countdown runs (queue.go).
//  2. A goroutine, the referee, plays the match and logs each move (referee.go). Every session plays that log on its
//     own copy of the game, so all see the same moves and no slow session holds up another.
//  3. The result is saved, and those who played go to the back of the queue (results.go).
//
// Sessions learn of changes by subscription. Each method that returns a view, such as [Visitor.Overview] or
// [Visitor.Status], also asks for one call of [Session.Changed] when that view is out of date. A session
// that reads no more, because a game is on its screen, is therefore not woken again.
//
// One mutex, the lobby's, guards the lobby, its visitors and its rooms. Exported methods take it, and unexported
// ones expect it to be held unless they say otherwise.
package room
