package server

import (
	"os"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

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
	ann := s.visit("ann", "a").sees("hello")
	must(t, s.config.Store.Flush())
	must(t, os.Rename(s.dataPath, s.dataPath+".away"))
	must(t, os.Mkdir(s.dataPath, 0o700))
	s.config.Store.Set("speed", "7")
	s.logs("cannot save")
	if log := s.log.String(); !strings.Contains(log, "snake.db") {
		t.Errorf("the log names no cause: %s", log)
	}
	s.server.endRemoved(s.server.present())
	must(t, os.Remove(s.dataPath))
	must(t, os.Rename(s.dataPath+".away", s.dataPath))
	s.logs("saving works again")
	ann.answers("", "still here").sees("still here")
	if saved, err := store.Query(s.otherProcess(), store.Snapshot.Settings); err != nil || saved["speed"] != "7" {
		t.Errorf("the file holds %v: %v", saved, err)
	}
}

func TestKnownGuestsGetInWhileAnotherProcessHoldsTheFile(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	code := s.visit("ann", "a").is("ann")
	s.restart(func(c *Config) { c.Store = store.New(s.dataPath, 10*time.Millisecond) })
	holder, err := bbolt.Open(s.dataPath, 0o600, nil)
	must(t, err)
	defer holder.Close()
	s.visit("ann", "a").is("ann")
	s.visit("ann").answers(openCodeQuestion, code).is("ann")
}
