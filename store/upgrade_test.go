package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snake/game"
	"snake/game/replay"
	"snake/store/internal/expect"
)

// unpack returns a store of a file in testdata.
func unpack(t *testing.T, name string) *testStore {
	s, packed := newStore(t), expect.Must(os.ReadFile(filepath.Join("testdata", name)))
	expect.NoError(t, os.WriteFile(s.path, expect.Must(io.ReadAll(expect.Must(gzip.NewReader(bytes.NewReader(packed))))), 0o600))
	return s
}

func twisted(r Result) Result {
	r.Table.Twists = fog | game.TwistsOf(game.TwistKeys)
	return r
}

// historyWithTwists goes on from history. testdata/v2.db.gz holds its outcome, so it must not change.
func historyWithTwists(s *testStore, save func()) {
	history(s, save)
	finish(s, twisted(nth(20, 30)))
	suspend(s, twisted(nth(21, 40)))
	save()
}

// withoutLabels returns the contents without the players and names on the results, which
// the older formats left to each score.
func withoutLabels(c contents) contents {
	for _, results := range [][]Result{c.Scores, c.Unfinished} {
		for i := range results {
			results[i].Player, results[i].Name = "", ""
		}
	}
	return c
}

func TestFormats1And2OpenWhole(t *testing.T) {
	for name, play := range map[string]func(*testStore, func()){"v1.db.gz": history, "v2.db.gz": historyWithTwists} {
		s, want := unpack(t, name), open("")
		play(want, func() {})
		expect.Equal(t, name, withoutLabels(contentsOf(s)), withoutLabels(contentsOf(want)))
		expect.Equal(t, "players", s.playerNames(), []string{"小蛇"})
		expect.Equal(t, "names", namesIn(s, classic), []string{"ann", "ann", "bo 🐍", "ann"})
		for _, s := range []*testStore{s, want} {
			finish(s, nth(3, 100)) // These find their places and their counts under the old keys.
			finish(s, twisted(nth(20, 100)))
		}
		expect.NoError(t, s.Flush())
		expect.Equal(t, name+" after a save", withoutLabels(contentsOf(s)), withoutLabels(contentsOf(want)))
		expect.Equal(t, "recoveries", s.Recoveries(), nil)
	}
}

// v3.db.gz goes on from historyWithTwists. The guest Bo has a key, a setting, evening 31 and
// the gift of game9. The guest Cy has no key, and game40.
func TestFormat3KeepsItsGuests(t *testing.T) {
	s, want := unpack(t, "v3.db.gz"), open("")
	evening(want, 31)
	finish(want, nth(9, 90))

	bo := s.guestWithKey("SHA256:key")
	expect.Equal(t, "settings", ask(bo, Snapshot.Settings), map[string]string{"speed": "2"})
	expect.Equal(t, "Bo's", belongingsOf(bo), belongingsOf(want))
	expect.Equal(t, "Cy's games", ask(s.as("Cy"), Snapshot.Stats).Games, 1)
	expect.Equal(t, "names", namesIn(s, classic), []string{"Bo", "Bo", "ann", "bo 🐍", "ann", "Cy"})
}

