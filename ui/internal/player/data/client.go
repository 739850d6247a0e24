package data

import (
	"cmp"
	"reflect"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/player/achievement"
)

// watchEvery is how often a watched query is run again.
const watchEvery = time.Second

// Client is one screen's access to the store. Each result names its client, so none can reach another screen.
type Client struct {
	*Session

	waiting int // waiting counts the awaited results that must arrive before the screen gets input.

	query      *Query // query is the newest one. Results of older ones are dropped.
	repeat     repeat
	lastResult tea.Msg // lastResult is what the query returned last, before any [Finisher] ran.
	readErr    error
	timerSet   bool // timerSet is true while a timer is pending that will run the query again.
}

// repeat says when a query is run again after its first result.
type repeat uint8

const (
	never       repeat = iota
	beforeInput        // The query is run before each key or click is acted on.
	everySecond        // The query is run before input, and also while there is none.
)

// Query reads all that a screen needs under one lock, and returns it as a message for that screen.
// It runs in a command and perhaps more than once, so it touches nothing but its argument.
type Query func(store.Snapshot) tea.Msg

// Finisher is a query result with slow work left, such as decoding, which is done after the lock is released.
// Finish must not modify its receiver, which is kept for comparison with the next result.
type Finisher interface{ Finish() tea.Msg }

// AnswerMsg is the result of a client's command. Pass it to [Client.Update] of the client that it names.
type AnswerMsg struct {
	To      *Client
	value   tea.Msg
	awaited bool
}

// queryResult is the outcome of one run of a query.
type queryResult struct {
	query    *Query
	raw      tea.Msg // raw is what the query returned, before any [Finisher] ran.
	finished tea.Msg // finished is what the screen gets. It is nil if nothing has changed.
	err      error

	askedAs store.PlayerID // askedAs is the player for whom the query was started.
	player  store.Player   // player is who that is by now, after any rename, merge or removal.
}

// askAgainMsg is sent by the timer, to run the query again.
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

// Ask runs a query once, and holds back input until its result arrives. If the file cannot be read, the screen gets a
// result from the data in memory, and another after a retry.
func (c *Client) Ask(query Query) tea.Cmd { return c.start(query, never) }

// Follow is like [Client.Ask], for a screen that shows what another window may change.
// The query is run again before each key or click, and the screen gets the result if it differs.
func (c *Client) Follow(query Query) tea.Cmd { return c.start(query, beforeInput) }

// Watch is like [Client.Follow], but also runs the query once a second, so the screen keeps up without any input.
func (c *Client) Watch(query Query) tea.Cmd { return c.start(query, everySecond) }

func (c *Client) start(query Query, when repeat) tea.Cmd {
	c.query, c.repeat = &query, when
	return c.Await(c.read(nil))
}

// Refresh reruns a followed or watched query. The root model calls it before it hands on input.
func (c *Client) Refresh() tea.Cmd {
	if c.repeat == never || c.Waiting() || c.readErr != nil {
		return nil
	}
	return c.Await(c.read(c.lastResult))
}

// read returns a function that runs the query. A result that equals known is not passed on to the screen.
func (c *Client) read(known tea.Msg) func() tea.Msg {
	file, result := c.Store, queryResult{query: c.query, askedAs: c.player.ID}
	return func() tea.Msg {
		result.err = file.Read(func(s store.Snapshot) {
			result.raw, result.player = (*result.query)(s), s.Player()
		})
		if reflect.DeepEqual(result.raw, known) {
			return result
		}
		result.finished = result.raw
		if unfinished, ok := result.raw.(Finisher); ok {
			result.finished = unfinished.Finish()
		}
		return result
	}
}

// Waiting reports whether input has to wait for a result.
func (c *Client) Waiting() bool { return c.waiting > 0 }

// ReadErr returns why the screen's last query failed, if it did.
func (c *Client) ReadErr() error { return c.readErr }

// Update handles the result of one of the client's commands. It returns the message for the screen, or nil if there is
// none.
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

// takeResult returns the result of the newest query, and drops that of an older one. It sets the timer if the query is
// to run again. It also updates the session's player, who may have been renamed, merged or removed.
func (c *Client) takeResult(result queryResult) (tea.Msg, tea.Cmd) {
	if result.query != c.query {
		return nil, nil
	}
	c.lastResult, c.readErr = result.raw, result.err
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

// setTimer returns a command that delivers an askAgainMsg after wait, or nil if one is pending already.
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
		return c.Background(c.read(c.lastResult))
	}
	return nil
}

// LoadReplay fetches and decodes the replay of a score, or of a game in the history, in the background. The result is a
// [ReplayMsg].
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

// LoadProgress reads the player's [achievement.Progress] in the background. If the read fails, the screen gets no
// message.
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
