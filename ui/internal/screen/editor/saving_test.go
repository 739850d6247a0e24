package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/achievement"
	"snake/ui/internal/rig"
)

func named(name string, walls ...game.Point) game.Level {
	l := draft.Empty(rig.Tiny)
	l.Name, l.Walls = name, walls
	return l
}

func holds(r *rig.Rig, file string, l game.Level) {
	r.Helper()
	rig.Equal(r, file, strings.TrimPrefix(r.Installed()[file], "; a comment\n"), string(level.CanonicalText(l)))
}

const drawInCorner = "up up home space"

var corner = game.Point{}

func TestSavingLeavesALevelThatHasTakenTheFilesPlace(t *testing.T) {
	for _, name := range []string{"Maze", "Maze!"} {
		r := rig.New(t).Install(named("Maze")).MyLevels().Press("e " + drawInCorner).MyLevels().Press("x y")
		friends := named(name, game.Point{X: 4})
		r.Install(friends).Open(nav.Edit{Newest: true}).Press("f2").Sees("maze.level was saved", "► No")
		r.Press("enter").Paste("Mine").Press("enter").Sees("Saved as mine.level")
		holds(r, "maze.level", friends)
		holds(r, "mine.level", named("Mine", corner))
	}
}

func TestAPastedLevelIsNoDraftOfTheOneThatWasOpen(t *testing.T) {
	r := rig.New(t).Install(named("Arena")).MyLevels().Press("e").Paste(string(level.CanonicalText(named("Friend", corner)))).Press("esc down enter")
	rig.Equal(t, "level that Edit opens", r.Edit(named("Arena")).Drawn().Name, "Arena")
	r.MyLevels().Press("end r").Paste("Ring").Press("enter").Open(nav.Edit{Newest: true}).Press("f2")
	holds(r, "arena.level", named("Ring"))
	holds(r, "friend.level", named("Friend", corner))
}

func TestTwoWindowsKeepTheirOwnChanges(t *testing.T) {
	first := rig.New(t).Install(named("Maze")).Edit(named("Maze")).Press(drawInCorner)
	second := first.Beside().Edit(named("Maze")).Press("up up end space")
	first.Press("f2").Sees("Saved as")
	second.Press("f2").Sees("maze.level was saved", "► No").Press("esc esc down enter")
	holds(first, "maze.level", named("Maze", corner))
	rig.Equal(t, "drafts", len(second.Drafts()), 1)

	first.Press("down space").Beside().Open(nav.Edit{Newest: true}).Press("esc down down enter y").Settle()
	first.Press("esc down enter")
	rig.Equal(t, "a kept draft that the other window has discarded", len(first.Drafts()) > 0, true)
}

func TestANamedFileThatHasChangedIsAskedAbout(t *testing.T) {
	path, l := filepath.Join(t.TempDir(), "maze.txt"), named("Maze")
	r := rig.New(t).Open(nav.Edit{Level: &l, Path: path}).Press("f2").Sees("Saved as maze.txt")
	rig.Equal(t, "error", os.WriteFile(path, []byte("notes"), 0o600), nil)
	r.Press(drawInCorner+" f2").Sees("maze.txt was saved", "► No").Press("enter")
	content, _ := os.ReadFile(path)
	rig.Equal(t, "file", string(content), "notes")
	r.Press("f2 y").Sees("Saved as maze.txt")
}

func TestADraftIsSavedAfterTheDataFolderHasMoved(t *testing.T) {
	r := rig.New(t).Install(named("Maze")).Edit(named("Maze")).Press(drawInCorner).Settle()
	moved := filepath.Join(t.TempDir(), "moved")
	rig.Equal(t, "error", os.Rename(filepath.Dir(r.Path), moved), nil)
	old := filepath.Join(filepath.Dir(r.Path), "levels", "pond.level")
	r.Path = filepath.Join(moved, "snake.db")
	r.Open(nav.Edit{Newest: true}).Press("f2").Sees("Saved as maze.level")
	holds(r, "maze.level", named("Maze", corner))

	r.Elsewhere(func(s *store.Store) { // Format 2 has the path, and not what was opened.
		s.KeepDraft(store.Draft{ID: "file/" + old, Path: old, Text: string(level.CanonicalText(named("Pond"))), Date: r.Now})
	})
	r.Open(nav.Edit{Newest: true}).Press("f2").Sees("Saved as pond.level")
}

func TestTheMenuLeadsBackToADraft(t *testing.T) {
	rig.New(t).Edit(named("Maze")).Press(drawInCorner).Open(nav.Welcome{}).Press(rig.ToMore + " end enter").Sees("unsaved draft")
}

func TestUndoKeepsTheNameOfTheFirstSave(t *testing.T) {
	r := rig.New(t).Edit(named("")).Press(drawInCorner + " f2 enter u f2")
	rig.Equal(t, "files", len(r.Installed()), 1)
	holds(r, "my-level.level", named("My level"))
}

func TestSavingALevelEarnsArchitect(t *testing.T) {
	r := rig.New(t).Edit(named("Maze")).Press("f2")
	var progress achievement.Progress
	rig.Equal(t, "error", r.Stored().Read(func(s store.Snapshot) { progress = achievement.Read(s) }), nil)
	var earned []string
	for _, group := range achievement.Groups {
		for _, a := range group.Members {
			if a.IsEarned(progress) {
				earned = append(earned, a.Name[text.English])
			}
		}
	}
	rig.Equal(t, "achievements", strings.Join(earned, ", "), "Architect")
}

func TestShrinkingTellsOfAWarpThatIsCutOff(t *testing.T) {
	r := rig.New(t).Edit(rig.Flawed()).Press("g left left").Lacks("cuts off").Press("left left").Sees("cuts off a warp")
	r.Press("esc").Sees("cuts off a warp")
}

func TestEnterTakesAnyPasteThatCameAsKeys(t *testing.T) {
	for _, pasted := range []string{"####\r#@.#\r####\r", "start\r\n####\r\n#@.#\r\n####\r\nend", "####\r\r#@.#\r\r####\r\r"} {
		r := rig.New(t).Edit(named("")).Press("i")
		for _, c := range pasted {
			if c < ' ' {
				r.Send(tea.KeyMsg{Type: tea.KeyType(c)})
			} else {
				r.Press(string(c))
			}
		}
		r.Wait(time.Second).Press("enter").HasDrawn("@.")
	}
}

func TestALevelThatMayNotBeCopiedIsAlsoExported(t *testing.T) {
	r := rig.New(t).Edit(named("Maze")).Press("c").Sees("Copied").Press("esc").Resize(200, 24)
	r.Terminal.NoClipboard = true
	path := filepath.Join(r.App.Files.Exports, "copied.level")
	r.Press("c").Sees("Perhaps copied", path)
	l, _, err := levelfiles.ReadLevel(path)
	rig.Equal(t, "error", err, nil)
	rig.Equal(t, "name", l.Name, "Maze")
}