// v3-server.db.gz is an afternoon on a server. Ann and Bo have keys, and so has a second Bo
// with an invisible character in the name. Cy has none, and came as "user". Ann won two
// matches against Bo and one against both, and a fourth was broken off.
func TestAServerOfFormat3OpensWhole(t *testing.T) {
	s := unpack(t, "v3-server.db.gz")
	expect.Equal(t, "players", s.playerNames(), []string{"Host", "Ann", "Bo", "Cy", "B\u200bo 2"})
	expect.Equal(t, "scores", namesIn(s, classic), []string{"B\u200bo 2", "Cy", "Ann"})
	ann, bo, cy := s.named("Ann"), s.named("Bo"), s.named("Cy")

	expect.NoError(t, s.Read(func(s Snapshot) {
		expect.Equal(t, "invite code", s.InviteCode(), "g5mc-m6fm")
		expect.Equal(t, "the host's settings", s.Settings(), map[string]string{})
		expect.Equal(t, "guests", s.Guests()[:3], []Guest{
			{Player: ann, Keys: []Key{{"SHA256:ann", ann.ID, GrantedByCode}}},
			{Player: bo, Keys: []Key{{"SHA256:bo", bo.ID, GrantedByCode}}},
			{Player: cy},
		})
		for _, p := range s.Players() {
			_, byName := s.GuestKnownByName(p.Name)
			expect.Equal(t, p.Name+" is found by name", byName, p == cy)
		}

		matches := s.Matches(Period{})
		slices.SortFunc(matches, func(a, b MatchResult) int { return a.Date.Compare(b.Date) })
		var places [][]Place
		for _, m := range matches {
			places = append(places, m.Places)
		}
		duel := []Place{{ann.ID, 1}, {bo.ID, 2}}
		expect.Equal(t, "matches", places, [][]Place{duel, duel, {{ann.ID, 1}, {bo.ID, 2}, {cy.ID, 3}}})
		expect.Equal(t, "Ann's wins", s.As(ann.ID).Stats().Matches, map[string]MatchRecord{"guest": {Won: 3}})
		expect.Equal(t, "Ann's history", len(s.As(ann.ID).History()), 5)
		expect.Equal(t, "Cy's best", s.As(cy.ID).BestClassicScore(Period{}), 70)
	}))

	for name, score := range map[string]int{"Ann": 10, "Cy": 20} {
		guest := s.as(name)
		recording := expect.Must(replay.Read(bytes.NewReader(expect.Must(guest.suspended(ask(guest, Snapshot.Unfinished)[0].ID)))))
		expect.Equal(t, "score of the unfinished game", recording.Game().Score(), score)
	}
}

// v4.db.gz is that server after its upgrade, where Di has then come with a key and beaten Ann.
func TestFormat4OpensWhole(t *testing.T) {
	s := unpack(t, "v4.db.gz")
	di := s.guestWithKey("SHA256:di")
	want := open("")
	evening(want, 1)
	expect.Equal(t, "Di's", belongingsOf(di), belongingsOf(want))
	expect.NoError(t, s.Read(func(s Snapshot) {
		guest := s.Guests()[4]
		expect.Equal(t, "Di", []string{guest.Name, string(guest.Keys[0].Grant), guest.LastSeen.String()}, []string{"Di", "keys-file", noon.String()})
		owner, _ := s.PlayerWithCode(guest.Code)
		expect.Equal(t, "the owner of her code", owner, guest.Player)
		expect.Equal(t, "her match", s.Matches(Period{Until: noon.Add(time.Hour)}), []MatchResult{{"match", noon, []Place{{guest.ID, 1}, {"01", 2}}}})
	}))
}

// recordsOf returns all records that hold something.
func recordsOf(s *testStore) map[string]string {
	return ask(s, func(s Snapshot) map[string]string { return s.tx.texts("") })
}

// After damage the upgrade runs on records that may have been upgraded already.
func TestASecondUpgradeChangesNothing(t *testing.T) {
	for _, name := range []string{"v1.db.gz", "v2.db.gz", "v3.db.gz", "v3-server.db.gz", "v4.db.gz"} {
		s := unpack(t, name)
		s.give(dailyOn(20260301, nth(5, 0)), "Ed")
		s.rename("Ann", "Anna")
		before := recordsOf(s)
		s.enqueue(change{}, transaction.upgrade)
		expect.Equal(t, name, recordsOf(s), before)
	}
}

func TestADamagedOldFileIsUpgradedToo(t *testing.T) {
	s := unpack(t, "v3.db.gz")
	damaged := bytes.ReplaceAll(expect.Must(os.ReadFile(s.path)), []byte(`{"version"`), []byte(`{"VERSION"`))
	expect.NoError(t, os.WriteFile(s.path, damaged, 0o600))
	expect.Equal(t, "contents", contentsOf(s), contentsOf(unpack(t, "v3.db.gz")))
	expect.Equal(t, "the key's player", ask(s.guestWithKey("SHA256:key"), Snapshot.Player).Name, "Bo")
}

func TestTotalsOfFormat1OutlastARecount(t *testing.T) {
	s := newStore(t)
	s.enqueue(change{}, func(tx transaction) {
		tx.putText(statsKey, `{"games":3,"eaten":50,"longest":40,"elapsed":7,"endings":{"quit":2,"self":1},"recent":[5,0,9]}`)
		tx.upgrade()
	})
	before := ask(s, Snapshot.Stats)
	expect.Equal(t, "recent scores", before.Recent, []int{5, 0, 9})
	finish(s, nth(1, 900))
	s.give(nth(1, 900), "Cy")
	expect.Equal(t, "statistics", ask(s, Snapshot.Stats), before)
}
