package store

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/store/internal/expect"
)

// admit adds a guest with a key, and returns their store.
func (s *testStore) admit(key, name string) *testStore {
	guest := expect.Must(s.AddGuest(name))
	s.RememberKey(Key{Fingerprint: key, Player: guest.ID, Grant: GrantedByCode})
	return &testStore{s.AsGuest(guest.ID), s.path}
}

// guestWithKey returns the store of a key's player, or that of nobody.
func (s *testStore) guestWithKey(fingerprint string) *testStore {
	id := ask(s, func(s Snapshot) PlayerID {
		key, _ := s.Key(fingerprint)
		return key.Player
	})
	return &testStore{s.AsGuest(id), s.path}
}

func (s *testStore) nameWithCode(code string) string {
	return ask(s, func(s Snapshot) string {
		p, _ := s.PlayerWithCode(code)
		return p.Name
	})
}

func TestAGuestIsFoundByKeyOrCodeWhateverTheirName(t *testing.T) {
	host := newStore(t).withLogin("login")
	guest := host.admit("key", "Bo")
	code := ask(guest, Snapshot.PersonalCode)
	finish(guest, nth(1, 10))
	guest.rename("Bo", "Kim")
	finish(host.admit("other", "Bo"), nth(2, 20))
	queuedAndSaved(t, host, func(s *testStore) {
		expect.Equal(t, "players", s.playerNames(), []string{"login", "Kim", "Bo"})
		expect.Equal(t, "the key's", ask(s.guestWithKey("key"), Snapshot.Player).Name, "Kim")
		expect.Equal(t, "an unknown key's", ask(s.guestWithKey("unknown"), Snapshot.Player), Player{})
		for _, typed := range []string{code, strings.ToUpper(code), " " + strings.ReplaceAll(code, "-", " ")} {
			expect.Equal(t, "the code's", s.nameWithCode(typed), "Kim")
		}
		expect.Equal(t, "other codes'", s.nameWithCode("")+s.nameWithCode(code[1:]), "")
		expect.Equal(t, "names", namesIn(s, classic), []string{"Bo", "Kim"})
	})
}

func TestANewPersonalCodeEndsTheOldOnes(t *testing.T) {
	host := newStore(t)
	bo, bob := expect.Must(host.AddGuest("Bo")), expect.Must(host.AddGuest("Bob"))
	host.MergePlayers(bo.Player, bob.Player)
	expect.Equal(t, "after a merge", host.nameWithCode(bo.Code)+host.nameWithCode(bob.Code), "BobBob")
	code := host.NewPersonalCode(bob.ID)
	expect.Equal(t, "after a new code", []string{host.nameWithCode(bo.Code), host.nameWithCode(bob.Code), host.nameWithCode(code)}, []string{"", "", "Bob"})
}

func TestANameAloneFindsAnOldGuestOnlyUntilTheyHaveACode(t *testing.T) {
	for name, change := range map[string]func(*testStore){
		"a code":                func(s *testStore) { s.NewPersonalCode(s.named("Cy").ID) },
		"a merge with a key":    func(s *testStore) { s.rename("Bo", "Cy") },
		"a merge with the host": func(s *testStore) { s.rename("Host", "Cy") },
	} {
		s := unpack(t, "v3-server.db.gz")
		change(s)
		expect.NoError(t, s.Read(func(s Snapshot) {
			_, found := s.GuestKnownByName("Cy")
			expect.Equal(t, "found after "+name, found, false)
		}))
	}
}

func TestNoGuestGetsANameThatIsTakenOrStandsOnScores(t *testing.T) {
	host := newStore(t).withLogin("Ann")
	_, err := host.AddGuest("ann")
	expect.Error(t, err, ErrNameTaken)

	cy := host.admit("cy", "Cy")
	finish(host.admit("bo", "Bo"), nth(1, 10))
	host.remove("Bo")
	for _, name := range []string{"ANN", "BO"} {
		_, err := host.AddGuest(name)
		expect.Error(t, err, ErrNameTaken)
		cy.RenamePlayer(cy.named("Cy"), name)
		saved(t, cy)
		expect.Error(t, cy.TakeRefusal(), ErrNameTaken)
	}
}

func TestAGuestWhoseNameIsTakenBeforeTheSaveIsNotLost(t *testing.T) {
	host := family(t)
	other := open(saved(t, host))
	finish(host.admit("key", "Di"), nth(50, 99))
	other.AddPlayer("Di")
	saved(t, other)
	saved(t, host)
	expect.Equal(t, "the best score's name", namesIn(other, classic)[0], "Di 2")
}

func TestAGuestHasOwnSettings(t *testing.T) {
	host := newStore(t)
	bo, cy := host.admit("b", "Bo"), host.admit("c", "Cy")
	host.Set("speed", "1")
	bo.Set("speed", "2")
	cy.Set("speed", "3")
	expect.NoError(t, host.Flush())
	expect.Equal(t, "the host's", ask(host, Snapshot.Settings), map[string]string{"speed": "1"})
	expect.Equal(t, "a guest's", ask(bo, Snapshot.Settings), map[string]string{"speed": "2"})
}

