package tty

import (
	"context"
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
	if getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != "" {
		return remoteEscapeTimeout
	}
	return localEscapeTimeout
}

// forwardInput sends the messages that the chunks hold, and then [tea.QuitMsg]
// at Ctrl+C or the end of input.
func forwardInput(chunks <-chan string, escapeTimeout time.Duration, send func(tea.Msg)) {
	defer send(tea.QuitMsg{})
	var s splitter
	for {
		var overdue <-chan time.Time
		switch s.pending {
		case "":
		case esc, esc + esc:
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
			tokens = s.feed(chunk)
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

// sendChunk reports false if ctx is done first.
func sendChunk(ctx context.Context, chunks chan<- string, chunk string) bool {
	select {
	case chunks <- chunk:
		return true
	case <-ctx.Done():
		return false
	}
}
