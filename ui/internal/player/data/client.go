package data

import (
	"cmp"
	"reflect"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/player/achievement"
)

// Client is one screen's access to the store. Answers name it, so none can reach another screen.
type Client struct {
	*Store
	waiting int    // This many answers are due before the screen can take input.
	query   *Query // Only the newest query is tried again after a failure.
	readErr error

	follows bool    // The query is asked again before input is acted on.
	seen    tea.Msg // It is the query's last answer, before its Finish.
}

// Query reads all that a screen needs under one lock, and returns it as a message for that screen.
// It runs in a command and perhaps more than once, so it touches nothing but its argument.
type Query func(store.Snapshot) tea.Msg

// AnswerMsg belongs to the Update of the client that it names.
type AnswerMsg struct {
	To      *Client
	value   tea.Msg
	awaited bool
}

type queryResult struct {
	query      *Query
	raw, value tea.Msg // The value is nil if nothing has changed.
	err        error

	askedAs, player string // The file may know the player by another name by now.
}

// Finisher is an answer with slow work left, such as decoding, which is done after the lock is released.
// Finish must leave the answer itself as it is.
type Finisher interface{ Finish() tea.Msg }

// NewClient returns the access for one more screen.
func (s *Store) NewClient() *Client { return &Client{Store: s} }

// Await runs brief work whose result is for this screen alone. Input waits for it, so keys
// that are typed ahead act on the whole screen.
func (c *Client) Await(work func() tea.Msg) tea.Cmd {
	c.waiting++
	return func() tea.Msg { return AnswerMsg{To: c, value: work(), awaited: true} }
}

// Background is like Await for long work. Input does not wait.
func (c *Client) Background(work func() tea.Msg) tea.Cmd {
	return func() tea.Msg { return AnswerMsg{To: c, value: work()} }
}

// Ask awaits a query. If the file cannot be read, the screen gets what is known of it, and another answer later.
func (c *Client) Ask(query Query) tea.Cmd {
	c.query, c.follows = &query, false
	return c.Await(c.reading(c.query, nil))
}

// Follow is like Ask, for a screen that must not act on what another window has changed since.
func (c *Client) Follow(query Query) tea.Cmd {
	cmd := c.Ask(query)
	c.follows = true
	return cmd
}

// Refresh asks a followed query again. The screen gets the answer only if it differs.
func (c *Client) Refresh() tea.Cmd {
	if !c.follows || c.Waiting() || c.readErr != nil {
		return nil
	}
	return c.Await(c.reading(c.query, c.seen))
}

// reading returns the work of running a query, whose last answer may be known.
func (c *Client) reading(query *Query, known tea.Msg) func() tea.Msg {
	file, answer := c.Store.Store, queryResult{query: query, askedAs: c.player}
	return func() tea.Msg {
		answer.err = file.Read(func(s store.Snapshot) { answer.raw, answer.player = (*query)(s), s.Player() })
		if reflect.DeepEqual(answer.raw, known) {
			return answer
		}
		answer.value = answer.raw
		if unfinished, ok := answer.value.(Finisher); ok {
			answer.value = unfinished.Finish()
		}
		return answer
	}
}

// LoadReplay fetches and decodes in the background the replay of a score or of a game in the history, as a ReplayMsg.
func (c *Client) LoadReplay(r store.Result) tea.Cmd {
	file := c.Store.Store
	return c.Background(func() tea.Msg {
		stored, err := file.Replay(r.ID)
		if stored == nil {
			_ = file.Read(func(s store.Snapshot) { stored, _ = s.HistoryReplay(r.ID) }) // The first error says why there is none.
		}
		recording, err := decode(stored, err)
		if err == nil {
			recording = Credited(recording, r)
		}
		return ReplayMsg{Game: r.ID, Recording: recording, Err: err}
	})
}

// LoadProgress reads the player's [achievement.Progress] in the background. A failure brings no answer.
func (c *Client) LoadProgress() tea.Cmd {
	file := c.Store.Store
	return c.Background(func() (progress tea.Msg) {
		if file.Read(func(s store.Snapshot) { progress = achievement.Read(s) }) != nil {
			return nil
		}
		return progress
	})
}

// Waiting reports whether input has to wait for an answer.
func (c *Client) Waiting() bool { return c.waiting > 0 }

// ReadErr returns why the screen's last query failed, if it did.
func (c *Client) ReadErr() error { return c.readErr }

// Update returns the message for the screen, or nil if there is none.
func (c *Client) Update(msg AnswerMsg) (tea.Msg, tea.Cmd) {
	if msg.awaited {
		c.waiting--
	}
	switch value := msg.value.(type) {
	case queryResult:
		return c.take(value)
	case *Query:
		if value == c.query {
			return nil, c.Background(c.reading(value, nil))
		}
		return nil, nil
	}
	return msg.value, nil
}

// take returns the answer to the newest query, and plans another try after a failure.
func (c *Client) take(result queryResult) (tea.Msg, tea.Cmd) {
	if result.query != c.query {
		return nil, nil
	}
	c.seen, c.readErr = result.raw, result.err
	if result.err != nil {
		return result.value, c.later(AnswerMsg{To: c, value: result.query})
	}
	if result.askedAs == c.player {
		c.become(cmp.Or(result.player, c.Player()))
	}
	return result.value, nil
}
