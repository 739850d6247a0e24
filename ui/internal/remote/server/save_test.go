package server

import (
	"os"
	"strings"
	"testing"
	"time"

	"snake/store"
)

func TestAGuestWhoOnlyRunsACommandIsSaved(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.connect("ann", keyOf("a")).start("scores").answers(codeQuestion, s.inviteCode()).is("ann")
	for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
		guests, _ := store.Query(s.otherProcess(), store.Snapshot.Guests)
		if len(guests) == 1 && len(guests[0].Keys) == 1 && !guests[0].LastSeen.IsZero() {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the file holds %v", guests)
		}
	}
}

func TestTheLogSaysWhyASaveFailsAndWhenItWorksAgain(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	must(t, os.Rename(s.dataPath, s.dataPath+".away"))
	must(t, os.Mkdir(s.dataPath, 0o700))
	s.config.Store.Set("speed", "7")
	s.logs("cannot save")
	if log := s.log.String(); !strings.Contains(log, "snake.db") {
		t.Errorf("the log names no cause: %s", log)
	}
	must(t, os.Remove(s.dataPath))
	must(t, os.Rename(s.dataPath+".away", s.dataPath))
	s.logs("saving works again")
	if saved, err := store.Query(s.otherProcess(), store.Snapshot.Settings); err != nil || saved["speed"] != "7" {
		t.Errorf("the file holds %v: %v", saved, err)
	}
}
