// Package level turns the text of a level file into a [game.Level] and back. It also holds the
// built-in packs, and chooses the daily game. It does no I/O. docs/levels.md describes the format.
//
// [Parse] is the place to start reading. It works in these steps:
//
//  1. text.go decodes the file, and removes what a chat or a mail has put around its lines.
//  2. parse.go separates the header from the picture. nibbles.go takes over for a file of GNOME Nibbles.
//  3. header.go reads the keys, and format2.go those that format 2 adds.
//  4. picture.go reads the walls and the head. outline.go first makes a rectangle of a picture of another shape.
//  5. features.go pairs up the letters of warps, and numbers the further starts.
//
// If that fails, foreign.go says what the file is instead. warn.go collects likely mistakes on the way.
// format.go writes a level, and rewrite.go does so without losing the comments of an existing file.
package level
