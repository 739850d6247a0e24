//go:build unix

package e2e

import (
	"slices"
	"strings"
	"syscall"
	"testing"

	"snake/store"
)

func signal(s syscall.Signal) func(*terminal) {
	return func(t *terminal) { t.check(t.process.Signal(s)) }
}

func TestEveryWayOutSavesAndRestores(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*terminal){
		"Ctrl+C":         func(t *terminal) { t.press(ctrlC) },
		"SIGHUP":         signal(syscall.SIGHUP),
		"SIGTERM":        signal(syscall.SIGTERM),
		"SIGINT":         signal(syscall.SIGINT),
		"Save and leave": func(t *terminal) { t.press("p"); t.choose("Save and leave") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			game := p.play(firstFood)
			leave(game)
			game.expectExit(0)
			game.expectRestored()
			game.expect("snake continue")

			// The food still to come is the same too.
			game = p.resume(firstFood)
			game.press(secondFood)
			game.expectPosition(firstFood + secondFood)
			game.expect(`Score .*20`)
		})
	}
}

func TestClosedTerminalSaves(t *testing.T) {
	t.Parallel()
	for name, controlling := range map[string]bool{"with a hang-up": true, "end of input alone": false} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			cmd := p.command(binary, strings.Fields("play "+stepGameFlags)...)
			cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: controlling}
			game := p.newTerminal().run(cmd)
			game.press(firstFood)
			game.expectPosition(firstFood)
			game.hangUp()
			game.expectExit(0)
			p.resume(firstFood)
		})
	}
}

func TestKilledGameContinuesFromItsAutosave(t *testing.T) {
	t.Parallel()
	saved := func(game *terminal, moves int) {
		game.await("an autosave", func() bool {
			games, _ := store.Query(game.store(), store.Snapshot.Unfinished)
			return len(games) == 1 && games[0].Moves >= moves
		})
		signal(syscall.SIGKILL)(game)
		game.expectExit(-1)
	}
	t.Run("without a clock", func(t *testing.T) {
		p := newPlayer(t)
		const keys = firstFood + secondFood
		saved(p.play(keys), len(keys))
		p.resume(keys)
	})
	t.Run("with a clock", func(t *testing.T) {
		p := newPlayer(t)
		game := p.start(endlessGame)
		game.startMoving()
		saved(game, 1)
		p.start("continue --glyphs ascii").expect(`@\^`, `Speed +10`, "Press a direction")
	})
}

func TestClosingAtTheNamePromptKeepsTheScore(t *testing.T) {
	p := newPlayer(t)
	game := p.play(firstFood)
	game.crashToNamePrompt()
	game.hangUp()
	game.expectExit(0)
	p.expectScores("login 10")

	game = p.start("continue")
	game.expectExit(1)
	game.expect("no unfinished game")
}

func TestGameContinuedTwiceHoldsOnePlace(t *testing.T) {
	p := newPlayer(t)
	p.play(firstFood).leave()
	better, worse := p.resume(firstFood), p.resume(firstFood)
	better.press(secondFood)
	better.crashToNamePrompt()
	better.leave()
	worse.press(crash)
	worse.expect("10 short of the best")
	worse.leave()
	p.expectScores("login 20")
}

func TestAStaleWindowUndoesNothing(t *testing.T) {
	p := newPlayer(t)
	p.play(firstFood).leave()
	closed, ended, late, further := p.resume(firstFood), p.resume(firstFood), p.resume(firstFood), p.resume(firstFood)
	further.press(secondFood)
	further.expectPosition(firstFood + secondFood)
	further.leave()
	closed.leave()
	ended.crashToNamePrompt()
	ended.leave()

	further = p.resume(firstFood + secondFood)
	further.crashToNamePrompt()
	further.leave()
	late.leave()
	late.expect("already ended in another window")
	p.expectScores("login 20")
}

func TestCopiesThatFinishTogetherLoseNoScore(t *testing.T) {
	p := newPlayer(t)
	copies := make([]*terminal, 8)
	for i := range copies {
		copies[i] = p.play(firstFood)
	}
	for _, game := range copies {
		game.press(crash)
	}
	for _, game := range copies {
		game.expect("Game over")
		game.leave()
	}
	p.expectScores(slices.Repeat([]string{"login 10"}, len(copies))...)
}

func TestCopiesKeepEachOthersSettings(t *testing.T) {
	p := newPlayer(t)
	copies := map[string]*terminal{"Speed": p.play("w"), "Food": p.play("w")}
	for label, game := range copies {
		game.press("p")
		game.choose("Save and go to menu")
		game.choose("Settings")
		game.expectGone("High scores")
		game.moveTo(label)
		game.press(right)
		game.expect(label + ` +< [26] >`)
		game.leave()
	}
	if saved, err := store.Query(p.store(), store.Snapshot.Settings); err != nil || saved["speed"] != "6" || saved["food"] != "2" {
		t.Errorf("the settings are %v (%v)", saved, err)
	}
}
