package tty

import (
	"context"
	"io"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// The Esc key sends the same byte that starts every escape sequence, so only a timeout tells the two apart. That
// timeout is short, to keep Esc responsive, but longer over SSH, where the network may delay the rest of a sequence.
// Any other unfinished sequence is unlikely to be a key press, so it gets the longer sequenceTimeout.
const (
	localEscapeTimeout  = 50 * time.Millisecond
	remoteEscapeTimeout = 200 * time.Millisecond
	sequenceTimeout     = 500 * time.Millisecond
)

func escapeTimeout(getenv func(string) string) time.Duration {
	if overSSH(getenv) {
		return remoteEscapeTimeout
	}
	return localEscapeTimeout
}

// forwardInput decodes chunks of raw input and sends the messages, and then [tea.QuitMsg] at Ctrl+C or the end of input.
// While guessesPastes returns true, a chunk that looks pasted counts as a paste even without bracketed-paste markers.
func forwardInput(chunks <-chan string, escapeTimeout time.Duration, guessesPastes func() bool, send func(tea.Msg)) {
	defer send(tea.QuitMsg{})
	var s splitter
	for {
		var overdue <-chan time.Time
		waitingSince := time.Now()
		switch {
		case s.pending == "": // Nothing is unfinished, so overdue stays nil and never fires.
		case s.awaitsEscape():
			overdue = time.After(escapeTimeout)
		default:
			overdue = time.After(sequenceTimeout)
		}
		var tokens []string
		select {
		case chunk, open := <-chunks:
			if !open {
				return
			}
			// The longer timeout over SSH is only for the rest of a sequence. Any other key that
			// comes this late after an escape is a separate key press, and not Alt with that key.
			if s.awaitsEscape() && time.Since(waitingSince) > localEscapeTimeout && !continuesSequence(chunk) {
				tokens = s.flush()
			}
			if s.pending == "" && guessesPastes() && looksPasted(chunk) {
				chunk = pasteStart + chunk // No end marker will come, so the paste ends with the flush after sequenceTimeout.
			}
			tokens = append(tokens, s.feed(chunk)...)
		case <-overdue:
			tokens = s.flush()
		}
		for _, token := range tokens {
			if msg := decode(token); msg != nil {
				send(msg)
			}
			if token == ctrlC {
				return
			}
		}
	}
}

// looksPasted reports whether a chunk holds several lines of plain text. Nobody types fast enough for those to arrive in one read.
func looksPasted(chunk string) bool {
	const leastBytes, leastBreaks = 10, 2
	breaks := strings.Count(chunk, "\r") + strings.Count(chunk, "\n")
	return len(chunk) >= leastBytes && breaks >= leastBreaks && !strings.ContainsAny(chunk, esc+ctrlC)
}

// sendChunk puts a chunk on the channel, and reports false if ctx is done first.
func sendChunk(ctx context.Context, chunks chan<- string, chunk string) bool {
	select {
	case chunks <- chunk:
		return true
	case <-ctx.Done():
		return false
	}
}

// readChunks puts what it reads on the channel, and closes that when reading fails, or ctx is done.
func readChunks(ctx context.Context, source io.Reader, chunks chan<- string) {
	defer close(chunks)
	buffer := make([]byte, 1024)
	for {
		n, err := source.Read(buffer)
		if err != nil || !sendChunk(ctx, chunks, string(buffer[:n])) {
			return
		}
	}
}

// heldButton tracks whether a mouse button is down. It is a channel of capacity 1
// that is full while the button is down, so that awaitRelease can wait for it to empty.
type heldButton chan struct{}

// note updates the state from one input message: a press or a drag fills the channel, and any other message empties it.
func (b heldButton) note(msg tea.Msg) {
	select {
	case <-b:
	default: // The channel was already empty.
	}
	if mouse, ok := msg.(tea.MouseMsg); ok && mouse.Action != tea.MouseActionRelease && !tea.MouseEvent(mouse).IsWheel() {
		select {
		case b <- struct{}{}:
		default: // awaitRelease has filled the channel meanwhile.
		}
	}
}

// awaitRelease waits, at most sequenceTimeout, until no button is down. After a click
// on Quit, the report of the release would otherwise be printed at the shell's prompt.
func (b heldButton) awaitRelease() {
	select {
	case b <- struct{}{}:
	case <-time.After(sequenceTimeout):
	}
}
