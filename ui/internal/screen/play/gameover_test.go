package play_test

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
	"snake/ui/internal/screen/play"
)

func TestGameOverClaimsNoPlaceThatAnotherWindowHolds(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Classic, 1).Eat(1).Press("p").Open(nav.Welcome{}).Press(rig.ToContinue).Settle()
	other := rig.Shuffled(t)
	other.Path = r.Path
	other.Open(nav.Welcome{}).Press(rig.ToContinue).Eat(2).Crash().ToMenu().Sees("Score 30", "Rank 1").Settle()
	r.EndGame().ToMenu().Sees("Score 10", "20 short of the best").Lacks("Rank")
}

func TestAfterAChangeOfPlayerEnterPlaysAgain(t *testing.T) {
	rig.New(t).WithFamily().Play(game.Classic, 1).Eat(1).Crash().Press("p 2").Sees("Saved as Kid").Press("enter").Sees("Press a direction")
}

func TestADialogLeavesTheBoardsFrameWhole(t *testing.T) {
	for _, screen := range []string{"game-over", "card", "match-end"} {
		r := rig.New(t)
		rig.Tour[screen](r)
		r.Sees("╰" + strings.Repeat("─", 52) + "╯")
		for line := range strings.Lines(r.Text()) {
			if strings.HasPrefix(line, "│") {
				t.Errorf("%s sticks out on the left:\n%s", screen, r.Text())
			}
		}
	}
}

func TestADialogBesideACrashLeavesNoScrapsOfThePanel(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1)
	for _, key := range []string{"up", "left", "down"} {
		r.Press(key).Moves(1)
	}
	r.Wait(time.Minute).Sees("your own body")
	for line := range strings.Lines(r.Text()) {
		if strings.Contains(line, "Game over") && !strings.HasSuffix(strings.TrimSpace(line), "│") {
			t.Errorf("the panel shows beside the dialog:\n%s", r.Text())
		}
	}
}

func TestADialogWiderThanTheBoardLeavesThePanelsLabels(t *testing.T) {
	r := rig.New(t).Play(game.Campaign, 1).ClearLevel().Wait(time.Minute)
	r.Resize(60, 19).Sees("Speed 4", "Lives", "Goal 5/5").Resize(40, 14).Sees("enter choose")
}

func TestAScoreIsStoredBeforeItIsNamed(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Classic, 1).Eat(2).Crash().Sees("You hit a wall", "Score 20", "Rank 1", "[player")
	rig.Equal(t, "name at the prompt", r.Scores()[0].Name, "player")
	r.Press("y e s space n o enter")
	rig.Equal(t, "name", r.Scores()[0].Name, "yes no")

	r.Play(game.Classic, 1).Eat(1).Crash().Sees("Rank 2", "Saved as yes no").Press("p r backspace backspace enter")
	rig.Equal(t, "edited name", r.Scores()[1].Name, "yes")
	rig.Equal(t, "scores", len(r.Scores()), 2)
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"一二三四五六七八九十":             "一二三四五六七八",
		"a\x1b[31mb\a\u202ec\nd": "abcd",
		"   ":                    "player",
		"left":                   "left",
	} {
		r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash()
		r.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed), Paste: true}).Press("enter")
		rig.Equal(t, "name", r.Scores()[0].Name, want)
	}
}

func TestGameOverIgnoresLateSteering(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Press("up").Moves(11).Sees("XX").Lacks("Game over")
	r.Wait(play.InputDelay-time.Millisecond).Press("y n enter down").Sees("Game over", "► Play again")
	r.Wait(time.Millisecond).Press("y").Sees("Press a direction").Crash().Press("n").Sees("New game")
	rig.Equal(t, "scores of 0 recorded", len(r.Scores()), 0)
}

func TestEndingAndRestartingKeepTheScore(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Restart().Sees("Press a direction").Eat(2).EndGame().Sees("You ended the game")
	rig.Equal(t, "scores", len(r.Scores()), 2)
	rig.Equal(t, "unfinished games", len(r.Unfinished()), 0)
}

func TestGameOverComparesWithTheOldBest(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(2).Crash()
	r.Sees("Length 7 in " + text.ClockTime(r.Game().Elapsed())).Lacks("the best")
	r.Press("enter y").Eat(1).Crash().Sees("Game over", "10 short of the best")
	r.Press("enter y").Eat(5).Crash().Sees("New record!", "30 more than the old best")
	rig.New(t).Play(game.Zen, 1).Eat(1).EndGame().Wait(play.InputDelay).Sees("The snake rests").Lacks("Game over")
}

func TestTheNameIsAskedOnce(t *testing.T) {
	for keys, name := range map[string]string{"Dad enter": "Dad", "enter": "player", "Dad esc": "player"} {
		r := rig.Shuffled(t).Play(game.Classic, 1).Eat(2).Crash().Sees("What is your name?").Press(keys).Sees("Saved as " + name)
		r.Press("y").Eat(1).Crash().Sees("Saved as " + name).Press("y").Sees("Press")
		r.Play(game.Classic, 1).Eat(1).Crash().Lacks("What is your name?")
		rig.Equal(t, "names", r.Names(), strings.TrimSpace(strings.Repeat(name+" ", 3)))
	}
}

func TestTheKeyForAnotherGameIsNoName(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Press("y enter")
	rig.Equal(t, "moves", r.Game().Moves(), 0)
	rig.Equal(t, "names", r.Names(), "player")
}

func TestLateSteeringIsNoName(t *testing.T) {
	const gap = 800 * time.Millisecond
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Sees("What is your name?")
	r.Press("w d").Wait(gap).Press("left s").Wait(gap).Press("a").Sees("[player")
	r.Wait(time.Second).Press("s a m enter")
	rig.Equal(t, "a name after a rest", r.Names(), "sam")

	r = rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Press("w A d a enter")
	rig.Equal(t, "a name with a capital", r.Names(), "Ada")
}

func TestTheReplayNamesWhoeverHasTheGameNow(t *testing.T) {
	playedBy := func(r *rig.Rig, name string) {
		t.Helper()
		r.Sees("By" + strings.Repeat(" ", 20-len(name)) + name)
	}
	// The score is given away in its table, while Dad stays the one who plays.
	r := rig.New(t).WithFamily().Play(game.Classic, 1).Eat(3).Crash().Press("t e enter Kid enter").Settle()
	playedBy(r.Press("enter"), "Kid")
	playedBy(r.Press("esc esc").Sees("Saved as Kid").Press("r"), "Kid")

	r = rig.New(t).WithFamily().Play(game.Classic, 1).Eat(3).Crash().Press("p 2").Sees("Saved as Kid")
	playedBy(r.Press("r"), "Kid")
	playedBy(r.Open(nav.Welcome{}).Press(rig.ToHistory+" enter"), "Kid")
}

func TestDialogsFitTheNarrowestWindowOfTheBoard(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		r := rig.New(t, "lang", language).Play(game.Classic, 1).Eat(1).Resize(28, 23)
		r.Press("space").DialogMustBeWhole()
		r.Press("up enter").DialogMustBeWhole()
		r.Press("down enter").Wait(time.Minute).DialogMustBeWhole()
		r.Press("enter").DialogMustBeWhole()
	}
}
