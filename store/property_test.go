package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snake/game"
	"snake/store/internal/expect"
)

// model is a data file as the manual has it: players, and games that each have one owner.
type model struct {
	players []string
	games   []modelGame // They are oldest first.
}

type modelGame struct {
	Result
	late bool
	// owner is "" after a removal, while the score keeps its name.
	owner string
}

func (m model) clone() model { return model{slices.Clone(m.players), slices.Clone(m.games)} }

func (m *model) add(name string) {
	if !slices.Contains(m.players, name) {
		m.players = append(m.players, name)
	}
}

func (m *model) remove(name string) {
	m.players = slices.DeleteFunc(m.players, func(p string) bool { return p == name })
	for i, g := range m.games {
		if g.owner == name {
			m.games[i].owner = ""
		}
	}
}

func (m *model) rename(from, to string) {
	for i, g := range m.games {
		if g.owner == from {
			m.games[i].owner = to
		}
		if g.Name == from {
			m.games[i].Name = to
		}
	}
	if slices.Contains(m.players, to) {
		m.remove(from)
	} else {
		m.players[slices.Index(m.players, from)] = to
	}
}

func (m model) belongingsOf(name string) belongings {
	b := belongings{Stats: Stats{Endings: map[game.Status]int{}}, Days: map[uint64]bool{}, Highest: map[string]int{}}
	for _, g := range m.games {
		if g.owner != name {
			continue
		}
		b.Stats.Games++
		b.Stats.Eaten += g.Eaten
		b.Stats.Elapsed += g.Elapsed
		b.Stats.Longest = max(b.Stats.Longest, g.Length)
		b.Stats.Endings[g.Status]++
		b.Stats.Recent = append(b.Stats.Recent, g.Score)
		b.History = slices.Insert(b.History, 0, string(g.ID))
		records := []string{"score/" + g.Table.Mode.String()}
		if g.Table.Twists == fog {
			records = append(records, "twist/fog")
		}
		for _, record := range records {
			b.Highest[record] = max(b.Highest[record], g.Score)
		}
		if g.Table.Mode == game.Daily {
			b.Days[g.Table.Seed] = b.Days[g.Table.Seed] || !g.late
		}
	}
	return b
}

func (m model) check(t *testing.T, s *testStore, after string) {
	t.Helper()
	expect.Equal(t, "players after "+after, s.playerNames(), m.players)
	for _, name := range m.players {
		got := belongingsOf(s.as(name))
		got.Cleared = nil
		for i, entry := range got.History {
			got.History[i], _, _ = strings.Cut(entry, ":")
		}
		expect.Equal(t, name+"'s after "+after, got, m.belongingsOf(name))
	}
	got, want := map[GameID]string{}, map[GameID]string{}
	for _, r := range ask(s, Snapshot.Scores) {
		got[r.ID] = r.Name
	}
	for _, g := range m.games {
		if g.Table.Mode.Ranked() && g.Score > 0 {
			want[g.ID] = g.Name
		}
	}
	expect.Equal(t, "scores after "+after, got, want)
}

// trial makes the same random changes to a store and to its model.
type trial struct {
	model
	*rand.Rand
	t      *testing.T
	store  *testStore
	serial int
}

func (tr *trial) player() string { return tr.players[tr.IntN(len(tr.players))] }

func (tr *trial) playerOrNew() string {
	tr.serial++
	if tr.IntN(3) == 0 {
		return fmt.Sprint("p", tr.serial)
	}
	return tr.player()
}

func (tr *trial) playOn(s *testStore, name string) {
	tr.serial++
	g := modelGame{Result: nth(tr.serial, 10*tr.IntN(6)), owner: name}
	g.Name, g.Status = name, []game.Status{game.HitWall, game.Quit}[tr.IntN(2)]
	switch tr.IntN(4) {
	case 0:
		g.Result, g.late = dailyOn(20260301+tr.Uint64N(3), g.Result), tr.IntN(3) == 0
	case 1:
		g.Table.Mode = game.Zen
	case 2:
		g.Table.Twists = fog
	}
	if g.late {
		s.SkipStreak(g.ID)
	}
	finish(s.as(name), g.Result)
	tr.games = append(tr.games, g)
}

func (tr *trial) play() { tr.playOn(tr.store, tr.player()) }

// give gives a game away, perhaps gives more, and perhaps takes it all back.
func (tr *trial) give() { tr.giveAnd(tr.IntN(2) == 0) }

func (tr *trial) giveAnd(undo bool) {
	before, g, to := tr.clone(), &tr.games[tr.IntN(len(tr.games))], tr.playerOrNew()
	if g.owner == "" && (!g.Table.Mode.Ranked() || g.Score == 0) {
		return // Nothing is left of it.
	}
	given := g.Result
	tr.store.give(given, to)
	tr.add(to)
	g.owner, g.Name = to, to
	tr.check(tr.t, tr.store, "a gift")
	if tr.IntN(3) == 0 {
		tr.giveAnd(undo)
	}
	if undo {
		tr.store.undoGift(given)
		tr.model = before
	}
}

func (tr *trial) renameOrMerge() {
	if from, to := tr.player(), tr.playerOrNew(); from != to {
		tr.store.rename(from, to)
		tr.rename(from, to)
	}
}

func (tr *trial) removeOne() {
	if name := tr.player(); len(tr.players) > 1 {
		tr.store.remove(name)
		tr.remove(name)
	}
}

// importCopy plays on with a copy of the file, changes both, and imports the copy.
func (tr *trial) importCopy() {
	other := open(filepath.Join(tr.t.TempDir(), "other.db"))
	expect.NoError(tr.t, os.WriteFile(other.path, expect.Must(os.ReadFile(saved(tr.t, tr.store))), 0o600))
	name := tr.player()
	tr.playOn(other, name)
	other.rename(name, "renamed there")
	saved(tr.t, other)
	if len(tr.belongingsOf(name).History) == 1 {
		other.rename("renamed there", name) // No game of theirs is known here.
	}
	if g := &tr.games[tr.IntN(len(tr.games))]; g.owner != name && g.owner != "" {
		g.owner = tr.player()
		g.Name = g.owner
		tr.store.give(g.Result, g.owner)
	}
	expect.Equal(tr.t, "games imported", expect.Must(tr.store.Import(saved(tr.t, other))).Games, 1)
}

func TestGamesHaveOneOwnerAndAllElseFollows(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tr := &trial{model: model{players: []string{"Ann", "Bo"}}, Rand: rand.New(rand.NewPCG(seed, 0)), t: t, store: newStore(t)}
			tr.store.AddPlayer("Ann")
			tr.store.AddPlayer("Bo")
			steps := map[string]func(){
				"a game": tr.play, "another game": tr.play, "gifts": tr.give, "more gifts": tr.give,
				"a rename": tr.renameOrMerge, "a removal": tr.removeOne, "an import": tr.importCopy,
			}
			for range 8 {
				tr.play()
			}
			for range 20 {
				step := slices.Sorted(maps.Keys(steps))[tr.IntN(len(steps))]
				steps[step]()
				saved(t, tr.store)
				tr.check(t, tr.store, step)
			}
		})
	}
}
