package room

import (
	"fmt"
	"testing"
	"time"

	"snake/game"
	"snake/store"
)

func TestAnArrivalIsNewsAtOnceAndForAWhile(t *testing.T) {
	runServer(t, func(s server) {
		ann := s.arrive("Ann")
		ann.Overview()
		bo := s.arrive("Bo")
		expect(s, "changes", ann.changes.Load(), 1)
		expect(s, "news", ann.Overview().News, News{Player: bo.Player()})

		expect(s, "error", bo.Join(oneRound()), nil)
		pass(time.Second)
		expect(s, "changes", ann.changes.Load(), 2)
		expect(s, "news", ann.Overview().News, News{Player: bo.Player(), Room: "lunch"})

		pass(newsTime)
		s.arrive("Bo")
		expect(s, "news of a second window", ann.Overview().News, News{})
	})
}

func TestASessionThatReadsNoMoreIsWokenOnce(t *testing.T) {
	runServer(t, func(s server) {
		playing := s.arrive("Ann")
		playing.Overview()
		for i := range 5 {
			s.arrive(fmt.Sprint("p", i))
			pass(time.Minute)
		}
		expect(s, "changes", playing.changes.Load(), 1)
	})
}

func TestACrowdHearsOfManyChangesAtOnce(t *testing.T) {
	runServer(t, func(s server) {
		var crowd []*window
		for range 100 {
			crowd = append(crowd, s.arrive("Ann"))
		}
		for i := range 30 {
			for _, w := range crowd {
				w.Overview()
			}
			s.arrive(fmt.Sprint("p", i))
			pass(100 * time.Millisecond)
		}
		expect(s, "changes in three seconds", crowd[0].changes.Load(), 2)
	})
}

func TestTheBellRingsOnlyForSomebodyWhoWaitsAlone(t *testing.T) {
	runServer(t, func(s server) {
		ann := s.join("Ann", oneRound())
		s.join("Ann", oneRound())
		expect(s, "bells for her own doing", ann.Status().Bells, 0)
		bo := s.arrive("Bo")
		expect(s, "bells after an arrival", ann.Status().Bells, 1)
		expect(s, "error", bo.Join(oneRound()), nil)
		expect(s, "bells after he has joined", ann.Status().Bells, 2)
		s.arrive("Cy")
		expect(s, "bells in company", ann.Status().Bells, 2)
	})
}

func TestJoinAnyTakesTheFullestRoomWithAFreeSeat(t *testing.T) {
	runServer(t, func(s server) {
		for name, count := range map[string]int{"few": 1, "many": 3, "full": game.MaxSnakes} {
			options := oneRound()
			options.Name = name
			for i := range count {
				s.join(fmt.Sprint(name, i), options)
			}
		}
		w := s.arrive("Ann")
		expect(s, "error", w.JoinAny(Options{}), nil)
		expect(s, "room", w.Status().Name, "many")
	})
}

func TestASpectatorIsNotListedAndTakesNoSeat(t *testing.T) {
	runServer(t, func(s server) {
		people := s.fill(oneRound(), 2)
		projector := s.Arrive(Session{Player: people[0].Player(), IsSpectator: true, Changed: func() {}})
		getReady(people...)
		status, _ := projector.Spectate("Lunch")
		expect(s, "drivers", status.Match.Lineup.String(), "guest,guest")
		people[0].Depart()
		expect(s, "people", len(projector.Overview().People), 1)
	})
}

func TestTheHostSendsAwayEveryWindowOfAGuest(t *testing.T) {
	runServer(t, func(s server) {
		host := s.Arrive(Session{Player: s.file.FindOrAddPlayer("Host"), Changed: func() {}})
		first, second, other := s.arrive("Ann"), s.arrive("Ann"), s.arrive("Bo")
		other.SendAway(first.Player().ID)
		expect(s, "sent away by a guest", first.isSentAway, false)
		host.SendAway(first.Player().ID)
		expect(s, "sent away", [3]bool{first.isSentAway, second.isSentAway, other.isSentAway}, [3]bool{true, true, false})
	})
}

func TestARenameKeepsTheSeatAndShowsEverywhere(t *testing.T) {
	runServer(t, func(s server) {
		s.StartHosting()
		options := oneRound()
		options.Config.Rounds = game.MaxRounds
		people := s.fill(options, 2)
		getReady(people...)

		// Another process renames one guest, and a newcomer takes the name that is free now.
		expect(s, "error", s.file.Flush(), nil)
		elsewhere := store.New(s.path, time.Second)
		elsewhere.RenamePlayer(people[0].Player(), "Kim")
		elsewhere.AddPlayer("p0")
		expect(s, "error", elsewhere.Flush(), nil)
		pass(refreshEvery)
		expect(s, "seats", seated(people[1]), "[Kim p1]")
		expect(s, "first of those here", people[1].Overview().People[0].Name, "Kim")

		people[0].Depart()
		expect(s, "room of the newcomer", s.arrive("p0").RoomToRejoin(), "")
		expect(s, "room of the renamed guest", s.arrive("Kim").RoomToRejoin(), "lunch")
	})
}

func TestTheStandingsFollowAMatchWithoutBeingAskedAgain(t *testing.T) {
	runServer(t, func(s server) {
		s.StartHosting()
		people, reader := s.fill(oneRound(), 2), s.arrive("reader")
		expect(s, "rows", len(reader.Standings()), 0)
		getReady(people...)
		crashFirst(people[0])
		playOut(people[0])

		expect(s, "changes", reader.changes.Load(), 1)
		rows := reader.Standings()
		expect(s, "rows", len(rows), 2)
		expect(s, "leader", rows[0].Name, "p1")
	})
}
