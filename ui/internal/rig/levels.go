package rig

import (
	"image"
	"os"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// Flawed returns a level with every kind of thing, and every kind of problem.
func Flawed() game.Level {
	l, err := level.Parse("flawed", []byte(`format = 2
name = Two Doors
goal = 2
direction = right, up
start
####################
#..................#
#..###.....A...C#..#
#..#.#.............#
#..###..........#..#
#...@...........2..#
#..................#
#...B..b..D..A..C..#
#..................#
####################
end`))
	if err != nil {
		panic(err)
	}
	return l
}

// Edit opens the editor on a level.
func (r *Rig) Edit(l game.Level) *Rig { return r.Open(nav.Edit{Level: &l}) }

// MyLevels opens the list of levels.
func (r *Rig) MyLevels() *Rig { return r.Open(nav.MyLevels{}) }

// Install installs a level, in a file that begins with a comment.
func (r *Rig) Install(l game.Level) *Rig {
	text := append([]byte("; a comment\n"), level.CanonicalText(l)...)
	_, err := outfile.WriteNew(r.Options().Library.Dir, levelfiles.FileName(l.Name), ".level", text)
	Equal(r, "error", err, nil)
	return r
}

// Installed returns the text of each installed level that belongs to no pack, by its file's name.
func (r *Rig) Installed() map[string]string {
	texts, library := map[string]string{}, r.Settle().App.Files.Library
	for _, file := range library.Read().Files {
		text, _ := os.ReadFile(library.FullPath(file.Path))
		texts[file.Path] = string(text)
	}
	return texts
}

// Drafts returns the stored drafts.
func (r *Rig) Drafts() []data.Draft {
	stored, err := store.Query(r.Stored(), store.Snapshot.Drafts)
	Equal(r, "error", err, nil)
	return data.ParseDrafts(stored, r.App.Files.Library)
}

// Drawn returns the level in the editor, by copying it to the clipboard.
func (r *Rig) Drawn() game.Level {
	r.Helper()
	l, err := level.Parse("clipboard", []byte(r.Press("c").Settle().Press("esc").Terminal.Clipboard))
	if err != nil {
		r.Fatalf("%v:\n%s", err, r.Text())
	}
	return l
}

// HasDrawn checks the picture of the level in the editor. Spaces in want are ignored.
func (r *Rig) HasDrawn(want string) *Rig {
	r.Helper()
	Equal(r, "picture", string(r.Drawn().Picture()), strings.ReplaceAll(want, " ", ""))
	return r
}

// DrawingArea returns where the editor's board is.
func (r *Rig) DrawingArea() image.Rectangle {
	return r.Settle().App.Front().Screen.(nav.Drawing).DrawingArea()
}

// DragOver drags the mouse through the cells whose x and y are given in turn. size is how many cells the editor
// shows.
func (r *Rig) DragOver(button tea.MouseButton, size game.Size, xy ...int) *Rig {
	inside := r.Wait(time.Second).DrawingArea().Inset(1)
	mouse := tea.MouseMsg{Button: button, Action: tea.MouseActionPress}
	for i := 0; i < len(xy); i += 2 {
		mouse.X = inside.Min.X + (2*xy[i]+1)*inside.Dx()/(2*size.Width)
		mouse.Y = inside.Min.Y + (2*xy[i+1]+1)*inside.Dy()/(2*size.Height)
		r.Send(mouse)
		mouse.Action = tea.MouseActionMotion
	}
	mouse.Action = tea.MouseActionRelease
	return r.Send(mouse)
}

// Tiny is the board that Drag draws on.
var Tiny = game.Size{Width: 5, Height: 4}

// Drag is DragOver with the left button on the Tiny board.
func (r *Rig) Drag(xy ...int) *Rig { return r.DragOver(tea.MouseButtonLeft, Tiny, xy...) }

// Tap is like Click, but waits first, so that it is not taken for the second half of a double click.
func (r *Rig) Tap(s string) *Rig { return r.Wait(time.Second).Click(s) }

// Paste pastes text, as a terminal with bracketed paste does.
func (r *Rig) Paste(s string) *Rig {
	return r.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(s), Paste: true})
}
