// Package levelfiles does all reading and writing of level files: single ones, packs in a
// folder or a zip, and the [Library] of those that a player has installed.
//
// The library is a folder beside the data file:
//
//	levels/
//	  side-door.level       a level
//	  my-mazes/             a pack
//	    snake-pack.json     the pack's name, and the order of its levels
//	    01-pond.level
//	    02-two-doors.level
//
// Two rules let several windows share it without losing each other's work.
//
// A path is an ID. A file or folder is named after its level or pack when it is created, and
// never moves afterwards. Renaming a level rewrites its header. Renaming or reordering a pack
// rewrites its manifest.
//
// A change says what it was based on. Each takes a [Ref], which is a path and the version that the caller read from it.
// The library locks its folder, compares that version with the present one, and refuses the change with a [StaleError]
// if they differ.
//
// Reading takes no lock and creates nothing.
package levelfiles
