package bot

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
)

// startHurried starts a game of one program, and makes a first move. From then on, every answer has little time.
func startHurried(t *testing.T, roster *Roster, config game.Config, command string) (*match.Match, *program) {
	m := start(t, roster, config, command)
	m.Step()
	p := SeatsOf(m)[0].link.(*program)
	p.timeout = time.Millisecond
	return m, p
}

func TestALateAnswerIsNotUsedForALaterMove(t *testing.T) {
	file := filepath.Join(t.TempDir(), "go-on")
	m, p := startHurried(t, &Roster{Timeout: patient}, configFor(game.SnakeRules, 1), "standin waits "+file)
	m.Step()
	if late := SeatsOf(m)[0].Timing().Late; late != 1 || heading(m) != game.Right {
		t.Fatalf("after a late answer, %d are counted and the snake heads %v", late, heading(m))
	}
	p.timeout = patient
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	m.Step() // The program now answers "up" for the move before, and "straight on" for this one.
	if late := SeatsOf(m)[0].Timing().Late; late != 1 || heading(m) != game.Right {
		t.Errorf("on the next move, %d are counted and the snake heads %v", late, heading(m))
	}
}

func TestAProgramThatFailsEndsTheGame(t *testing.T) {
	for command, want := range map[string]string{
		"no-such-program":       "move 0: it cannot be started",
		"standin leaves":        "move 0: it cannot be started: it exited before it read a state",
		"standin echoes":        "move 0: it has exited",
		"standin crashes 1":     "move 2: it has exited",
		"standin says . . down": `move 2: it answered "down"`,
		"standin says +":        "move 0: it changes the speed without end",
		"standin floods ww":     "move 0: it answered",
		"standin floods ' '":    "move 0: it floods",
	} {
		roster := &Roster{Timeout: patient}
		m := start(t, roster, configFor(game.SnakeRules, 1), command)
		play(m, 4)
		if err := roster.Close(); err == nil || !strings.Contains(err.Error(), want) || !errors.Is(m.Err, err) {
			t.Errorf("%s: got %v, want %s", command, err, want)
		}
	}
}

func TestAFailureComesWithTheEndOfStderr(t *testing.T) {
	m := start(t, &Roster{Timeout: patient}, configFor(game.SnakeRules, 1), "standin crashes 1")
	play(m, 4)
	if failure := SeatsOf(m)[0].Failure(); failure == nil || !slices.Equal(failure.Stderr, []string{"no safe move"}) {
		t.Errorf("the failure is %+v", failure)
	}
}

func TestAProgramThatNeverAnswersHasNotPlayed(t *testing.T) {
	m := start(t, &Roster{Timeout: time.Millisecond}, configFor(game.SnakeRules, 1), "standin hangs")
	SeatsOf(m)[0].link.(*program).startTime = 0
	play(m, 4)
	if !errors.Is(m.Err, ErrSilent) || !strings.Contains(m.Err.Error(), "flush") || m.Game().Moves() != 0 {
		t.Errorf("after %d moves, the error is %v", m.Game().Moves(), m.Err)
	}
}

func TestAProgramThatHangsForfeitsAndTheGameGoesOn(t *testing.T) {
	config := configFor(game.SnakeRules, 1)
	config.Edges = game.Wrap
	m, _ := startHurried(t, &Roster{Timeout: patient, Forfeits: true}, config, "standin stalls")
	play(m, 9)
	seat := SeatsOf(m)[0]
	if failure := seat.Failure(); failure == nil || failure.Summary() != "stopped answering" {
		t.Errorf("the failure is %v", failure)
	}
	if m.Err != nil || m.Game().Moves() != 10 || seat.Timing().Late != hangMoves {
		t.Errorf("the game ended after %d moves and %d late answers, with %v", m.Game().Moves(), seat.Timing().Late, m.Err)
	}
}

func TestEachPrintBelongsToItsMoveAndIsPlainText(t *testing.T) {
	config := configFor(game.SnakeRules, 1)
	config.Mode, config.Edges = game.Zen, game.Wrap
	// The text has no line break at its end, and so would run into the next move's.
	m := start(t, &Roster{Timeout: patient, KeepNotes: true}, config, "standin prints '\x1b]0;title\a\x1b[2Jhello'")
	play(m, 200)
	notes := SeatsOf(m)[0].Notes(199, 1000)
	if len(notes) != 200 {
		t.Fatalf("got %d notes", len(notes))
	}
	for move, note := range notes {
		if note.Move != move || !note.Answered || !slices.Equal(note.Lines, []string{fmt.Sprint("move ", move), "hello"}) {
			t.Fatalf("the note of move %d is %+v", move, note)
		}
	}
}

func TestAProgramIsToldItsHealthOnlyUnderBattlesnakeRules(t *testing.T) {
	for rules, want := range map[game.Rules]int{game.SnakeRules: 0, game.BattlesnakeRules: 3} {
		m := start(t, &Roster{Timeout: patient}, configFor(rules, 2), "standin echoes")
		play(m, 1)
		if state := SeatsOf(m)[0].Failure().Stderr[0]; strings.Count(state, `"health":100`) != want {
			t.Errorf("under rules %v, the state is %s", rules, state)
		}
	}
}

func TestAProgramGetsTheLastStateAndThenTheEndOfItsInput(t *testing.T) {
	m := start(t, &Roster{Timeout: patient, KeepNotes: true}, configFor(game.SnakeRules, 1), "standin prints hello")
	SeatsOf(m)[0].link.(*program).exitTime = 10 * time.Second
	play(m, 2)
	if last := SeatsOf(m)[0].Notes(2, 1)[0]; !slices.Equal(last.Lines, []string{"move 2", "hello", "goodbye"}) {
		t.Errorf("the last note is %+v", last)
	}
}
