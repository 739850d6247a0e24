package room

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
	"snake/store"
)

func rules(computers ...match.Driver) Options {
	config := game.DefaultConfig()
	config.Mode, config.Rounds, config.Seed, config.SeedChosen = game.Versus, 1, 1, true
	return Options{Name: "r", Config: config, Computers: computers}
}

// inRoom runs a test on a clock of its own, with so many people in a room.
func inRoom(t *testing.T, r Options, count int, test func(*testing.T, *Lobby, []*Visitor)) {
	synctest.Test(t, func(t *testing.T) {
		l, file := NewLobby(func(err error) { t.Log(err) }), store.New("", 0)
		defer l.Close()
		var people []*Visitor
		for i := range count {
			name := fmt.Sprint("p", i)
			people = append(people, l.Arrive(Person{name, file.As(file.AddPlayer(name).ID)}, func() {}, func() {}))
			expect(t, "error", people[i].Join(r), nil)
		}
		test(t, l, people)
	})
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func ready(people ...*Visitor) {
	for _, v := range people {
		v.ToggleReady()
	}
}

func after(moves int) {
	time.Sleep(match.CountFrom*match.CountStep + time.Duration(moves)*game.Interval(game.DefaultConfig().Speed))
	synctest.Wait()
}

func TestAMatchWaitsForTwoSnakesAndEverybody(t *testing.T) {
	inRoom(t, rules(), 2, func(t *testing.T, _ *Lobby, people []*Visitor) {
		ready(people[0])
		expect(t, "match with one ready", people[0].Status().Match, nil)
		people[1].Leave()
		expect(t, "match with one snake", people[0].Status().Match, nil)
		expect(t, "error", people[1].Join(Options{Name: "R"}), nil)
		ready(people[1])
		expect(t, "seats as the second sees them", people[1].Status().Match.Lineup.String(), "guest,human")
	})
}

func TestEachSteersTheirOwnSnakeOneTurnAMove(t *testing.T) {
	inRoom(t, rules(), 2, func(t *testing.T, _ *Lobby, people []*Visitor) {
		ready(people...)
		people[1].Steer(game.Down)
		people[1].Steer(game.Up)
		after(1)
		people[0].Steer(game.Down)
		people[0].Steer(game.Left)
		time.Sleep(2 * people[0].Status().Match.Pace)
		synctest.Wait()
		want := []Turns{{1: game.Up}, {game.Down}, {game.Left}}
		expect(t, "moves", fmt.Sprint(people[1].Status().Match.Moves), fmt.Sprint(want))
	})
}

func TestWatchersGetASeatInTheNextMatch(t *testing.T) {
	r := rules(match.Easy)
	r.Config.Levels, r.Config.Twists = level.Campaign()[:1], game.TwistsOf(game.TwistBalls)
	inRoom(t, r, 6, func(t *testing.T, _ *Lobby, people []*Visitor) {
		ready(people[:5]...)
		expect(t, "seats as the watcher sees them", people[5].Status().Match.Lineup.String(), "guest,guest,guest,guest,guest,easy")
		people[5].Steer(game.Up)
		time.Sleep(time.Hour)
		status := people[5].Status()
		expect(t, "the watcher's seat", status.Own, 0)
		expect(t, "standings", len(status.Last), 6)
		for i, want := range []int{1, 1, 1, 1, 1, 0} {
			stats, _ := store.Query(people[i].person.Store, store.Snapshot.Stats)
			expect(t, fmt.Sprint("games of ", i), stats.Games, want)
		}
	})
}

func TestTheComputerSteersUntilAPlayerComesBack(t *testing.T) {
	r := rules(match.Normal)
	inRoom(t, r, 1, func(t *testing.T, l *Lobby, people []*Visitor) {
		ready(people...)
		people[0].Depart()
		after(40) // Straight on, the snake would have hit the wall.
		back := l.Arrive(people[0].person, func() {}, func() {})
		expect(t, "room", back.Awaited(), "r")
		expect(t, "error", back.Join(r), nil)
		expect(t, "seats", back.Status().Match.Lineup.String(), "human,normal")
		expect(t, "moves", len(back.Status().Match.Moves), 40)
		l.Close()
		stats, _ := store.Query(back.person.Store, store.Snapshot.Stats)
		expect(t, "games after the lobby has closed", stats.Games, 1)
	})
}

func TestRoomsAreLimitedAndCloseWhenEmpty(t *testing.T) {
	inRoom(t, rules(), 1, func(t *testing.T, l *Lobby, people []*Visitor) {
		var err error
		for i := range MaxRooms {
			r := rules()
			r.Name = fmt.Sprint(i)
			err = l.Arrive(Person{}, func() {}, nil).Join(r)
		}
		expect(t, "one too many", errors.Is(err, ErrTooManyRooms), true)
		people[0].Leave()
		expect(t, "rooms", len(people[0].Overview().Rooms), MaxRooms-1)
		expect(t, "a guest can send away", people[0].Overview().People[0].SendAway != nil, false)
	})
}
