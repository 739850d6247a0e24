package editor_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store/levelfiles"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

func TestTheMouseAloneMakesALevel(t *testing.T) {
	for _, window := range []image.Point{{80, 24}, {120, 35}, {200, 55}} {
		r := rig.New(t).Edit(draft.Empty(rig.Tiny)).Resize(window.X, window.Y)
		r.Drag(0, 0, 4, 0).DragOver(tea.MouseButtonRight, rig.Tiny, 2, 0).HasDrawn("##.## ..... ..@.. .....")
		r.Tap("Mirror").Tap("Line").Drag(0, 1, 1, 1, 0, 3).HasDrawn("##.## #...# #.@.# #...#")
		r.Tap("Undo").Tap("1-way").Drag(0, 3).Sees("Now choose the other end").Drag(3, 1).HasDrawn("##.## ...a. ..@.. A....")
		r.Tap("Start").Drag(1, 2, 1, 1).Tap("Size").Tap("→").Tap("done").Tap("Save").Tap("[ OK ]").Sees("Saved as my-level.level")
		want := "format = 2\nname = My level\ndirection = up\nstart\n########\n###.##.#\n#...a..#\n#.@....#\n#A.....#\n########\nend\n"
		rig.Equal(t, "file", r.Installed()["my-level.level"], want)
		rig.Equal(t, "drafts", len(r.Drafts()), 0)
		rig.Equal(t, "left", r.Tap("Leave").HasQuit(), true)
	}
}

func TestASmallWindowHasAllCommandsInAMenu(t *testing.T) {
	r := rig.New(t).Edit(draft.Empty(rig.Tiny)).Resize(40, 14).Tap("[Menu]").Tap("Box").Sees("[Box]")
	r.Drag(0, 0, 4, 3).HasDrawn("##### #...# #.@.# #####").Tap("[Undo]").HasDrawn("..... ..... ..@.. .....")
}

func TestTheKeysAloneMakeALevel(t *testing.T) {
	r := rig.New(t).Edit(draft.Empty(rig.Tiny))
	r.Press("up up home space right right enter end down enter").HasDrawn("#.### ....# ..@.. .....")
	r.Press("x 3 space home esc 8 space down down end space").HasDrawn("#.### A.... ..@.. ....A")
	r.Press("7 left space u u r 4 up up up x left x").HasDrawn("#...# A.... ..@.. ....A")
	r.Press("o enter M a z e enter down down enter 6 x 0 enter").Sees("1x1 to 200x200").Press("backspace 4 enter")
	r.Press("down down enter 7 enter down left down left down down down down enter esc")
	l := r.Drawn()
	l.Walls, l.Warps = nil, nil
	want := draft.Empty(rig.Tiny)
	want.Name, want.Size.Width, want.Goal, want.Speed, want.Edges, want.Twists = "Maze", 6, 7, 10, game.Wrap, game.TwistsOf(game.TwistFlip)
	rig.Equal(t, "level", string(level.CanonicalText(l)), string(level.CanonicalText(want)))
}

func TestProblemsShowWhileDrawing(t *testing.T) {
	r := rig.New(t).Edit(draft.Empty(game.DefaultConfig().Size)).Sees("Ready to play")
	r.Press("4 space right right down down").Sees("1 cell is sealed off").Press("right").Sees("2 cells").Press("esc").Sees("Ready to play")
	r.Edit(rig.Flawed()).Sees("A start faces a wall", "A warp leads into a wall", "sealed off")
}

func TestALargeBoardScrolls(t *testing.T) {
	view := game.Size{Width: 26, Height: 20}
	r := rig.New(t).Edit(draft.Empty(game.Size{Width: 100, Height: 60}))
	r.Send(tea.MouseMsg{Button: tea.MouseButtonWheelDown}).Send(tea.MouseMsg{Button: tea.MouseButtonWheelDown, Shift: true})
	r.DragOver(tea.MouseButtonLeft, view, 0, 0).Sees(" 4,4 ")
	r.DragOver(tea.MouseButtonLeft, view, 25, 0, 30, 0, 30, 0).Sees(" 31,4 ")
	r.DragOver(tea.MouseButtonLeft, game.Size{Width: 52, Height: 20}, 52, 0, 52, 19).DragOver(tea.MouseButtonLeft, view, 25, 19).Sees(" 31,60 ")
	r.Press("end").DragOver(tea.MouseButtonLeft, view, 0, 19).Sees(" 75,60 ")
	walls := len(r.Drawn().Walls)
	r.Press("z").DragOver(tea.MouseButtonLeft, game.Size{Width: 100, Height: 60}, 0, 0).DragOver(tea.MouseButtonLeft, view, 1, 0).Sees(" 2,1 ")
	rig.Equal(t, "walls after a click to zoom in, and one to draw", len(r.Drawn().Walls), walls+1)
}