func TestAMergeJoinsKeysAndARemovalForgetsThem(t *testing.T) {
	host := newStore(t)
	laptop, desktop := host.admit("laptop", "Bo"), host.admit("desktop", "Bob")
	code := ask(laptop, Snapshot.PersonalCode)
	laptop.Set("speed", "2")
	laptop.Set("food", "2")
	desktop.Set("food", "3")
	host.rename("Bo", "Bob")
	finish(laptop, nth(1, 10))
	expect.Equal(t, "owner", ask(host.guestWithKey("laptop"), Snapshot.Player).Name, "Bob")
	expect.Equal(t, "settings", ask(desktop, Snapshot.Settings), map[string]string{"speed": "2", "food": "3"})

	host.remove("Bob")
	host.AddPlayer("Bob")
	finish(laptop, nth(2, 20))
	expect.Equal(t, "guests", len(ask(host, Snapshot.Guests)), 0)
	expect.NoError(t, host.Read(func(s Snapshot) {
		expect.Equal(t, "keys and codes left in the file", len(s.tx.texts(sshKeyPrefix))+len(s.tx.texts(codePrefix)), 0)
	}))
	expect.Equal(t, "ways in", ask(host.guestWithKey("laptop"), Snapshot.Player).Name+host.nameWithCode(code), "")
	expect.Equal(t, "names", namesIn(host, classic), []string{"Bob"})
	expect.Equal(t, "the new player's", belongingsOf(host.as("Bob")), alone())
}

func TestAGuestChangesOnlyWhatIsTheirOwn(t *testing.T) {
	host := family(t)
	guest := host.admit("key", "Di")
	finish(guest, nth(50, 99))
	host.deleteScore(nth(11, 0))
	before := recordsOf(host)

	guest.AddPlayer("Ed")
	guest.Introduce("Ed", []Result{nth(1, 0)})
	guest.ChoosePlayer(guest.player)
	guest.remove("Bo")
	guest.rename("Bo", "Bob")
	guest.rename("Di", "Ann")
	guest.give(nth(1, 0), "Di")
	guest.give(nth(50, 0), "Ann")
	guest.deleteScore(nth(1, 0))
	guest.as("Ann").deleteScore(nth(1, 0))
	guest.RestoreScore("game11")
	guest.NewInviteCode()
	guest.NewPersonalCode(firstPlayer)
	guest.RememberKey(Key{Fingerprint: "key", Player: firstPlayer})
	guest.RecordMatch(MatchResult{ID: "made up", Date: noon, Places: []Place{{guest.player, 1}}})
	expect.Equal(t, "records", recordsOf(host), before)

	guest.deleteScore(nth(50, 0))
	expect.Equal(t, "names", namesIn(host, classic), []string{"Cy", "Ann"})
}

func TestAGuestSeesNoSecretsOfOthers(t *testing.T) {
	host := newStore(t)
	invite := host.NewInviteCode()
	bo, cy := host.admit("b", "Bo"), host.admit("c", "Cy")
	expect.Equal(t, "the invite code", ask(host, func(s Snapshot) bool { return s.IsInviteCode(strings.ToUpper(invite)) }), true)
	expect.NoError(t, bo.Read(func(s Snapshot) {
		_, knowsKey := s.Key("c")
		expect.Equal(t, "secrets", s.InviteCode()+s.As(cy.player).PersonalCode(), "")
		expect.Equal(t, "guests and keys", []bool{len(s.Guests()) > 0, knowsKey, s.IsInviteCode("")}, []bool{false, false, false})
	}))
}

func TestVisitsAreNoted(t *testing.T) {
	host := newStore(t)
	bo := host.admit("key", "Bo")
	host.RecordVisit(bo.player, "root", noon)
	host.RecordVisit(bo.player, "", noon.Add(time.Hour))
	expect.NoError(t, host.Read(func(s Snapshot) {
		expect.Equal(t, "last seen", s.Guests()[0].LastSeen, noon.Add(time.Hour))
		expect.Equal(t, "logins", []bool{s.LoginHasKey("root"), s.LoginHasKey("user")}, []bool{true, false})
	}))
}

func TestAGuestIsToldNoneOfTheHostsPaths(t *testing.T) {
	host := newStore(t)
	guest := host.admit("key", "Bo")
	expect.NoError(t, os.Truncate(saved(t, host), 0))
	expect.NoError(t, guest.Flush())
	expect.Equal(t, "recoveries", []int{len(guest.Recoveries()), len(host.Recoveries())}, []int{0, 1})
	expect.NoError(t, os.Remove(host.path))
	expect.NoError(t, os.Mkdir(host.path, 0o700))
	_, err := Query(guest.Store, Snapshot.Stats)
	expect.Equal(t, "errors", []error{err, guest.Flush()}, []error{errHostsData, errHostsData})
}

func TestManySessionsShareTheFileWithAnotherProcess(t *testing.T) {
	const guests = 110
	host := newStore(t).withLogin("Ann")
	want := []string{"Ann"}
	var group sync.WaitGroup
	for n := range guests {
		want = append(want, fmt.Sprint("guest", n))
		guest := host.admit(fmt.Sprint(n), want[n+1])
		group.Go(func() {
			suspend(guest, nth(n, 10))
			if err := guest.Flush(); err != nil || guest.Unsaved() || len(ask(guest, Snapshot.Unfinished)) != 1 {
				t.Errorf("guest %d has not saved: %v", n, err)
			}
		})
	}
	window := open(host.path)
	finish(window, nth(guests, 10))
	expect.NoError(t, window.Flush())
	group.Wait()
	expect.Equal(t, "players, oldest first", window.playerNames(), want)
	expect.Equal(t, "the host's games", ask(host, Snapshot.Stats).Games, 1)
}
