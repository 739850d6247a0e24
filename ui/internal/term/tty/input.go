package tty

import (
	"context"
	"io"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A lone Esc is a key, and must be prompt, though a network may delay the rest of
// a sequence. Anything longer that is unfinished is hardly typed, so it can wait.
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

// forwardInput sends the messages that the chunks hold, and then [tea.QuitMsg]
// at Ctrl+C or the end of input. While guessesPastes says so, a chunk may begin a paste that is not marked.
func forwardInput(chunks <-chan string, escapeTimeout time.Duration, guessesPastes func() bool, send func(tea.Msg)) {
	defer send(tea.QuitMsg{})
	var s splitter
	for {
		var overdue <-chan time.Time
		since := time.Now()
		switch {
		case s.pending == "":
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
			// The longer wait is for the rest of a sequence. Any other key that comes so late is not one with Alt.
			if s.awaitsEscape() && time.Since(since) > localEscapeTimeout && !continuesSequence(chunk) {
				tokens = s.flush()
			}
			if s.pending == "" && guessesPastes() && looksPasted(chunk) {
				chunk = pasteStart + chunk // Silence ends it.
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

// looksPasted reports whether several lines of text have arrived at once, as nobody types them.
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

// heldButton holds a value while a mouse button is down.
type heldButton chan struct{}

// note follows the button through one message of input.
func (b heldButton) note(msg tea.Msg) {
	select {
	case <-b:
	default:
	}
	if mouse, ok := msg.(tea.MouseMsg); ok && mouse.Action != tea.MouseActionRelease && !tea.MouseEvent(mouse).IsWheel() {
		select {
		case b <- struct{}{}:
		default:
		}
	}
}

// awaitRelease keeps the end of a click on Quit from arriving at the shell's prompt.
func (b heldButton) awaitRelease() {
	select {
	case b <- struct{}{}:
	case <-time.After(sequenceTimeout):
	}
}
