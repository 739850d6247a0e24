package ui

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
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/draft"
	"snake/ui/internal/nav"
)

// flawed returns a level with every kind of thing, and every kind of problem.
func flawed() game.Level {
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

func (r *rig) edit(l game.Level) *rig { return r.open(Edit(nav.Edit{Level: &l, Draft: "test"})) }

func (r *rig) myLevels() *rig { return r.open(Opening{nav.MyLevels{}}) }

func (r *rig) install(l game.Level) *rig {
	_, err := r.options().Shelf.Save(append([]byte("; a comment\n"), level.Format(l)...), false)
	equal(r, "error", err, nil)
	return r
}

// installed returns each file of the shelf, by its name.
func (r *rig) installed() map[string]string {
	texts := map[string]string{}
	files, _ := r.settle().app.shelf.Files()
	for _, file := range files {
		text, _ := os.ReadFile(file.Path)
		texts[filepath.Base(file.Path)] = string(text)
	}
	return texts
}

func (r *rig) drafts() (drafts []data.Draft) {
	equal(r, "error", r.stored().Read(func(s store.Snapshot) { drafts = data.ReadDrafts(s) }), nil)
	return drafts
}

// drawn returns the editor's level, as it copies it.
func (r *rig) drawn() game.Level {
	r.Helper()
	l, err := level.Parse("clipboard", []byte(r.press("c").settle().terminal.clipboard))
	if err != nil {
		r.Fatalf("%v:\n%s", err, r.text())
	}
	return l
}

func (r *rig) hasDrawn(want string) *rig {
	r.Helper()
	equal(r, "picture", string(r.drawn().Picture()), strings.ReplaceAll(want, " ", ""))
	return r
}

func (r *rig) drawingArea() image.Rectangle {
	return r.settle().app.front().Screen.(nav.Drawing).DrawingArea()
}

// dragOver drags through the middles of cells, of a view that is as many cells wide and high as size.
func (r *rig) dragOver(button tea.MouseButton, size game.Size, xy ...int) *rig {
	inside := r.wait(time.Second).drawingArea().Inset(1)
	mouse := tea.MouseMsg{Button: button, Action: tea.MouseActionPress}
	for i := 0; i < len(xy); i += 2 {
		mouse.X = inside.Min.X + (2*xy[i]+1)*inside.Dx()/(2*size.Width)
		mouse.Y = inside.Min.Y + (2*xy[i+1]+1)*inside.Dy()/(2*size.Height)
		r.send(mouse)
		mouse.Action = tea.MouseActionMotion
	}
	mouse.Action = tea.MouseActionRelease
	return r.send(mouse)
}

var tiny = game.Size{Width: 5, Height: 4}

func (r *rig) drag(xy ...int) *rig { return r.dragOver(tea.MouseButtonLeft, tiny, xy...) }

// tap is a click that is no part of a double click.
func (r *rig) tap(s string) *rig { return r.wait(time.Second).click(s) }

func (r *rig) paste(s string) *rig {
	return r.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(s), Paste: true})
}

func TestTheMouseAloneMakesALevel(t *testing.T) {
	for _, window := range []image.Point{{80, 24}, {120, 35}, {200, 55}} {
		r := newRig(t).edit(draft.Empty(tiny)).resize(window.X, window.Y)
		r.drag(0, 0, 4, 0).dragOver(tea.MouseButtonRight, tiny, 2, 0).hasDrawn("##.## ..... ..@.. .....")
		r.tap("Mirror").tap("Line").drag(0, 1, 1, 1, 0, 3).hasDrawn("##.## #...# #.@.# #...#")
		r.tap("Undo").tap("1-way").drag(0, 3).sees("Now choose the other end").drag(3, 1).hasDrawn("##.## ...a. ..@.. A....")
		r.tap("Start").drag(1, 2, 1, 1).tap("Size").tap("→").tap("done").tap("Save").tap("[ OK ]").sees("Saved as my-level.level")
		want := "format = 2\nname = My level\ndirection = up\nstart\n########\n###.##.#\n#...a..#\n#.@....#\n#A.....#\n########\nend\n"
		equal(t, "file", r.installed()["my-level.level"], want)
		equal(t, "drafts", len(r.drafts()), 0)
		equal(t, "left", r.tap("Leave").hasQuit(), true)
	}
}

func TestASmallWindowHasAllCommandsInAMenu(t *testing.T) {
	r := newRig(t).edit(draft.Empty(tiny)).resize(40, 14).tap("[Menu]").tap("Box").sees("[Box]")
	r.drag(0, 0, 4, 3).hasDrawn("##### #...# #.@.# #####").tap("[Undo]").hasDrawn("..... ..... ..@.. .....")
}

