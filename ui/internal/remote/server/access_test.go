package server

import (
	"os"
	"testing"

	"snake/store"
)

func TestAKeyWhoseLineIsGoneNeedsACodeAndKeepsItsPlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.listKeys(lineOf("a"), lineOf("b"))
	ann, bob := s.visit("ann", "a").sees("hello ann"), s.visit("bob", "b").sees("hello bob")

	s.listKeys(`expiry-time="20200101" `+lineOf("a"), lineOf("b"))
	ann.isToldToGo("no longer lets your key in")
	bob.answers("", "still here").sees("still here")
	s.visit("root", "a").answers(codeQuestion, s.inviteCode()).is("ann")

	must(t, os.Remove(s.config.AuthorizedKeysPath))
	bob.isToldToGo("no longer lets your key in")
	s.visit("bob", "b").sees(codeQuestion)
	s.visit("ann", "a").is("ann")
}

func TestAKeyThatCameInWhileOpenNeedsACodeOnceClosed(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	code := s.visit("ann", "a").is("ann")
	s.restart(func(c *Config) { c.Open = false })
	s.visit("ann", "a").answers(codeQuestion, code).is("ann")
	s.visit("ann", "a").is("ann")
}

func TestARemovedGuestLosesEveryWindowTheirKeyAndTheirCode(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	code := s.visit("ann", "a").answers(codeQuestion, s.inviteCode()).is("ann")
	windows := []*client{s.visit("ann", "a").sees("hello"), s.visit("ann").answers(codeQuestion, code).sees("hello")}
	must(t, s.config.Store.Flush())

	command := s.otherProcess()
	guests, err := store.Query(command, store.Snapshot.Guests)
	must(t, err)
	command.RemovePlayer(guests[0].Player)
	must(t, command.Flush())
	for _, c := range windows {
		c.isToldToGo("has removed your player")
	}
	s.visit("ann", "a").answers(codeQuestion, code).sees(codeQuestion)
}

func TestSendingAGuestAwayEndsAllTheirWindowsAndNoOthers(t *testing.T) {
	t.Parallel()
	s := startServer(t, open)
	windows := []*client{s.visit("ann", "a").sees("hello"), s.visit("ann", "a").sees("hello")}
	oneOfAnns := s.server.present()[0]
	bob := s.visit("bob", "b").sees("hello")
	oneOfAnns.SendAway()
	for _, c := range windows {
		c.isToldToGo("sent you away")
	}
	bob.answers("", "still here").sees("still here")
}
