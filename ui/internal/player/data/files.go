package data

import (
	"fmt"

	"snake/game"
	"snake/store/levelfiles"
	"snake/store/outfile"
)

// Files is the screens' only way to change the player's folders. A guest's session has none.
// Its methods do I/O, so call them from a tea.Cmd.
type Files struct {
	Library levelfiles.Library
	Exports string // Exports is the folder for what is to be sent to others.
}

// Export writes a new file into the folder of exports, and returns its path.
func (f *Files) Export(name string, content []byte) (string, error) {
	return outfile.Export(f.Exports, name, content)
}

// FileName returns the name, without an extension, under which a game is exported.
func FileName(g *game.Game) string { return fmt.Sprint(g.Mode(), "-", g.Score()) }