func TestTheKeysAloneMakeALevel(t *testing.T) {
	r := newRig(t).edit(draft.Empty(tiny))
	r.press("up up home space right right enter end down enter").hasDrawn("#.### ....# ..@.. .....")
	r.press("x 3 space home esc 8 space down down end space").hasDrawn("#.### A.... ..@.. ....A")
	r.press("7 left space u u r 4 up up up x left x").hasDrawn("#...# A.... ..@.. ....A")
	r.press("o enter M a z e enter down down enter 6 x 0 enter").sees("1x1 to 200x200").press("backspace 4 enter")
	r.press("down down enter 7 enter down left down left down down down enter esc")
	l := r.drawn()
	l.Walls, l.Warps = nil, nil
	want := draft.Empty(tiny)
	want.Name, want.Size.Width, want.Goal, want.Speed, want.Edges, want.Twists = "Maze", 6, 7, 10, game.Wrap, game.TwistsOf(game.TwistFlip)
	equal(t, "level", string(level.Format(l)), string(level.Format(want)))
}

func TestProblemsShowWhileDrawing(t *testing.T) {
	r := newRig(t).edit(draft.Empty(game.DefaultConfig().Size)).sees("Ready to play")
	r.press("4 space right right down down").sees("1 cell is sealed off").press("right").sees("2 cells").press("esc").sees("Ready to play")
	r.edit(flawed()).sees("A start faces a wall", "A warp leads into a wall", "sealed off")
}

func TestALargeBoardScrolls(t *testing.T) {
	view := game.Size{Width: 26, Height: 20}
	r := newRig(t).edit(draft.Empty(game.Size{Width: 100, Height: 60}))
	r.send(tea.MouseMsg{Button: tea.MouseButtonWheelDown}).send(tea.MouseMsg{Button: tea.MouseButtonWheelDown, Shift: true})
	r.dragOver(tea.MouseButtonLeft, view, 0, 0).sees(" 4,4 ")
	r.dragOver(tea.MouseButtonLeft, view, 25, 0, 30, 0, 30, 0).sees(" 31,4 ")
	r.dragOver(tea.MouseButtonLeft, game.Size{Width: 52, Height: 20}, 52, 0, 52, 19).dragOver(tea.MouseButtonLeft, view, 25, 19).sees(" 31,60 ")
	r.press("end").dragOver(tea.MouseButtonLeft, view, 0, 19).sees(" 75,60 ")
	walls := len(r.drawn().Walls)
	r.press("z").dragOver(tea.MouseButtonLeft, game.Size{Width: 100, Height: 60}, 0, 0).dragOver(tea.MouseButtonLeft, view, 1, 0).sees(" 2,1 ")
	equal(t, "walls after a click to zoom in, and one to draw", len(r.drawn().Walls), walls+1)
}

