package tty

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/muesli/termenv"
)

func TestOpenRefusesWhatIsNoTerminal(t *testing.T) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()
	if _, err := Open(null, null); !errors.Is(err, ErrNoTerminal) {
		t.Errorf("a device: got %v", err)
	}
	if _, err := Open(strings.NewReader(""), new(strings.Builder)); !errors.Is(err, ErrNoTerminal) {
		t.Errorf("a buffer: got %v", err)
	}
}

func TestProfile(t *testing.T) {
	for environment, want := range map[string]termenv.Profile{
		"TERM=xterm-256color NO_COLOR=1": termenv.Ascii,
		"TERM=dumb":                      termenv.Ascii,
		"TERM=vt100 COLORTERM=truecolor": termenv.Ascii,
		"TERM=xterm":                     termenv.ANSI,
		"TERM=screen":                    termenv.ANSI,
		"TERM=tmux":                      termenv.ANSI,
		"TERM=rxvt":                      termenv.ANSI,
		"TERM=linux":                     termenv.ANSI,
		"TERM=foot":                      termenv.ANSI256,
		"TERM=vte-256color":              termenv.ANSI256,
		"TERM=xterm-256color CI=true":    termenv.ANSI256,
		"TERM=screen.xterm-256color COLORTERM=truecolor":      termenv.ANSI256,
		"TERM=screen-256color COLORTERM=truecolor TMUX=/tmux": termenv.TrueColor,
		"TERM=xterm COLORTERM=24bit":                          termenv.TrueColor,
		"WT_SESSION=1":                                        termenv.TrueColor,
	} {
		values := map[string]string{}
		for setting := range strings.FieldsSeq(environment) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		if got := profile(func(name string) string { return values[name] }); got != want {
			t.Errorf("%s: got %s, want %s", environment, got.Name(), want.Name())
		}
	}
}

func TestMidFrameKeepsAnEvenPaceOffTheEdges(t *testing.T) {
	terminal := Terminal{frameClock: time.Now()}
	for offset := time.Duration(0); offset < 3*framePeriod; offset += 250 * time.Microsecond {
		at := terminal.frameClock.Add(time.Second + offset)
		got := terminal.MidFrame(at)
		if got.Sub(terminal.frameClock)%framePeriod != midFrame || got.Sub(at).Abs() > framePeriod/2 {
			t.Errorf("%v after a frame moved by %v", offset, got.Sub(at))
		}
		if gap := terminal.MidFrame(at.Add(50 * time.Millisecond)).Sub(got); gap != 50*time.Millisecond {
			t.Errorf("%v after a frame: a gap of 50ms became %v", offset, gap)
		}
	}
}
