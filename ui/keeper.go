package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
)

// retryAfter is the wait between two tries to save.
const retryAfter = 3 * time.Second

// keeper keeps the data file off the path of a key or a move. A change is made
// in memory at once, and a command writes it; a question is a command too.
type keeper struct {
	*store.Store
	clock *clock

	dirty    bool  // there are changes that no flush has set out to write
	flushing int   // flushes under way
	waiting  bool  // for the next try
	trouble  error // why the last flush failed
	asking   int   // questions without an answer yet
}

type (
	answerMsg struct{ answer tea.Msg }
	savedMsg  struct{ err error }
	retryMsg  struct{}
)

// change returns the store to make a change on, and sees that it gets written.
func (k *keeper) change() *store.Store {
	k.dirty = true
	return k.Store
}

// ask reads from the store. The root model holds input back until the answer
// has come, so keys that are typed ahead act on the whole screen.
//
// Questions pass over the store's errors: it then answers with what it knows,
// and the next flush tells the player what is wrong.
func (k *keeper) ask(question func(*store.Store) tea.Msg) tea.Cmd {
	k.asking++
	s := k.Store
	return func() tea.Msg { return answerMsg{question(s)} }
}

func (k *keeper) flushIfDue() tea.Cmd {
	if !k.dirty || k.flushing > 0 || k.waiting {
		return nil
	}
	return k.flush()
}

func (k *keeper) flush() tea.Cmd {
	k.dirty = false
	k.flushing++
	s := k.Store
	return func() tea.Msg { return savedMsg{s.Flush()} }
}

func (k *keeper) saved(msg savedMsg) tea.Cmd {
	k.flushing--
	k.trouble = msg.err
	if msg.err == nil || k.waiting {
		return nil
	}
	k.waiting = true
	return k.clock.alarm(k.clock.now().Add(retryAfter), retryMsg{})
}

func (k *keeper) retry() { k.waiting, k.dirty = false, true }
