package cli

import (
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"snake/game/match"
	"snake/ui/internal/remote/room"
)

// afternoon is a server whose lobby has a clock that the test advances, and whose guests run OpenSSH's client.
type afternoon struct {
	*testing.T
	clock     *clockwork.FakeClock
	address   *net.TCPAddr
	folder    string
	spectator *room.Visitor
	guests    map[string]*sshGuest
}

// lobbyClock makes a [room.Clock] of the test's clock.
type lobbyClock struct{ *clockwork.FakeClock }

func (c lobbyClock) AfterFunc(delay time.Duration, call func()) func() bool {
	return c.FakeClock.AfterFunc(delay, call).Stop
}

// sshGuest is a running ssh.
type sshGuest struct {
	process *exec.Cmd
	keys    io.Writer
}

func startAfternoon(t *testing.T) *afternoon {
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("ssh is not installed")
	}
	a := &afternoon{T: t, clock: clockwork.NewFakeClock(), folder: t.TempDir(), guests: map[string]*sshGuest{}}
	inv := &invocation{data: filepath.Join(a.folder, "snake.db")}
	h := inv.newHost(inv.openStore(patience).WithLoginName("Host"), slog.New(slog.DiscardHandler))
	h.config.Open, h.lobby.Clock = true, lobbyClock{a.clock}
	listening, err := h.listen("127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { must(t, h.close()) })

	a.address = listening.Addr()
	a.spectator = h.lobby.Arrive(room.Session{IsSpectator: true, Changed: func() {}})
	return a
}

// come runs ssh for a guest, and waits until they are in the room.
func (a *afternoon) come(name, command string) {
	key := filepath.Join(a.folder, name)
	if _, err := os.Stat(key); err != nil {
		must(a, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run())
	}
	process := exec.Command("ssh", "-tt", "-F", os.DevNull, "-i", key, "-l", name, "-p", fmt.Sprint(a.address.Port),
		"-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile="+os.DevNull, "-o", "KexAlgorithms=curve25519-sha256", "127.0.0.1", command)
	keys, err := process.StdinPipe()
	must(a, err)
	must(a, process.Start())
	a.guests[name] = &sshGuest{process, keys}
	a.Cleanup(a.guests[name].drop)
	a.until(name+" is in the room", func(s room.Status) bool { return memberNamed(s, name) != nil })
}

func (g *sshGuest) drop() {
	_ = g.process.Process.Kill() // It may have ended already.
	_ = g.process.Wait()
}

func (a *afternoon) drop(name string) {
	a.guests[name].drop()
	a.until(name+" is gone", func(s room.Status) bool { return memberNamed(s, name) == nil })
}

func (a *afternoon) press(name, keys string) {
	_, err := io.WriteString(a.guests[name].keys, keys)
	must(a, err)
}

func (a *afternoon) status() room.Status {
	status, _ := a.spectator.Spectate("lunch")
	return status
}

// until waits for a condition while the lobby's time stands still.
func (a *afternoon) until(what string, holds func(room.Status) bool) {
	a.Helper()
	await(a, func() string { return fmt.Sprintf("%s: %+v", what, a.status().Members) }, func() bool { return holds(a.status()) })
}

// runUntil advances the lobby's time until a condition holds.
func (a *afternoon) runUntil(what string, holds func(room.Status) bool) {
	a.Helper()
	a.until(what, func(s room.Status) bool {
		if !holds(s) {
			a.clock.Advance(match.CountdownStep)
		}
		return holds(s)
	})
}

// awaitMatch checks that a match starts within one countdown, and returns the names of its players.
func (a *afternoon) awaitMatch() (names []string) {
	a.Helper()
	for waited := 0; a.status().Match == nil; waited++ {
		left := a.status().SecondsLeft
		if left == 0 || waited == 15 {
			a.Fatalf("no match after %d s, with %d s to go", waited, left)
		}
		a.clock.Advance(time.Second)
		a.until("the countdown goes on", func(s room.Status) bool { return s.SecondsLeft < left })
	}
	lineup := a.status().Match.Lineup
	for _, seat := range lineup.Seats[:lineup.Count] {
		names = append(names, seat.Label)
	}
	return names
}

// steerAll has each player press a key, and waits until the room knows.
func (a *afternoon) steerAll(players []string) {
	for _, name := range players {
		a.press(name, "w")
	}
	a.until("all have pressed a key", func(s room.Status) bool {
		return !slices.ContainsFunc(players, func(name string) bool { return !memberNamed(s, name).HasPressedKey })
	})
}

func memberNamed(s room.Status, name string) *room.Member {
	for i, member := range s.Members {
		if member.Name == name {
			return &s.Members[i]
		}
	}
	return nil
}

func TestNineGuestsShareARoomForTenMatches(t *testing.T) {
	const join = "room lunch --rounds 1 --motion steps"
	a := startAfternoon(t)
	early := []string{"opener", "ann", "bo", "cy", "di", "ed", "dropper"}
	a.come(early[0], join)
	a.come("idler", join)
	for _, name := range early[1:] {
		a.come(name, join)
	}
	for _, name := range early {
		a.press(name, "\r")
		a.until(name+" is ready", func(s room.Status) bool { return memberNamed(s, name).Readiness == room.Ready })
	}

	played, hasDropped := map[string]int{}, false
	for number := 1; number <= 10; number++ {
		players := a.awaitMatch()
		if number == 1 {
			a.come("latecomer", join)
		}
		if slices.Contains(players, "dropper") && !hasDropped {
			hasDropped = true
			a.drop("dropper")
			a.come("dropper", "") // The menu leads straight back to the seat.
		}
		a.steerAll(players)
		a.runUntil("the match is over", func(s room.Status) bool { return s.Match == nil })
		for _, name := range players {
			played[name]++
		}
		if number == 3 {
			a.drop("opener")
		}
	}

	if !memberNamed(a.status(), "idler").IsOpener {
		t.Errorf("the next person has not taken over: %+v", a.status().Members)
	}
	delete(played, "opener")
	counts := slices.Sorted(maps.Values(played))
	if len(counts) != 7 || counts[len(counts)-1]-counts[0] > 2 || played["idler"] > 0 {
		t.Errorf("matches played = %v", played)
	}
	t.Log("matches played:", played)
}
