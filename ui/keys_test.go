package ui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"snake/game"
)

const azertyKeys = "up z k down s j left q h right d l + = f3 - _ f4 space p a"

// keepsGame checks that the one game played is neither over nor lost.
func (r *rig) keepsGame(what string) {
	r.Helper()
	equal(r, "scores after "+what, len(r.scores()), 0)
	equal(r, "unfinished games after "+what, len(r.unfinished()), 1)
}

func TestQOnThePauseScreenSavesAndGoesToTheMenu(t *testing.T) {
	r := newRig(t).play(game.Classic, 1).eat(2).press("q").sees("Paused").press("q").sees("Statistics")
	r.keepsGame("q q")
	equal(t, "foods", r.press(toContinue).game().Eaten(), 2)
}

func TestNoSlipEndsAGame(t *testing.T) {
	for _, slip := range []string{"q q q q q", "p й й й", "p up enter enter enter enter", "p s enter enter enter", "p w enter s space", "p w enter s q q y"} {
		r := newRig(t).play(game.Classic, 1).eat(1).press(slip)
		r.keepsGame(slip)
	}
}

func TestNoRunOfPlayKeysConfirmsAnEnding(t *testing.T) {
	const spaceSteers = "up space k down s j left y h right d l + = f3 - _ f4 x p q"
	rng := rand.New(rand.NewPCG(1, 2))
	for _, bound := range []string{"", azertyKeys, spaceSteers} {
		keys := strings.Fields("up down left right w a s d z y space space")
		r := newRig(t, "keys", bound).play(game.Classic, 1).press("right").moves(1)
		for range 20 {
			r.press("p").open(Welcome()).press(toContinue + " p up enter").sees("End this game?")
			for range 8 {
				r.press(keys[rng.IntN(len(keys))])
			}
			r.keepsGame(bound)
		}
	}
}

func TestATooSmallWindowLeadsBackToTheMenu(t *testing.T) {
	for name, c := range map[string]struct {
		keys  string
		leave func(*rig)
	}{
		"q":        {"", func(r *rig) { r.sees("q menu").press("q") }},
		"click":    {"", func(r *rig) { r.click("Save and go to menu") }},
		"q steers": {azertyKeys, func(r *rig) { r.press("q enter down enter").sees("esc menu").press("esc") }},
	} {
		r := newRig(t, "keys", c.keys).play(game.Classic, 1).eat(1).resize(24, 8).sees("Window too small")
		c.leave(r)
		r.resize(80, 24).sees("Statistics").keepsGame(name)
	}
}
