//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store"
)

// dragOver drags along a row of the default board, whose cells are two columns wide in this window.
func (t *terminal) dragOver(y, fromX, toX int) {
	report := func(code, x int, final rune) string { return fmt.Sprintf("\x1b[<%d;%d;%d%c", code, 2*x+2, y+2, final) }
	t.press(report(0, fromX, 'M') + report(32, toX, 'M') + report(0, toX, 'm'))
}

func (t *terminal) awaitDrags(reported bool) {
	t.Helper()
	t.await(fmt.Sprint("drags to be reported: ", reported), func() bool {
		t.mu.Lock()
		defer t.mu.Unlock()
		return t.modes[ansi.ModeMouseButtonEvent] == reported && t.modes[ansi.ModeMouseNormal]
	})
}

func (p *player) awaitDraft(t *terminal, holding string) {
	t.Helper()
	t.await("a draft with "+holding, func() (found bool) {
		_ = p.store().Read(func(s store.Snapshot) { found = len(s.Drafts()) == 1 && strings.Contains(s.Drafts()[0].Text, holding) })
		return found
	})
}

func TestADraftSurvivesEveryEndAndIsSaved(t *testing.T) {
	p := newPlayer(t)
	editor := p.start("edit")
	editor.expect("Ready to play")
	editor.awaitDrags(true)
	editor.dragOver(0, 1, 3)
	p.awaitDraft(editor, "#.###.")
	p.check(editor.process.Kill())

	editor = p.start("edit")
	editor.expect("unsaved draft")
	editor.dragOver(1, 2, 5)
	editor.expect("6,2")
	editor.hangUp()
	p.awaitDraft(editor, "#..####.")

	editor = p.start("edit")
	editor.expect("unsaved draft")
	editor.press("p")
	editor.awaitDrags(false)
	editor.press("q")
	editor.expect("Paused")
	editor.press("q")
	editor.awaitDrags(true)
	editor.press("\x1b[<0;2;4M\x1b[<32;4;4M") // The button stays down.
	editor.expect("2,3")
	editor.leave()
	editor.expect("Your draft is kept")

	editor = p.start("edit")
	editor.expect("unsaved draft")
	editor.press("\x13Snail Run\r")
	editor.expect("Saved as snail-run.level")
	editor.leave()
	saved, err := os.ReadFile(filepath.Join(filepath.Dir(p.data), "levels", "snail-run.level"))
	const want = "name = Snail Run\nstart\n############################\n#.###......................#\n#..####....................#\n###........................#\n"
	if err != nil || !strings.HasPrefix(string(saved), want) {
		t.Errorf("the file holds %q: %v", saved, err)
	}
}

func TestTheLargestLevelCanBePastedIntoANewFile(t *testing.T) {
	p, l := newPlayer(t), draft.Empty(game.Size{Width: game.MaxSide, Height: game.MaxSide})
	l.Name = "Vast"
	path, text := filepath.Join(t.TempDir(), "new.level"), string(level.CanonicalText(l))
	editor := p.start("edit " + path)
	editor.expect("Ready to play")
	editor.press("\x1b[200~" + strings.ReplaceAll(text, "\n", "\r") + "\x1b[201~\x13")
	editor.expect("Saved as new.level")
	if saved, err := os.ReadFile(path); string(saved) != text {
		t.Errorf("the file has %d bytes, want %d: %v", len(saved), len(text), err)
	}
}
