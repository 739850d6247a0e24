package data

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
)

// Client is one screen's access to the store. Answers name it, so none can reach another screen.
type Client struct {
	*Store
	waiting int    // This many answers are due before the screen can take input.
	query   *Query // Only the newest query is tried again after a failure.
	readErr error
}

// Query reads all that a screen needs under one lock, and returns it as a message for that screen.
// It runs in a command and perhaps more than once, so it touches nothing but its argument.
type Query func(store.Snapshot) tea.Msg

// AnswerMsg belongs to the Update of the client that it names.
type AnswerMsg struct {
	To      *Client
	value   tea.Msg
	err     error
	query   *Query
	awaited bool
	retry   bool

	askedAs, player string // The file may know the player by another name by now.
}

// Finisher is an answer with slow work left, such as decoding. Ask does that after it has released the lock.
type Finisher interface{ Finish() tea.Msg }

// NewClient returns the access for one more screen.
func (s *Store) NewClient() *Client { return &Client{Store: s} }

// Ask runs a query. Input waits for the answer, so keys that are typed ahead act on the whole screen.
// If the file cannot be read, the screen gets what is known of it, and another answer later.
func (c *Client) Ask(query Query) tea.Cmd {
	c.waiting++
	c.query = &query
	return c.read(AnswerMsg{To: c, query: c.query, awaited: true})
}

func (c *Client) read(answer AnswerMsg) tea.Cmd {
	answer.askedAs = c.player
	return func() tea.Msg {
		answer.err = c.file.As(answer.askedAs).Read(func(s store.Snapshot) { answer.value, answer.player = (*answer.query)(s), s.Player() })
		if unfinished, ok := answer.value.(Finisher); ok {
			answer.value = unfinished.Finish()
		}
		return answer
	}
}

// Await runs brief work on other files. Input waits for its result.
func (c *Client) Await(work func() tea.Msg) tea.Cmd {
	c.waiting++
	return func() tea.Msg { return AnswerMsg{To: c, value: work(), awaited: true} }
}

// LoadReplay fetches and decodes the replay of a score, as a ReplayMsg. That may take long, so input does not wait.
func (c *Client) LoadReplay(r store.Result) tea.Cmd {
	return c.Background(func() tea.Msg {
		stored, err := c.file.Replay(r.ID)
		return replayMsg(r, stored, err)
	})
}

// LoadFromHistory is like LoadReplay, for a game in the player's history.
func (c *Client) LoadFromHistory(r store.Result) tea.Cmd {
	file := c.file.As(c.player)
	return c.Background(func() tea.Msg {
		var stored []byte
		var missing error
		err := file.Read(func(s store.Snapshot) { stored, missing = s.HistoryReplay(r.ID) })
		return replayMsg(r, stored, cmp.Or(err, missing))
	})
}

func replayMsg(r store.Result, stored []byte, err error) ReplayMsg {
	recording, err := decode(stored, err)
	if err == nil {
		recording = Credited(recording, r)
	}
	return ReplayMsg{Game: r.ID, Recording: recording, Err: err}
}

// Peek runs a query for something that a screen can do without. Input does not wait, and a failure brings no answer.
func (c *Client) Peek(query Query) tea.Cmd {
	file := c.file.As(c.player)
	return c.Background(func() (answer tea.Msg) {
		if file.Read(func(s store.Snapshot) { answer = query(s) }) != nil {
			return nil
		}
		return answer
	})
}

// Background runs long work whose result is for this screen alone. Input does not wait.
func (c *Client) Background(work func() tea.Msg) tea.Cmd {
	return func() tea.Msg { return AnswerMsg{To: c, value: work()} }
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
	switch {
	case msg.query == nil:
		return msg.value, nil
	case msg.query != c.query:
		return nil, nil
	case msg.retry:
		return nil, c.read(AnswerMsg{To: c, query: msg.query})
	}
	if msg.err == nil && msg.askedAs == c.player {
		c.player = cmp.Or(msg.player, c.Player())
	}
	if c.readErr = msg.err; msg.err != nil {
		return msg.value, c.later(AnswerMsg{To: c, query: msg.query, retry: true})
	}
	return msg.value, nil
}
