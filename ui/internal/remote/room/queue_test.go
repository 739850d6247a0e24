package room

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
)

func TestAMatchStartsAtOnceWhenEveryoneIsReady(t *testing.T) {
	runServer(t, func(s server) {
		ann := s.join("Ann", oneRound())
		getReady(ann)
		pass(time.Hour)
		expect(s, "seats with one snake", seated(ann), "no match")

		bo := s.join("Bo", Options{Name: "LUNCH"})
		getReady(bo)
		expect(s, "drivers as Bo sees them", bo.Status().Match.Lineup.String(), "guest,human")
	})
}

func TestSomebodyAtLunchHoldsUpNobody(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 3)
		getReady(people[1])
		expect(s, "countdown with one snake", people[0].Status().SecondsLeft, 0)
		getReady(people[2])
		expect(s, "countdown", people[0].Status().SecondsLeft, 15)

		pass(countdown - time.Millisecond)
		expect(s, "countdown", people[0].Status().SecondsLeft, 1)
		expect(s, "seats", seated(people[0]), "no match")
		pass(time.Millisecond)
		expect(s, "seats", seated(people[0]), "[p1 p2]")
	})
}

func TestTheCountdownNeedsAPersonAndStopsWithoutTwoSnakes(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(match.Easy, match.Hard), 2)
		expect(s, "countdown with only computers", people[0].Status().SecondsLeft, 0)
		getReady(people[0])
		pass(5 * time.Second)
		expect(s, "countdown", people[0].Status().SecondsLeft, 10)
		people[0].SetReady(false)
		pass(time.Minute)
		expect(s, "seats", seated(people[0]), "no match")
	})
}

func TestWhoeverPressedNoKeyIsNotReadyForTheNextMatch(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 2)
		getReady(people...)
		people[1].Steer(game.Straight)
		late := s.join("late", oneRound())
		expect(s, "the latecomer's turn", late.Status().Own().Turn, 1)

		playOut(late)
		expect(s, "readiness without a key", people[0].Status().Own().Readiness, NotReady)
		pass(countdown)
		expect(s, "seats", seated(late), "[late p1]")
	})
}

func TestThoseWhoHaveWaitedLongestPlayNext(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(match.Easy, match.Easy, match.Easy, match.Easy), 5)
		getReady(people...)
		expect(s, "turns of those who watch", fmt.Sprint(people[2].Status().Own().Turn, people[4].Status().Own().Turn), "1 2")
		for _, want := range []string{"p0 p1", "p2 p3", "p4 p0", "p1 p2"} {
			expect(s, "seats", seated(people[0]), "["+want+" Viper Cobra Mamba Adder]")
			for _, w := range people {
				w.Steer(game.Straight)
			}
			playOut(people[0])
			pass(countdown)
		}
	})
}

func TestAComputerDoesNotTakeAPersonsName(t *testing.T) {
	runServer(t, func(s server) {
		w := s.join("viper", oneRound(match.Easy))
		getReady(w)
		expect(s, "seats", seated(w), "[viper Cobra]")
	})
}

func TestOnlyTheOpenerChangesTheRulesAndTheNextPersonTakesOver(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 3)
		fast := oneRound().Config
		fast.Speed = 9
		expect(s, "error for somebody else", people[1].SetRules(fast, nil), ErrNotOpener)

		people[0].Leave()
		expect(s, "error for the next person", people[1].SetRules(fast, []match.Driver{match.Hard}), nil)
		expect(s, "an unplayable game is refused", people[1].SetRules(game.Config{Mode: game.Versus}, nil) != nil, true)
		getReady(people[1:]...)
		expect(s, "speed", people[2].Status().Match.Config.Speed, 9)
		expect(s, "drivers", people[2].Status().Match.Lineup.String(), "guest,human,hard")
	})
}

func TestAWindowThatIsTooSmallGetsNoSeat(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 3)
		people[0].SetTooSmall(true)
		getReady(people...)
		pass(countdown)
		expect(s, "seats", seated(people[0]), "[p1 p2]")
	})
}

func TestRoomsAreLimitedAndCloseWhenEmpty(t *testing.T) {
	runServer(t, func(s server) {
		unnamed := oneRound()
		unnamed.Name = ""
		var last *window
		for range maxRooms {
			last = s.join("Ann", unnamed)
		}
		expect(s, "name", last.Status().Name, "50 Ann")
		expect(s, "one too many", errors.Is(s.arrive("Bo").Join(unnamed), ErrTooManyRooms), true)
		last.Leave()
		expect(s, "rooms", len(last.Overview().Rooms), maxRooms-1)
	})
}
