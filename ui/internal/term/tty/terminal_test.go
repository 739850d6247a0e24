package tty

import (
	"errors"
	"os"
	"strings"
	"testing"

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
		"TERM=xterm-256color NO_COLOR=1":         termenv.Ascii,
		"TERM=xterm CLICOLOR=0":                  termenv.Ascii,
		"TERM=xterm CLICOLOR=0 CLICOLOR_FORCE=1": termenv.ANSI,
		"TERM=xterm CLICOLOR=1":                  termenv.ANSI,
		"TERM=vt100 COLORTERM=truecolor":         termenv.Ascii,
		"TERM=xterm":                             termenv.ANSI,
		"TERM=screen":                            termenv.ANSI,
		"TERM=tmux":                              termenv.ANSI,
		"TERM=rxvt":                              termenv.ANSI,
		"TERM=linux":                             termenv.ANSI,
		"TERM=foot":                              termenv.ANSI256,
		"TERM=vte-256color":                      termenv.ANSI256,
		"TERM=xterm-256color CI=true":            termenv.ANSI256,
		"TERM=screen.xterm-256color COLORTERM=truecolor":      termenv.ANSI256,
		"TERM=screen-256color COLORTERM=truecolor TMUX=/tmux": termenv.TrueColor,
		"TERM=xterm COLORTERM=24bit":                          termenv.TrueColor,
		"WT_SESSION=1":                                        termenv.TrueColor,
	} {
		if got := profile(environmentOf(environment)); got != want {
			t.Errorf("%s: got %s, want %s", environment, got.Name(), want.Name())
		}
	}
}

func TestEscapeWaitsLongerOverSSH(t *testing.T) {
	local := escapeTimeout(environmentOf(""))
	for _, environment := range []string{"SSH_TTY=/dev/pts/1", "SSH_CONNECTION=any"} {
		if remote := escapeTimeout(environmentOf(environment)); remote <= local {
			t.Errorf("%s: the wait is %v, against %v", environment, remote, local)
		}
	}
}

func environmentOf(settings string) (getenv func(string) string) {
	values := map[string]string{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	return func(name string) string { return values[name] }
}
