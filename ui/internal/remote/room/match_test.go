package room

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/store"
)

func TestEachSteersTheirOwnSnakeOneTurnAMove(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 2)
		getReady(people...)
		watcher := s.join("watcher", oneRound())
		people[1].Steer(game.Down)
		people[1].Steer(game.Up) // Before a round, only the last key counts.
		pass(countIn + moves(1))
		watcher.Steer(game.Up)
		people[0].Steer(game.Down)
		people[0].Steer(game.Left)
		pass(moves(2))
		want := []Turns{{1: game.Up}, {game.Down}, {game.Left}}
		expect(s, "moves", fmt.Sprint(watcher.Status().Match.Moves), fmt.Sprint(want))
	})
}

func TestTwoWindowsOfOnePlayerHaveOneSeat(t *testing.T) {
	runServer(t, func(s server) {
		first, second := s.join("Ann", oneRound()), s.join("Ann", oneRound())
		getReady(first, second)
		pass(time.Minute)
		expect(s, "seats with only Ann", seated(first), "no match")
		expect(s, "people", len(first.Overview().People), 1)

		getReady(s.join("Bo", oneRound()))
		first.Depart()
		expect(s, "drivers in the other window", second.Status().Match.Lineup.String(), "human,guest")
	})
}

func TestTheComputerSteersOnASilentLinkUntilThePlayerIsBack(t *testing.T) {
	runServer(t, func(s server) {
		options := oneRound()
		options.Config.Edges = game.Wrap
		people := s.fill(options, 2)
		getReady(people...)
		people[0].SetSilent(true)
		expect(s, "drivers", people[1].Status().Match.Lineup.String(), "normal,human")
		pass(countIn + moves(10))
		hasTurned := false
		for _, turns := range people[1].Status().Match.Moves {
			hasTurned = hasTurned || turns[0] != game.Straight
		}
		expect(s, "the computer has steered", hasTurned, true)

		back := s.arrive("p0")
		expect(s, "room to rejoin", back.RoomToRejoin(), "lunch")
		expect(s, "error", back.Join(options), nil)
		expect(s, "drivers after coming back", back.Status().Match.Lineup.String(), "human,guest")
		expect(s, "members", len(back.Status().Members), 2)

		back.Depart()
		expect(s, "members while only the dead link is left", len(people[1].Status().Members), 1)
		expect(s, "people while only the dead link is left", len(people[1].Overview().People), 1)
	})
}

func TestAMatchThatEveryoneHasLeftEndsWithoutAResult(t *testing.T) {
	runServer(t, func(s server) {
		options := oneRound()
		options.Config.Rounds = game.MaxRounds
		people := s.fill(options, 2)
		getReady(people...)
		people[0].Depart()
		people[1].Leave()
		pass(abandonTime - time.Second)
		expect(s, "error", people[1].Join(options), nil)
		pass(2 * time.Second)
		expect(s, "seats after one came back in time", seated(people[1]), "[p0 p1]")

		people[1].Leave()
		pass(abandonTime)
		expect(s, "rooms", len(people[1].Overview().Rooms), 0)
		expect(s, "matches", len(s.matches()), 0)
		expect(s, "games", len(s.history(people[1])), 0)
	})
}

func TestStoppingTheServerEndsAMatchWithoutAResult(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(match.Normal), 2)
		getReady(people...)
		people[0].Steer(game.Straight)
		pass(countIn + moves(2))
		s.StopHosting()
		pass(0)
		expect(s, "seats", seated(people[0]), "no match")
		pass(time.Hour)
		expect(s, "games", len(s.history(people[0])), 0)
		expect(s, "matches", len(s.matches()), 0)
	})
}

// crashFirst makes a player's snake hit the top wall, which is nearer than the one ahead of the others.
func crashFirst(w *window) {
	pass(countIn)
	w.Steer(game.Up)
}

func TestTheWinnerComesFirstAndTheResultIsOnDisk(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 2)
		getReady(people...)
		crashFirst(people[0])
		playOut(people[0])

		last := people[0].Status().LastMatch
		expect(s, "places", fmt.Sprintf("%d %s, %d %s", last[0].Rank, last[0].Name, last[1].Rank, last[1].Name), "1 p1, 2 p0")
		expect(s, "rounds of the winner", last[0].Rounds, 1)

		reopened := server{T: s.T, Lobby: NewLobby(store.New(s.path, time.Second), nil)}
		want := []store.Place{{Player: people[1].Player().ID, Rank: 1}, {Player: people[0].Player().ID, Rank: 2}}
		if matches := reopened.matches(); len(matches) != 1 || fmt.Sprint(matches[0].Places) != fmt.Sprint(want) {
			s.Errorf("matches on disk = %v, want one with %v", matches, want)
		}
		for i, w := range people {
			history := reopened.history(w)
			if len(history) != 1 {
				s.Fatalf("p%d has %d games on disk", i, len(history))
			}
			expect(s, "opponents", history[0].Opponent, []string{"guest", "guest,human"}[i])
			expect(s, "names", history[0].SeatNames[1-i], fmt.Sprint("p", 1-i))
		}
	})
}

func TestAMatchAgainstOnlyComputersIsNotRated(t *testing.T) {
	runServer(t, func(s server) {
		w := s.join("Ann", oneRound(match.Easy))
		getReady(w)
		playOut(w)
		expect(s, "games", len(s.history(w)), 1)
		expect(s, "matches", len(s.matches()), 0)
	})
}

func TestPlacesGoByRoundsThenPointsThenSurvival(t *testing.T) {
	bestFirst := []Placing{
		{Standing: game.Standing{Rounds: 2}},
		{Standing: game.Standing{Rounds: 1, Score: 20}},
		{Standing: game.Standing{Rounds: 1, Score: 10}, survived: 90},
		{Standing: game.Standing{Rounds: 1, Score: 10}, survived: 50},
	}
	expect(t, "sorted", slices.IsSortedFunc(bestFirst, comparePlacings), true)
}

func TestAMatchThatEndsWhileEveryoneIsAwayHasNoResult(t *testing.T) {
	runServer(t, func(s server) {
		// The person crashes and leaves. The computers then finish the round before the match counts as abandoned.
		options := oneRound(match.Easy, match.Easy)
		options.Config.Size = game.MinSize(3)
		w := s.join("Ann", options)
		getReady(w)
		crashFirst(w)
		for w.Status().Match.Pace != match.FastPace {
			pass(time.Millisecond * 10)
		}
		w.SetSilent(true)
		pass(abandonTime - time.Millisecond)
		expect(s, "seats", seated(w), "no match")
		expect(s, "games", len(s.history(w)), 0)
	})
}
