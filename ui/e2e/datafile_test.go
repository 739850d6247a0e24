//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/store"

	"golang.org/x/sys/unix"
)

func TestDamagedFileIsReportedOnce(t *testing.T) {
	p := newPlayer(t)
	game := p.play(firstFood)
	game.crashToNamePrompt()
	game.leave()
	p.check(os.Truncate(p.data, 5000))

	for _, wantNotice := range []bool{true, false} {
		game = p.start("play " + stepGameFlags)
		if wantNotice {
			game.expect("Data file repaired", "scores: 1")
			game.press(enter)
		}
		game.expect(`Best +10`)
		game.leave()
		if strings.Contains(game.screen(), "damaged") || strings.Contains(game.transcript(), "damaged") != wantNotice {
			t.Fatalf("want a notice %t, got %q", wantNotice, game.transcript())
		}
	}
	if aside, _ := filepath.Glob(p.data + ".damaged-*"); len(aside) != 1 {
		t.Errorf("set aside: %q", aside)
	}
}

func TestForeignFileIsRefused(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	p := newPlayer(t, "SNAKE_DATA="+notes)
	p.check(os.WriteFile(notes, []byte("milk\n"), 0o600))
	game := p.start("")
	game.expectExit(1)
	game.expectRestored()
	if text, _ := os.ReadFile(notes); string(text) != "milk\n" || !strings.Contains(game.transcript(), "not a Snake data file") {
		t.Errorf("the file holds %q after %q", text, game.transcript())
	}
}

func TestScoreIsSavedOnceThatIsPossible(t *testing.T) {
	t.Parallel()
	for name, block := range map[string]func(*player) (unblock func() error){
		// Permissions would not stop root.
		"a file in the folder's place": func(p *player) func() error {
			p.check(os.WriteFile(filepath.Dir(p.data), nil, 0o600))
			return func() error { return os.Remove(filepath.Dir(p.data)) }
		},
		"a held lock": func(p *player) func() error {
			p.check(p.store().Flush())
			file, err := os.Open(p.data)
			p.check(err)
			p.check(unix.Flock(int(file.Fd()), unix.LOCK_EX))
			return file.Close
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			unblock := block(p)
			game := p.play(firstFood)
			game.press(crash)
			game.expect("Game over", "Cannot save")
			p.check(unblock())
			game.expectGone("Cannot save")
			p.expectScores("login 10")
		})
	}
}

func TestWithoutAHomeScoresLastForTheRun(t *testing.T) {
	game := newPlayer(t, "HOME=", "XDG_DATA_HOME=").play(firstFood)
	game.crashToNamePrompt()
	game.press(esc)
	game.expectGone("save name")
	game.press("t")
	game.expect(`1 +login \(new\) +10`, "Cannot save")
	game.press(ctrlC)
	game.expectExit(1)
	game.expect("Cannot save.*--data")
}

func TestUnsavedSettingsAloneAreNoFailure(t *testing.T) {
	game := newPlayer(t, "HOME=", "XDG_DATA_HOME=").play("")
	game.leave()
	game.expect("Cannot save")
}

func TestASaveWithoutItsBackupIsASave(t *testing.T) {
	p := newPlayer(t)
	p.check(p.store().Flush())
	p.check(os.Remove(p.data + ".backup"))
	p.check(os.Mkdir(p.data+".backup", 0o700))
	game := p.play(firstFood)
	game.expect("Saved, but without a backup: snake.db.backup is not a file")
	game.leave()
	game.expect("Game saved")
	if strings.Contains(game.transcript(), "Cannot save") {
		t.Errorf("got %q", game.transcript())
	}
	p.resume(firstFood)
}

func TestReplacedFileIsReportedOnceAndCanBeUndone(t *testing.T) {
	p := newPlayer(t)
	p.check(p.store().Flush())
	older, err := os.ReadFile(p.data)
	p.check(err)
	game := p.play(firstFood)
	game.crashToNamePrompt()
	game.leave()
	p.check(os.WriteFile(p.data, older, 0o600))

	game = p.start("play " + stepGameFlags)
	game.expect("Data file replaced")
	game.leave()
	p.play("").leave()
	aside, _ := filepath.Glob(p.data + ".old-*")
	if len(aside) != 1 {
		t.Fatalf("set aside: %q", aside)
	}
	p.check(os.Rename(aside[0], p.data))
	p.expectScores("login 10")
}

func TestFilesEmptiedDuringAGameAreReportedAtTheMenu(t *testing.T) {
	p := newPlayer(t)
	game := p.play(firstFood)
	game.crashToNamePrompt()
	game.await("the score", func() bool { scores, _ := store.Query(p.store(), store.Snapshot.Scores); return len(scores) == 1 })
	p.check(os.Truncate(p.data+".backup", 0))
	p.check(os.Truncate(p.data, 0))
	game.press(esc)
	game.expectGone("save name")
	game.press("t")
	game.expect("No scores")
	game.press(esc)
	game.expect("Game over")
	game.press("n")
	game.expect("Data file emptied")
}
