package store

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"snake/store/internal/expect"
)

// BenchmarkAfterGames measures the end of a game and the start of the program
// against the number of games played, in 36 tables and in one table for each game.
// Every game saved adds to that number, so keep the runs short: -benchtime 100x.
func BenchmarkAfterGames(b *testing.B) {
	for _, spread := range []struct {
		name   string
		tables int
	}{{"36 tables", 36}, {"a table each", 1 << 30}} {
		for _, games := range []int{1000, 10000} {
			b.Run(fmt.Sprint(spread.name, "/", games), func(b *testing.B) {
				s := newStore(b)
				rng := rand.New(rand.NewPCG(1, 2))
				played := 0
				play := func(atLeast int) TableID {
					played++
					r := nth(played, atLeast+rng.IntN(2000))
					r.ID, r.Table.Seeded, r.Table.Seed = NewGameID(), true, uint64(played%spread.tables)
					finish(s, r)
					return r.Table
				}
				s.AddPlayer("ann")
				for played < games {
					if play(1); played%100 == 0 {
						expect.NoError(b, s.Flush())
					}
				}
				b.Run("settings", func(b *testing.B) {
					for b.Loop() {
						ask(open(s.path), Snapshot.Settings)
					}
				})
				b.Run("list tables", func(b *testing.B) {
					for b.Loop() {
						ask(s, Snapshot.Tables)
					}
				})
				b.Run("overview", func(b *testing.B) {
					for b.Loop() {
						expect.Must(Query(New(s.path, time.Second), Snapshot.Overview))
					}
				})
				b.Run("import", func(b *testing.B) {
					for b.Loop() {
						expect.Must(newStore(b).Import(s.path))
					}
				})
				b.Run("save and open", func(b *testing.B) {
					for b.Loop() {
						rules := play(2000) // This score is sure to enter its table.
						expect.NoError(b, s.Flush())
						s.table(rules)
					}
				})
				expect.Equal(b, "recoveries", s.Recoveries(), nil)
			})
		}
	}
}

// BenchmarkGuests measures what one guest costs the store, against the number of players.
func BenchmarkGuests(b *testing.B) {
	for _, players := range []int{100, 1000} {
		host, guests := newStore(b).withLogin("host"), []*testStore{}
		for n := range players {
			guests = append(guests, host.admit(fmt.Sprint("key", n), fmt.Sprint("guest", n)))
			finish(guests[n], nth(n, 10+n))
			expect.NoError(b, host.Flush())
		}
		played := players
		run := func(name string, use func(guest *testStore)) {
			b.Run(fmt.Sprint(players, "/", name), func(b *testing.B) {
				for b.Loop() {
					played++
					use(guests[played%players])
				}
			})
		}
		run("read", func(guest *testStore) { belongingsOf(guest) })
		run("autosave", func(guest *testStore) {
			save(guest, GameID(guest.player), further)
			expect.NoError(b, guest.Flush())
		})
		run("50 autosaves at once", func(*testStore) {
			for _, guest := range guests[:50] {
				save(guest, GameID(guest.player), further)
			}
			expect.NoError(b, host.Flush())
		})
		run("finish", func(guest *testStore) {
			finish(guest, nth(played, played))
			expect.NoError(b, guest.Flush())
		})
		run("come back", func(guest *testStore) { host.RecordVisit(guest.player, "login", noon); expect.NoError(b, host.Flush()) })
		run("list players", func(guest *testStore) { guest.playerNames() })
	}
}
