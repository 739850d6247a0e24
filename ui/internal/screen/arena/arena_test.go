package arena_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	rules "snake/game/arena"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
	"snake/ui/internal/screen/arena"
)

func lives(r *rig.Rig, table store.ArenaTable) []store.ArenaLife {
	return rig.Read(r, func(s store.Snapshot) []store.ArenaLife { return s.ArenaTable(table) })
}

// headAt returns where the player's head is drawn, and which way it points.
func headAt(r *rig.Rig) (x, y int, arrow string) {
	for y, line := range strings.Split(r.Text(), "\n") {
		for _, arrow := range []string{"▲▲", "►►", "▼▼", "◄◄"} {
			if before, _, found := strings.Cut(line, arrow); found {
				return len([]rune(before)), y, arrow
			}
		}
	}
	r.Fatalf("no head is on the screen:\n%s", r.Text())
	return 0, 0, ""
}

func TestTheFirstLifeExplainsTheGoalAndTheDash(t *testing.T) {
	r := rig.New(t).Open(nav.Arena{Snakes: 1}).Resize(40, 14).Sees("make others run into you", "YOU", "space dash")
	for turn := range strings.FieldsSeq("up right down left up right down left up right down") {
		r.Press(turn).Wait(time.Second / 2)
	}
	r.Sees("space: a short dash that costs 2 length")
}

func TestKeysAndClicksSteerAndSpaceDashes(t *testing.T) {
	r := rig.New(t).Open(nav.Arena{Snakes: 1}).Sees("Length 10", "dash ready").Press("up left").Wait(2 * rules.Interval)
	x, y, arrow := headAt(r)
	rig.Equal(t, "head after two keys", arrow, "◄◄")
	r.Send(tea.MouseMsg{X: x, Y: y + 3, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress}).Wait(rules.Interval)
	_, _, arrow = headAt(r)
	rig.Equal(t, "head after a click below it", arrow, "▼▼")
	r.Press("space").Wait(rules.Interval).Sees("Length 8").Lacks("dash ready")
}

func TestALocalArenaPauses(t *testing.T) {
	for name, pause := range map[string]func(*rig.Rig){
		"esc":            func(r *rig.Rig) { r.Press("esc") },
		"p":              func(r *rig.Rig) { r.Press("p") },
		"lost focus":     func(r *rig.Rig) { r.Send(tea.BlurMsg{}) },
		"a small window": func(r *rig.Rig) { r.Resize(30, 10).Sees("needs 40x14").Press("enter").Resize(80, 24) },
	} {
		r := rig.New(t).Open(nav.Arena{})
		pause(r)
		before := r.Sees("Paused").Text()
		rig.Equal(t, name+" keeps the picture", r.Wait(time.Minute).Text(), before)
		r.Press("enter").Wait(rules.Interval).Lacks("Paused").Press("esc esc")
		rig.Equal(t, "quit", r.HasQuit(), true)
	}
}

func TestADeathIsToldAndScoredAndOnlyEnterStartsAgain(t *testing.T) {
	r := rig.New(t).ArenaDeath().Sees("You hit the border", "Your longest yet", "Length ").Press("space up").Wait(time.Second).Sees("You hit")
	scored := lives(r, store.ArenaAlone)
	if len(scored) != 1 || scored[0].Length <= rules.StartLength || scored[0].Name != "player" || len(lives(r, store.ArenaShared)) != 0 {
		t.Errorf("the table holds %+v", scored)
	}
	r.Press("enter").Wait(rules.Interval).Lacks("You hit").Sees("YOU").Lacks("make others")
}

// shared runs a test in the arena of a server. move lets that arena make a move, and tells the screen.
func shared(t *testing.T, test func(r *rig.Rig, move func())) {
	synctest.Test(t, func(t *testing.T) {
		r := rig.New(t).OverNetwork().Open(nav.Arena{Shared: true})
		defer r.App.Save()
		move := func() {
			time.Sleep(rules.Interval)
			synctest.Wait()
			r.Send(arena.MovedMsg{})
		}
		move()
		test(r.Sees("YOU"), move)
	})
}

func TestASilentLinkOrATinyWindowTakesTheSnakeOffASharedBoard(t *testing.T) {
	shared(t, func(r *rig.Rig, move func()) {
		rig.Equal(t, "probed often", r.Remote.Live, true)
		r.Remote.GoSilent()
		r.Remote.NoticeSilence()
		move()
		r.Remote.ComeBack()
		r.Sees("Your snake was taken off", "The link went silent.").Press("enter")
		move()
		r.Sees("YOU").Resize(20, 10)
		move()
		r.Resize(80, 24).Sees("The window was too small.")
	})
}

func TestASharedArenaDoesNotPauseAndTakesEscTwice(t *testing.T) {
	shared(t, func(r *rig.Rig, move func()) {
		r.Send(tea.BlurMsg{}).Press("p q esc")
		move()
		r.Lacks("Paused").Sees("Press esc again to leave")
		rig.Equal(t, "people", r.Lobby.Arena.People(), 1)
		r.Press("esc").Sees("Play together")
		rig.Equal(t, "people", r.Lobby.Arena.People(), 0)
	})
}
