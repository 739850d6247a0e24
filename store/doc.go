// Package store keeps players, scores, settings, unfinished games and progress in one
// file, which several copies of the game can use at the same time.
//
// # Changes and reads
//
// A method that changes something, such as [Store.Finish], does no I/O. It adds the change
// to a queue in memory and returns at once. [Store.Flush] writes the queue in one
// transaction. [Store.Read] gives a [Snapshot] of the file with the queue applied, so a
// program sees its own changes even while they cannot be saved.
//
// # Players
//
// A player is found by a [PlayerID], which never changes. The name is only a label. Each
// Store value acts for one player: [Store.As] returns the store of another player, and
// [Store.AsGuest] one that may change only what belongs to that player.
//
// # Stale changes
//
// Another window may change the file between the moment at which a screen reads it and
// the moment at which the screen's change is saved. So a change to something that was
// read, such as [Store.RenamePlayer] or [Store.DeleteScore], takes the value that was
// read. If the file no longer holds that value, the change is refused in the same
// transaction, and [Store.TakeRefusal] reports [ErrStale].
//
// # Formats
//
// A file of an older format is upgraded once, when it is opened. Only the files named
// upgrade*.go know those formats. docs/data.md describes the present one.
package store
