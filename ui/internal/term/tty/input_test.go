package tty

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"
)

// Every run draws the same cases, unless -rapid.seed on the command line says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

// describe names a message in one word.
func describe(msg tea.Msg) string {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if msg.Type == tea.KeySpace {
			return "space"
		}
		return msg.String()
	case tea.MouseMsg:
		return fmt.Sprintf("%s@%d,%d", strings.ReplaceAll(tea.MouseEvent(msg).String(), " ", "-"), msg.X, msg.Y)
	default:
		return fmt.Sprintf("%T", msg)
	}
}

// messages describes what the model receives for these reads, and a pause after them.
func messages(chunks ...string) string {
	var s splitter
	var tokens, names []string
	for _, chunk := range chunks {
		tokens = append(tokens, s.feed(chunk)...)
	}
	for _, token := range append(tokens, s.flush()...) {
		if msg := decode(token); msg != nil {
			names = append(names, describe(msg))
		}
	}
	return strings.Join(names, " ")
}

var inputCases = []struct{ name, input, want string }{
	{"joined letters", "up w", "u p space w"},
	{"wide characters", "ц蛇🐍", "ц 蛇 🐍"},
	{"control keys", "\r\t\x7f\x08\x15\x1a", "enter tab backspace ctrl+h ctrl+u tty.SuspendMsg"},
	{"bytes that are no UTF-8", "\xffw\xe8a\u009b", "w a"},
	{"lone Esc", "\x1b", "esc"},
	{"Esc twice", "\x1b\x1b", "esc esc"},
	{"Alt and a character", "\x1bq\x1bц\x1b\x7f\x1b\r", "alt+q alt+ц alt+backspace alt+enter"},
	{"Alt and a bracket", "\x1b[", "alt+["},
	{"Alt and a capital O", "\x1bO", "alt+O"},
	{"Esc, then Alt and a letter", "\x1b\x1bq", "esc alt+q"},
	{"Esc, then Ctrl+C", "\x1b\x03", "esc ctrl+c"},
	{"Esc, then a report", "\x1b\x1b[O\x1b\x1b[<0;1;1M", "esc tea.BlurMsg esc left-press@0,0"},
	{"Esc, then a paste", "\x1b\x1b[200~w\x1b[201~", "esc [w]"},
	{"PuTTY's Alt and an arrow", "\x1b\x1b[A\x1b\x1bOD", "up left"},
	{"application arrows", "\x1bOA\x1bOD", "up left"},
	{"modified arrows", "\x1b[1;2A\x1b[1;5C\x1b[b\x1bOd", "up right down left"},
	{"function keys", "\x1bOR\x1b[14~\x1b[[C\x1b[[E\x1b[1;2S\x1b[24;5~", "f3 f4 f3 f5 f4 f12"},
	{"editing keys", "\x1b[1~\x1b[8~\x1bOH\x1b[F\x1b[3~\x1b[5~\x1b[6~", "home end home end delete pgup pgdown"},
	{"Shift+Tab", "\x1b[Z\x1b\t", "shift+tab shift+tab"},
	{"the keypad with Num Lock", "8462", "8 4 6 2"},
	{"the keypad without Num Lock", "\x1b[A\x1b[E\x1b[G\x1b[D", "up left"},
	{"the keypad in application mode", "\x1bOx\x1bOt\x1bOv\x1bOr\x1bOp\x1bO2y\x1bOk\x1bOm\x1bOM", "8 4 6 2 0 9 + - enter"},
	{"rxvt's shifted Delete", "\x1b[3$a", "a"},
	{"a reply to a query", "\x1b[?62;22cw", "w"},
	{"Enter typed ahead", "\n", "enter"},
	{"focus", "\x1b[Ow\x1b[I", "tea.BlurMsg w tea.FocusMsg"},
	{"clicks", "\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<18;300;1M", "left-press@2,3 left-release@2,3 ctrl+right-press@299,0"},
	{"wheel and drag", "\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<32;2;1M", "wheel-up@0,0 wheel-down@0,0 left-motion@1,0"},
	{"clicks in the old form", "\x1b[M wa\x1b[M#wad", "left-press@86,64 release@86,64 d"},
	{"paste", "\x1b[200~w\x03\x1b[A\x1b[201~d", "[w\x03\x1b[A] d"},
	{"paste without end", "\x1b[200~wa", "[wa]"},
	{"sequence broken off", "\x1b[1;\x03", "ctrl+c"},
	{"sequence never finished", "w\x1b[1;", "w"},
}

