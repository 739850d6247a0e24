package data

import (
	"cmp"
	"reflect"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/player/achievement"
)

// watchEvery is how often a watched query is asked again.
const watchEvery = time.Second

// Client is one screen's access to the store. Each answer names its client, so none can reach another screen.
type Client struct {
	*Session

	waiting int // This many answers are due before the screen can take input.

	query      *Query // query is the newest one. Answers to older ones are dropped.
	repeat     repeat
	lastAnswer tea.Msg // lastAnswer is what the query returned last, before any [Finisher] ran.
	readErr    error
	timerSet   bool // A timer will ask the query again.
}

// repeat says when a query that has been answered is asked again.
type repeat uint8

const (
	never       repeat = iota
	beforeInput        // The query is asked before each key or click is acted on.
	everySecond        // The query is asked before input, and also while there is none.
)

// Query reads all that a screen needs under one lock, and returns it as a message for that screen.
// It runs in a command and perhaps more than once, so it touches nothing but its argument.
type Query func(store.Snapshot) tea.Msg

// Finisher is an answer with slow work left, such as decoding, which is done after the lock is released.
// Finish must leave the answer itself as it is.
type Finisher interface{ Finish() tea.Msg }

// AnswerMsg is the result of a client's command. It belongs to [Client.Update] of the client that it names.
type AnswerMsg struct {
	To      *Client
	value   tea.Msg
	awaited bool
}

// queryResult is the outcome of one run of a query.
type queryResult struct {
	query    *Query
	answer   tea.Msg // answer is what the query returned.
	finished tea.Msg // finished is what the screen gets. It is nil if nothing has changed.
	err      error

	askedAs store.PlayerID
	player  store.Player // player is who that is by now, after any rename, merge or removal.
}

// askAgainMsg is the timer's call to run the query again.
type askAgainMsg struct{}

// NewClient returns the access for one more screen.
func (s *Session) NewClient() *Client { return &Client{Session: s} }

// Await runs brief work whose result is for this screen alone. Input waits for it, so keys
// that are typed ahead act on the whole screen.
func (c *Client) Await(work func() tea.Msg) tea.Cmd {
	c.waiting++
	return func() tea.Msg { return AnswerMsg{To: c, value: work(), awaited: true} }
}

// Background is like [Client.Await] for long work. Input does not wait.
func (c *Client) Background(work func() tea.Msg) tea.Cmd {
	return func() tea.Msg { return AnswerMsg{To: c, value: work()} }
}

// Ask awaits a query. If the file cannot be read, the screen gets what is known of it, and another answer later.
func (c *Client) Ask(query Query) tea.Cmd { return c.start(query, never) }

// Follow is like [Client.Ask], for a screen that shows what another window may change.
// The query is asked again before each key or click, and the screen gets the answer if it differs.
func (c *Client) Follow(query Query) tea.Cmd { return c.start(query, beforeInput) }

// Watch is like [Client.Follow], but also asks once a second, so the screen keeps up without any input.
func (c *Client) Watch(query Query) tea.Cmd { return c.start(query, everySecond) }

func (c *Client) start(query Query, when repeat) tea.Cmd {
	c.query, c.repeat = &query, when
	return c.Await(c.read(nil))
}

// Refresh asks a followed or watched query again. The root model calls it before it hands on input.
func (c *Client) Refresh() tea.Cmd {
	if c.repeat == never || c.Waiting() || c.readErr != nil {
		return nil
	}
	return c.Await(c.read(c.lastAnswer))
}

// read returns the work of running the query. An answer that equals the known one is not passed on.
func (c *Client) read(known tea.Msg) func() tea.Msg {
	file, result := c.Store, queryResult{query: c.query, askedAs: c.player.ID}
	return func() tea.Msg {
		result.err = file.Read(func(s store.Snapshot) {
			result.answer, result.player = (*result.query)(s), s.Player()
		})
		if reflect.DeepEqual(result.answer, known) {
			return result
		}
		result.finished = result.answer
		if unfinished, ok := result.answer.(Finisher); ok {
			result.finished = unfinished.Finish()
		}
		return result
	}
}

// Waiting reports whether input has to wait for an answer.
func (c *Client) Waiting() bool { return c.waiting > 0 }

// ReadErr returns why the screen's last query failed, if it did.
func (c *Client) ReadErr() error { return c.readErr }

// Update takes an answer. It returns the message for the screen, or nil if there is none.
func (c *Client) Update(msg AnswerMsg) (tea.Msg, tea.Cmd) {
	if msg.awaited {
		c.waiting--
	}
	switch value := msg.value.(type) {
	case queryResult:
		return c.takeResult(value)
	case askAgainMsg:
		c.timerSet = false
		return nil, c.askAgain()
	}
	return msg.value, nil
}

// takeResult returns the answer to the newest query, and sets the timer if it is to be asked again.
func (c *Client) takeResult(result queryResult) (tea.Msg, tea.Cmd) {
	if result.query != c.query {
		return nil, nil
	}
	c.lastAnswer, c.readErr = result.answer, result.err
	if result.err != nil {
		return result.finished, c.setTimer(RetryAfter)
	}
	if result.askedAs == c.player.ID && result.player.ID != "" {
		c.PlayAs(result.player)
	}
	if c.repeat == everySecond {
		return result.finished, c.setTimer(watchEvery)
	}
	return result.finished, nil
}

func (c *Client) setTimer(wait time.Duration) tea.Cmd {
	if c.timerSet {
		return nil
	}
	c.timerSet = true
	return c.after(wait, AnswerMsg{To: c, value: askAgainMsg{}})
}

// askAgain runs the query in the background if it has failed or is watched.
func (c *Client) askAgain() tea.Cmd {
	switch {
	case c.Waiting():
		return c.setTimer(watchEvery)
	case c.readErr != nil:
		return c.Background(c.read(nil))
	case c.repeat == everySecond:
		return c.Background(c.read(c.lastAnswer))
	}
	return nil
}

// LoadReplay fetches and decodes the replay of a score, or of a game in the history, in the background. The answer is a [ReplayMsg].
func (c *Client) LoadReplay(r store.Result) tea.Cmd {
	file := c.Store
	return c.Background(func() tea.Msg {
		var stored []byte
		var missing error
		err := file.Read(func(s store.Snapshot) { stored, missing = s.Replay(r.ID) })
		recording, err := decode(stored, cmp.Or(err, missing))
		if err == nil {
			recording = Credited(recording, r)
		}
		return ReplayMsg{Game: r.ID, Recording: recording, Err: err}
	})
}

// LoadProgress reads the player's [achievement.Progress] in the background. A failure brings no answer.
func (c *Client) LoadProgress() tea.Cmd {
	file := c.Store
	return c.Background(func() tea.Msg {
		progress, err := store.Query(file, achievement.Read)
		if err != nil {
			return nil
		}
		return progress
	})
}