func TestADoubleClickDrawsNothingInTheEditorThatItOpens(t *testing.T) {
	r := rig.New(t).MyLevels().Click("New level").ClickAgain()
	r.Send(tea.MouseMsg{X: 20, Y: 9, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
	rig.Equal(t, "walls", len(r.Drawn().Walls), 0)
}

func TestADraftOutlastsTheProgram(t *testing.T) {
	r := rig.Shuffled(t).Edit(draft.Empty(rig.Tiny)).Drag(0, 0, 4, 0).Press("down enter left")
	const want = "##### ...## ..@.. ....."
	r.Open(nav.Edit{Newest: true}).Sees("unsaved draft").HasDrawn(want)
	r.MyLevels().Sees("Unsaved drafts").Press("down down e").HasDrawn(want)
	r.Edit(draft.Empty(rig.Tiny)).HasDrawn(want).Press("u").HasDrawn("..... ..... ..@.. .....")
	rig.Equal(t, "drafts once all is undone", len(r.Drafts()), 0)

	r.Press("r esc down enter").Settle().App.Save()
	rig.Equal(t, "drafts that are kept", len(r.Drafts()), 1)
	r.Edit(draft.Empty(rig.Tiny)).Press("esc down down enter").Sees("► No").Press("y").Settle().App.Save()
	r.Run(r.App.Store.Flush())
	rig.Equal(t, "drafts that are discarded", len(r.Drafts()), 0)
}

func TestSavingOverAFileKeepsItsComments(t *testing.T) {
	r, path := rig.New(t), filepath.Join(t.TempDir(), "maze.txt")
	rig.Equal(t, "error", os.WriteFile(path, []byte("; mine\nname = Maze\nstart\n#####\n#@  #\n#####\nend\n"), 0o600), nil)
	l, _, _ := levelfiles.ReadLevel(path)
	r.Open(nav.Edit{Level: &l, Path: path}).Press("space f2").Sees("Saved as maze.txt")
	text, _ := os.ReadFile(path)
	rig.Equal(t, "file", string(text), "; mine\nname = Maze\nstart\n#####\n#@.##\n#####\nend\n")

	rig.Equal(t, "error", os.RemoveAll(filepath.Dir(path)), nil)
	r.Press("x f2").Sees("Cannot save the level").Press("esc").HasDrawn("@..")
	rig.Equal(t, "drafts", len(r.Drafts()), 1)
}

func TestATakenNameIsAskedAbout(t *testing.T) {
	other := draft.Empty(rig.Tiny)
	other.Name = "two doors"
	r := rig.New(t).Install(rig.Flawed()).MyLevels().Press("e b").Edit(other).Press("f2").Sees("Replace your level", "► No").Press("enter").Sees("two doors 2")
	r.Press("enter").Sees("Saved as two-doors-2.level").Edit(other).Press("f2 y").Sees("Saved as two-doors.level")
	rig.Equal(t, "file", r.Installed()["two-doors.level"], "; a comment\n"+string(level.CanonicalText(other)))
	rig.Equal(t, "drafts of the level that was replaced", len(r.Drafts()), 1)
	r.Edit(level.Campaign()[0]).Press("f2").Sees("First Steps 2")
}

func TestPasting(t *testing.T) {
	want := string(level.CanonicalText(rig.Flawed()))
	r := rig.New(t).Edit(draft.Empty(rig.Tiny)).Paste("hello").Sees("That text is not a level", "line 1", "with \"#\"").Press("esc")
	rig.Equal(t, "pasted", string(level.CanonicalText(r.Paste("[12:01] ann: "+want).Drawn())), want)
	copied := r.Terminal.Clipboard
	r.Press("u").HasDrawn("..... ..... ..@.. .....").Press("i")
	for _, c := range copied { // This terminal does not mark a paste.
		r.Press(strings.NewReplacer("\n", "enter", " ", "space").Replace(string(c)))
	}
	rig.Equal(t, "typed", string(level.CanonicalText(r.Wait(time.Second).Press("enter").Drawn())), want)
}

func TestAPastedLevelDoesNotRemoveTheOneThatWasOpen(t *testing.T) {
	r := rig.New(t).Install(rig.Flawed()).MyLevels().Press("e").Paste("name = Gift\nstart\n###\n#@#\n###\nend").Press("f2")
	rig.Equal(t, "files", len(r.Installed()), 2)
}

func TestEscLeavesAWindowThatIsTooSmallAndKeepsTheDraft(t *testing.T) {
	r := rig.New(t).Edit(rig.Flawed()).Press("b").Settle().Resize(30, 10).Press("esc")
	rig.Equal(t, "left", r.HasQuit(), true)
	rig.Equal(t, "drafts", len(r.Drafts()), 1)
}

// One operation is a motion of the mouse with the pen down, and its frame.
func BenchmarkDrag(b *testing.B) {
	for _, size := range []game.Size{{Width: 26, Height: 20}, {Width: 200, Height: 200}} {
		b.Run(size.String(), func(b *testing.B) {
			r := rig.New(b).Edit(draft.Empty(size)).Settle()
			for i := 0; b.Loop(); i++ {
				mouse := tea.MouseMsg{X: 1 + 2*(i%25), Y: 1 + i/25%20, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion}
				if i%25 == 0 {
					mouse.Action = tea.MouseActionPress
				}
				r.App.Update(mouse)
				r.App.View()
			}
		})
	}
}