func TestInputIsDecodedWhereverReadsEnd(t *testing.T) {
	for _, c := range inputCases {
		t.Run(c.name, func(t *testing.T) {
			var bytes []string
			for i := range len(c.input) {
				bytes = append(bytes, c.input[i:i+1])
				if got := messages(c.input[:i], c.input[i:]); got != c.want {
					t.Fatalf("cut at %d: got %q, want %q", i, got, c.want)
				}
			}
			if got := messages(bytes...); got != c.want {
				t.Errorf("byte by byte: got %q, want %q", got, c.want)
			}
		})
	}
}

func TestInputRecoversFromNoise(t *testing.T) {
	piece := rapid.SampledFrom([]string{esc, "[", "O", "M", "<", "1", ";", "~", "A", "$", "\xe8", "\x9b", pasteStart, pasteEnd})
	rapid.Check(t, func(t *rapid.T) {
		var s splitter
		noise := strings.Join(rapid.SliceOf(piece).Draw(t, "noise"), "")
		for _, token := range append(s.feed(noise), s.flush()...) {
			decode(token)
		}
		if got := s.feed(ctrlC); !slices.Equal(got, []string{ctrlC}) {
			t.Fatalf("Ctrl+C came out as %q", got)
		}
	})
}

func TestKeysBeforeTheEndArriveFirst(t *testing.T) {
	for input, want := range map[string]string{"wa": "w a tea.QuitMsg", "w\x03d": "w ctrl+c tea.QuitMsg"} {
		chunks := make(chan string, 1)
		chunks <- input
		close(chunks)
		var got []string
		forwardInput(chunks, time.Hour, func() bool { return false }, func(msg tea.Msg) { got = append(got, describe(msg)) })
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestAnOverlongPasteIsCut(t *testing.T) {
	input := pasteStart + strings.Repeat("w", maxPaste+99) + pasteEnd + "d"
	for cut := len(input) - 120; cut < len(input); cut += 3 {
		if got := messages(input[:cut], input[cut:]); got != "["+strings.Repeat("w", maxPaste)+"] d" {
			t.Fatalf("with a read that ends %d bytes early, the messages end in %q", len(input)-cut, got[max(0, len(got)-20):])
		}
	}
}

func TestTheEndWaitsOnlyForAButtonThatIsDown(t *testing.T) {
	const press, release, wheel = sgrMouse + "0;1;1M", sgrMouse + "0;1;1m", sgrMouse + "64;1;1M"
	button := make(heldButton, 1)
	for _, c := range []struct {
		input string
		held  bool
	}{{press, true}, {release, false}, {wheel, false}, {press, true}, {"q", false}} {
		button.note(decode(c.input))
		if held := len(button) == 1; held != c.held {
			t.Errorf("after %q, held = %v", c.input, held)
		}
	}
}

func TestLinesThatArriveAtOnceAreAPasteInAnEditor(t *testing.T) {
	for input, pasted := range map[string]bool{"```\rname = Box\r": true, "a long name\r": false, "\r\x1b[A\x1b[A\x1b[A\r": false} {
		chunks, got := make(chan string, 1), make(chan tea.Msg, len(input)+1)
		chunks <- input
		go forwardInput(chunks, time.Hour, func() bool { return true }, func(msg tea.Msg) { got <- msg })
		if first := (<-got).(tea.KeyMsg); first.Paste != pasted {
			t.Errorf("%q begins with %s", input, describe(first))
		}
		close(chunks)
	}
}

func TestAKeySoonAfterEscIsAKeyOfItsOwnOverSSH(t *testing.T) {
	for next, want := range map[string]string{"p": "esc p", "\x1b[B": "esc down", esc: "esc esc", "[B": "down"} {
		synctest.Test(t, func(t *testing.T) {
			chunks := make(chan string)
			go func() {
				chunks <- esc
				time.Sleep(remoteEscapeTimeout / 2)
				chunks <- next
				time.Sleep(time.Second)
				close(chunks)
			}()
			var got []string
			forwardInput(chunks, remoteEscapeTimeout, func() bool { return false }, func(msg tea.Msg) { got = append(got, describe(msg)) })
			if strings.Join(got, " ") != want+" tea.QuitMsg" {
				t.Errorf("%q: got %q, want %q", next, got, want)
			}
		})
	}
}
