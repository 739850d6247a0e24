package tty

import (
	"strings"
	"unicode/utf8"
)

// These are the control bytes and markers that occur in a terminal's input.
const (
	esc        = "\x1b"
	csi        = esc + "[" // The Control Sequence Introducer starts most special keys and reports.
	ss3        = esc + "O" // Single Shift 3 starts F1 to F4, and the arrows and keypad in application mode.
	ctrlC      = "\x03"
	ctrlZ      = "\x1a"
	oldMouse   = csi + "M" // This starts a mouse report in the X10 form. Three raw bytes follow.
	linuxF     = csi + "[" // This starts a function key on the Linux console. A to E follow, for F1 to F5.
	pasteStart = csi + "200~"
	pasteEnd   = csi + "201~"

	maxPaste    = 1 << 18 // This many bytes hold the largest level, even with a chat program's quoting. A longer paste is cut.
	maxSequence = 64      // No key or report is longer, so a longer sequence is dropped.
)

// splitter cuts a stream of bytes into tokens, however the stream is divided into reads. A token is
// one key, one paste or one report from the terminal.
type splitter struct {
	pending string // pending is the start of a token whose rest has not come yet.
}

// feed returns the tokens that chunk completes.
func (s *splitter) feed(chunk string) (tokens []string) {
	s.pending += chunk
	for s.pending != "" {
		token, size := firstToken(s.pending)
		if size == 0 {
			break
		}
		s.pending = s.pending[size:]
		if token != "" {
			tokens = append(tokens, token)
		}
	}
	// Drop the middle of a paste that is too long. The last bytes stay, since they may be the start of the end marker.
	if cut := len(s.pending) - len(pasteEnd); cut > len(pasteStart)+maxPaste {
		s.pending = s.pending[:len(pasteStart)+maxPaste] + s.pending[cut:]
	}
	return tokens
}

// awaitsEscape reports whether the pending input is just one or two escape bytes,
// which could be either presses of Esc or the start of a sequence.
func (s *splitter) awaitsEscape() bool { return s.pending == esc || s.pending == esc+esc }

// continuesSequence reports whether a chunk, if it follows an escape byte, makes that the start of a CSI or SS3 sequence.
func continuesSequence(chunk string) bool {
	return strings.HasPrefix(esc+chunk, csi) || strings.HasPrefix(esc+chunk, ss3)
}

// flush empties the pending input after a timeout, and returns the tokens that can still be made of it.
// Escapes become presses of Esc, an unfinished paste is ended, and any other unfinished sequence is dropped.
func (s *splitter) flush() []string {
	pending := s.pending
	s.pending = ""
	switch {
	case pending == esc, pending == csi, pending == ss3: // These are Esc, Alt+[ and Alt+Shift+O.
		return []string{pending}
	case strings.HasPrefix(pending, esc+esc):
		s.pending = pending[len(esc):]
		return append([]string{esc}, s.flush()...)
	case strings.HasPrefix(pending, pasteStart):
		return s.feed(pending + pasteEnd)
	default:
		return nil
	}
}

// firstToken returns the token that input starts with, and how many bytes of input it uses up. The token
// is "" if those bytes should be skipped. The size is 0 if the token is incomplete, and more input is needed.
func firstToken(input string) (token string, size int) {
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
		size = len(oldMouse) + 3
		if len(input) < size {
			return "", 0
		}
	case strings.HasPrefix(input, linuxF) && 'A' <= input[len(linuxF)] && input[len(linuxF)] <= 'E':
		size = len(linuxF) + 1
	case strings.HasPrefix(input, csi), strings.HasPrefix(input, ss3):
		return firstSequence(input)
	case strings.HasPrefix(input, esc):
		return firstAltKey(input)
	default:
		_, size = utf8.DecodeRuneInString(input)
	}
	return input[:size], size
}

// firstSequence is firstToken for input that starts with CSI or SS3.
func firstSequence(input string) (token string, size int) {
	for i := len(csi); i < len(input); i++ {
		// Parameter bytes run from 0 to ?, and the final byte from @ to ~.
		switch c := input[i]; {
		case '@' <= c && c <= '~', c == '$': // A dollar sign ends rxvt's shifted editing keys.
			return input[:i+1], i + 1
		case c < '0' || c > '?' || i >= maxSequence:
			return "", i // The sequence is malformed or too long, so skip what there is of it.
		}
	}
	return "", 0
}

// firstAltKey is firstToken for an escape before another key, which is how terminals send Alt.
func firstAltKey(input string) (token string, size int) {
	rest := input[len(esc):]
	if rest == esc {
		return "", 0
	}
	startsSequence := strings.HasPrefix(rest, csi) || strings.HasPrefix(rest, ss3)
	// Alt never applies to a paste, another Esc, Ctrl+C or Ctrl+Z. Before those, the escape is a press of Esc.
	isNeverAlt := !startsSequence && strings.ContainsAny(rest[:1], esc+ctrlC+ctrlZ)
	if strings.HasPrefix(rest, pasteStart) || isNeverAlt {
		return esc, len(esc)
	}
	token, size = firstToken(rest)
	switch {
	case size == 0:
		return "", 0
	case !startsSequence:
		return esc + token, len(esc) + size
	case isKey(token):
		return token, len(esc) + size // PuTTY and rxvt send Alt with an arrow this way.
	default: // A press of Esc came just before a sequence that is not a key, such as a mouse report.
		return esc, len(esc)
	}
}
