package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// hostRuns runs one of the host's commands on a data file, and returns all that it prints.
func hostRuns(t testing.TB, dataPath string, wantStatus int, args ...string) string {
	t.Helper()
	var printed strings.Builder
	if status := Run(append(args, "--data", dataPath), strings.NewReader(""), &printed, &printed); status != wantStatus {
		t.Fatalf("%v: status %d, and %q", args, status, printed.String())
	}
	return strings.TrimSpace(printed.String())
}

var shownCode = regexp.MustCompile(`personal code: (\w+-\w+)`)

// personalCode returns the code under the menu of a first visit.
func (c *client) personalCode() string {
	c.Helper()
	return shownCode.FindStringSubmatch(c.sees("Note it down").out.String())[1]
}

func TestAGuestWithoutAKeyComesBackToTheirGameByTheirCode(t *testing.T) {
	t.Parallel()
	s := startServer(t, closed)
	code := s.visit("user", "", "").sees("Invite code").press(s.code() + "\r").personalCode()
	enter := func(command string) *client {
		return s.visit("root", "", command).sees("Invite code").press(code + "\r")
	}
	enter(stepGame).sees("Score").press(firstFood).sees("Length               6").press("\x03").sees("Game saved")
	enter("continue").sees("Length               6")
}

func TestTheHostListsAndRemovesGuestsAndChangesCodesWhileTheServerRuns(t *testing.T) {
	t.Parallel()
	s := startServer(t, closed)
	run := func(args ...string) string { return hostRuns(t, s.inv.data, exitDone, args...) }
	old, invite := run("guests", "code"), run("guests", "code", "--new")
	c := s.visit("ann", "a", "").sees("Invite code").press(old + "\r").sees(old + "\nThat code is not right.\nInvite code").press(invite + "\r")
	code := c.personalCode()
	must(t, s.config.Store.Flush())

	var rows []guestRow
	must(t, json.Unmarshal([]byte(run("guests", "--json")), &rows))
	fingerprint := gossh.FingerprintSHA256(keyOf("a").PublicKey())
	if len(rows) != 1 || rows[0].Name != "ann" || strings.Join(rows[0].Keys, "") != fingerprint || time.Since(*rows[0].LastSeen) > time.Hour {
		t.Errorf("the guests are %+v", rows)
	}
	if listed := run("guests"); !strings.Contains(listed, "ann") || !strings.Contains(listed, fingerprint) {
		t.Errorf("the list is %q", listed)
	}
	if same, other := run("guests", "code", "ANN"), run("guests", "code", "--new", "ann"); same != code || other == code {
		t.Errorf("the code %s is printed as %s, and becomes %s", code, same, other)
	}
	hostRuns(t, s.inv.data, exitFailure, "guests", "remove", "Host")

	game := s.visit("ann", "a", stepGame).sees("Score").press(firstFood).sees("Length               6")
	run("guests", "remove", "ann")
	c.isRefused("has removed your player")
	if game.isRefused("has removed your player"); strings.Contains(game.out.all.String(), "window") || strings.Contains(game.out.all.String(), "saved") {
		t.Errorf("the removed guest is told:\n%s", game.out.String())
	}
	if listed := run("guests", "--json"); listed != "[]" {
		t.Errorf("the guests are %s", listed)
	}
}

func TestAFastWheelIsNoFloodButKeysAre(t *testing.T) {
	t.Parallel()
	c := startServer(t, nil).visit("ann", "a", stepGame).sees("Score")
	c.press(strings.Repeat("\x1b[<65;1;1M", 700) + firstFood).sees("Length               6")
	c.press(strings.Repeat("z", 20_000)).isRefused("too much input")
}

func TestTheFarewellFollowsTheLanguageOfTheScreens(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	c := s.visit("ann", "a", "play --lang zh").sees("得分")
	s.Stop()
	c.sees("主人已停止服务器")
}

func TestARoomsNameMayHaveAQuoteAndSpaces(t *testing.T) {
	t.Parallel()
	startServer(t, nil).visit("ann", "a", "room Ann's lot").sees("Ann's lot")
}

func TestAGuestIsAdvisedOnlyWhatAGuestCanRun(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	advice := regexp.MustCompile(`snake (play|levels|scores|continue|watch|--)|a path`)
	for _, command := range []string{"continue", "play --level x", "play --mode campaign --pack x", "play --fast", "play --help", "scores --help", "--help"} {
		if printed, _ := s.run("ann", command); advice.MatchString(printed) {
			t.Errorf("%s: %s", command, printed)
		}
	}
}

func TestAServerThatStopsSaysWhatItCouldNotSave(t *testing.T) {
	t.Parallel()
	var warnings strings.Builder
	inv := &invocation{data: filepath.Join(t.TempDir(), "snake.db"), err: &warnings}
	data := inv.openStore(patience)
	_, err := data.AddGuest("ann")
	must(t, err)
	must(t, os.Mkdir(inv.data, 0o700))
	if err := inv.saveBeforeExit(data, time.Millisecond); err == nil || !strings.Contains(err.Error(), "lost 1 new guest") {
		t.Errorf("the error is %v", err)
	}
	if !strings.Contains(warnings.String(), "Trying again for up to 1ms") {
		t.Errorf("the warning is %q", warnings.String())
	}
	must(t, os.Remove(inv.data))
	must(t, inv.saveBeforeExit(data, patience))
}
