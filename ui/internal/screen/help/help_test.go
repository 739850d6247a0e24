package help_test

import (
	"strings"
	"testing"
	"unicode"

	"snake/game"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

func TestFirstRun(t *testing.T) {
	r := rig.New(t)
	delete(r.Flags, "introduced")
	r.Open(nav.Welcome{}).Sees("Eat, grow").Press("enter").Sees("Press a direction")
	r.Open(nav.Welcome{}).Lacks("Eat, grow").Press("enter").Sees("Press a direction")
}

func TestWhoHasPlayedIsPastTheFirstRun(t *testing.T) {
	r := rig.New(t)
	delete(r.Flags, "introduced")
	r.Play(game.Classic, 1).Open(nav.Welcome{}).Sees("New game")
}

func TestTheFirstScreenHasAtMost35Words(t *testing.T) {
	r := rig.New(t)
	delete(r.Flags, "introduced")
	isLogo := func(c rune) bool { return c == '▄' || c == '▀' }
	words := strings.FieldsFunc(r.Open(nav.Welcome{}).Text(), func(c rune) bool { return unicode.IsSpace(c) || isLogo(c) })
	if len(words) > 35 {
		t.Errorf("it has %d: %q", len(words), words)
	}
}

func TestAGuestIsNotToldToAddPlayers(t *testing.T) {
	const advice = "add or switch players"
	rig.New(t).Open(nav.Help).Resize(80, 40).Sees(advice)
	rig.New(t).OpenAsGuest("Zoë", nav.Help).Resize(80, 40).Sees("High scores").Lacks(advice)
}