func TestADoubleClickDrawsNothingInTheEditorThatItOpens(t *testing.T) {
	r := newRig(t).myLevels().click("New level").clickAgain()
	r.send(tea.MouseMsg{X: 20, Y: 9, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
	equal(t, "walls", len(r.drawn().Walls), 0)
}

func TestTrialsComeBackAndRecordNothing(t *testing.T) {
	l := draft.Empty(game.DefaultConfig().Size)
	r := newRig(t).edit(l).press("p")
	equal(t, "drags in a game", r.settle().app.TakesDrags(), false)
	r.eat(2).press("space").sees("Paused").wait(time.Minute).press("space").crash().sees("Score", "no score is kept").press("p")
	r.eat(1).press("esc").sees("Ready to play").press("v").wait(5 * time.Second).press("esc").sees("Ready to play")
	r.press("o down down down down right esc p").eat(1).wait(time.Second).sees("You win!").press("enter").sees("Ready to play")
	r.press("p up").moves(2).app.save()
	stats, err := r.stored().Stats()
	cleared, _ := r.stored().Cleared()
	if len(r.scores())+len(r.unfinished())+len(cleared)+stats.Games > 0 || err != nil {
		t.Errorf("kept %v, %v, %v and %+v: %v", r.scores(), r.unfinished(), cleared, stats, err)
	}
}

func TestADraftOutlastsTheProgram(t *testing.T) {
	r := newRig(t).edit(draft.Empty(tiny)).drag(0, 0, 4, 0).press("down enter left")
	const want = "##### ...## ..@.. ....."
	r.open(Edit(nav.Edit{Newest: true})).sees("unsaved draft").hasDrawn(want)
	r.myLevels().sees("Unsaved drafts").press("down down e").hasDrawn(want)
	r.edit(draft.Empty(tiny)).hasDrawn(want).press("u").hasDrawn("..... ..... ..@.. .....")
	equal(t, "drafts once all is undone", len(r.drafts()), 0)

	r.press("r esc down enter").settle().app.save()
	equal(t, "drafts that are kept", len(r.drafts()), 1)
	r.edit(draft.Empty(tiny)).press("esc down down enter").sees("► No").press("y").settle().app.save()
	r.run(r.app.store.Flush())
	equal(t, "drafts that are discarded", len(r.drafts()), 0)
}

func TestSavingOverAFileKeepsItsComments(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "maze.txt")
	equal(t, "error", os.WriteFile(path, []byte("; mine\nname = Maze\nstart\n#####\n#@  #\n#####\nend\n"), 0o600), nil)
	l, _ := store.ReadLevel(path)
	r.open(Edit(nav.Edit{Level: &l, Path: path})).press("space f2").sees("Saved as maze.txt")
	text, _ := os.ReadFile(path)
	equal(t, "file", string(text), "; mine\nname = Maze\nstart\n#####\n#@.##\n#####\nend\n")

	equal(t, "error", os.RemoveAll(filepath.Dir(path)), nil)
	r.press("x f2").sees("Cannot save the level").press("esc").hasDrawn("@..")
	equal(t, "drafts", len(r.drafts()), 1)
}

func TestATakenNameIsAskedAbout(t *testing.T) {
	other := draft.Empty(tiny)
	other.Name = "two doors"
	r := newRig(t).install(flawed()).myLevels().press("e b").edit(other).press("f2").sees("Replace your level", "► No").press("enter").sees("two doors 2")
	r.press("enter").sees("Saved as two-doors-2.level").edit(other).press("f2 y").sees("Saved as two-doors.level")
	equal(t, "file", r.installed()["two-doors.level"], "; a comment\n"+string(level.Format(other)))
	equal(t, "drafts of the level that was replaced", len(r.drafts()), 0)
	r.edit(level.Campaign()[0]).press("f2").sees("First Steps 2")
}

func TestPasting(t *testing.T) {
	want := string(level.Format(flawed()))
	r := newRig(t).edit(draft.Empty(tiny)).paste("hello").sees("That text is not a level", "line 1", "with \"#\"").press("esc")
	equal(t, "pasted", string(level.Format(r.paste("[12:01] ann: "+want).drawn())), want)
	copied := r.terminal.clipboard
	r.press("u").hasDrawn("..... ..... ..@.. .....").press("i")
	for _, c := range copied { // This terminal does not mark a paste.
		r.press(strings.NewReplacer("\n", "enter", " ", "space").Replace(string(c)))
	}
	equal(t, "typed", string(level.Format(r.drawn())), want)
}

func TestAPastedLevelDoesNotRemoveTheOneThatWasOpen(t *testing.T) {
	r := newRig(t).install(flawed()).myLevels().press("e").paste("name = Gift\nstart\n###\n#@#\n###\nend").press("f2")
	equal(t, "files", len(r.installed()), 2)
}

func TestMyLevels(t *testing.T) {
	r := newRig(t).install(flawed()).open(Welcome()).press(toCampaign + " end").lacks("Two Doors").press("esc " + toMore).tap("My levels")
	r.sees("► Two Doors").press("c").sees("► Two Doors 2").press("e b esc down enter")
	r.tap("Two Doors 2").sees("Go on editing").press("esc end r").paste("Windmill").press("enter").sees("Another level has this name")
	r.press("esc r").paste("Three Doors").press("enter").sees("► Three Doors")
	equal(t, "comment", strings.HasPrefix(r.installed()["three-doors.level"], "; a comment\n"), true)
	equal(t, "the draft's name", r.drafts()[0].Level.Name, "Three Doors")
	r.press("x").sees("► No").press("enter x y").lacks("Three Doors")
	equal(t, "files and drafts", len(r.installed())+len(r.drafts()), 1)

	r.press("end enter").tap("Play to the goal").eat(2).wait(time.Second)
	equal(t, "status", r.game().Status(), game.Won)
	equal(t, "mode", r.myLevels().press("p").game().Mode(), game.Classic)
	equal(t, "copy", r.myLevels().press("home down enter down down enter").drawn().Name, "Open Gates 2")
}

func TestEscLeavesAWindowThatIsTooSmallAndKeepsTheDraft(t *testing.T) {
	r := newRig(t).edit(flawed()).press("b").settle().resize(30, 10).press("esc")
	equal(t, "left", r.hasQuit(), true)
	equal(t, "drafts", len(r.drafts()), 1)
}

// One operation is a motion of the mouse with the pen down, and its frame.
func BenchmarkDrag(b *testing.B) {
	for _, size := range []game.Size{{Width: 26, Height: 20}, {Width: 200, Height: 200}} {
		b.Run(size.String(), func(b *testing.B) {
			r := newRig(b).edit(draft.Empty(size)).settle()
			for i := 0; b.Loop(); i++ {
				mouse := tea.MouseMsg{X: 1 + 2*(i%25), Y: 1 + i/25%20, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion}
				if i%25 == 0 {
					mouse.Action = tea.MouseActionPress
				}
				r.app.Update(mouse)
				r.app.View()
			}
		})
	}
}
