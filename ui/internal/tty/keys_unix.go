//go:build unix

package tty

import (
	"strings"
	"time"
	"unicode/utf8"
)

const (
	esc        = "\x1b"
	csi        = esc + "["
	ss3        = esc + "O"
	ctrlC      = "\x03"
	oldMouse   = csi + "M" // Three raw bytes follow.
	linuxF     = csi + "[" // A to E follow, for F1 to F5.
	pasteStart = csi + "200~"
	pasteEnd   = csi + "201~"

	maxPaste    = 4096 // A longer paste is cut to this many bytes.
	maxSequence = 64

	// A lone Esc is a key, and must be prompt. Anything longer that is
	// unfinished is hardly typed, so a slow link gets more time for the rest.
	escWait  = 50 * time.Millisecond
	restWait = 500 * time.Millisecond
)

// splitter cuts a stream of bytes into keys. Bubble Tea takes the end of a read
// for the end of a key, and is right only if it is given one key at a time.
type splitter struct{ pending string }

// feed returns the keys that chunk completes, in the forms that Bubble Tea knows.
func (s *splitter) feed(chunk string) (keys []string) {
	s.pending += chunk
	for s.pending != "" {
		key, size := firstKey(s.pending)
		if size == 0 {
			break
		}
		if s.pending = s.pending[size:]; key != "" {
			keys = append(keys, key)
		}
	}
	// Of an overlong paste keep the start, and enough of the end to see its marker arrive.
	if cut := len(s.pending) - len(pasteEnd); cut > len(pasteStart)+maxPaste {
		s.pending = s.pending[:len(pasteStart)+maxPaste] + s.pending[cut:]
	}
	return keys
}

// timeout fires when the rest of an unfinished key is overdue.
func (s *splitter) timeout() <-chan time.Time {
	switch s.pending {
	case "":
		return nil
	case esc:
		return time.After(escWait)
	default:
		return time.After(restWait)
	}
}

// flush makes the best of a key whose rest never came.
func (s *splitter) flush() []string {
	pending := s.pending
	s.pending = ""
	switch {
	case pending == esc, pending == csi, pending == ss3:
		return strings.Split(pending, "")
	case strings.HasPrefix(pending, pasteStart):
		return s.feed(pending + pasteEnd)
	default:
		return nil
	}
}

// firstKey returns the key that input starts with, or "" for bytes to skip, and
// how many bytes that is. The size is 0 if more must come first.
func firstKey(input string) (key string, size int) {
	switch {
	case input == esc, input == linuxF, !utf8.FullRuneInString(input):
		return "", 0
	case strings.HasPrefix(input, pasteStart):
		text, _, ended := strings.Cut(input[len(pasteStart):], pasteEnd)
		if !ended {
			return "", 0
		}
		return pasteStart + text[:min(len(text), maxPaste)] + pasteEnd, len(pasteStart) + len(text) + len(pasteEnd)
	case strings.HasPrefix(input, oldMouse):
		if size = len(oldMouse) + 3; len(input) < size {
			return "", 0
		}
	case strings.HasPrefix(input, linuxF) && 'A' <= input[len(linuxF)] && input[len(linuxF)] <= 'E':
		size = len(linuxF) + 1
	case strings.HasPrefix(input, csi), strings.HasPrefix(input, ss3):
		return firstSequence(input)
	case input[0] == '\n':
		return "\r", 1 // This Enter was typed ahead, while the terminal still translated it.
	default:
		_, size = utf8.DecodeRuneInString(input)
	}
	return input[:size], size
}

// firstSequence is firstKey for input that starts with CSI or SS3.
func firstSequence(input string) (key string, size int) {
	for i := len(csi); i < len(input); i++ {
		switch c := input[i]; {
		case '@' <= c && c <= '~':
			return plainForm(input[:i+1]), i + 1
		case c == '$': // This ends rxvt's shifted editing keys.
			return "", i + 1
		case c < '0' || c > '?' || i >= maxSequence:
			return "", i // The sequence was broken off.
		}
	}
	return "", 0
}

// plainForm drops the modifiers of arrows, and the SS3 sequences that Bubble Tea
// would take for letters.
func plainForm(sequence string) string {
	final := sequence[len(sequence)-1:]
	switch {
	case strings.ContainsAny(final, "ABCDabcdHF"): // These are the arrows, rxvt's modified arrows, Home and End.
		return csi + strings.ToUpper(final)
	case strings.HasPrefix(sequence, csi):
		return sequence
	case strings.ContainsAny(final, "PQRS"): // These are F1 to F4.
		return ss3 + final
	case final == "M": // This is the keypad's Enter.
		return "\r"
	default:
		return ""
	}
}
