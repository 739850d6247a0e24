package tty

import (
	"runtime"
	"strings"

	"github.com/muesli/termenv"
)

// profile returns the colour depth that the environment variables indicate. termenv's own detection is not used, because
// it strips all style under CI and on every terminal that it does not know, screen and tmux among them.
func profile(getenv func(string) string) termenv.Profile {
	name := strings.ToLower(getenv("TERM"))
	colorTerm := strings.ToLower(getenv("COLORTERM"))
	family, _, _ := strings.Cut(name, "-")
	switch {
	case colorIsOff(getenv), isMonochrome(name):
		return termenv.Ascii
	case family == "linux":
		return termenv.ANSI
	case isGNUScreen(getenv):
		// GNU screen has no true colour, yet inherits COLORTERM from the terminal around it.
		// This empty case skips the check of COLORTERM, and leaves the choice to TERM below.
	case colorTerm == "truecolor", colorTerm == "24bit", getenv("WT_SESSION") != "",
		strings.HasSuffix(name, "-direct"), name == "" && runtime.GOOS == "windows":
		return termenv.TrueColor
	case name == "":
		return termenv.Ascii
	}
	if strings.Contains(name, "256color") || containsAny(name, "alacritty", "foot", "ghostty", "kitty", "wezterm") {
		return termenv.ANSI256
	}
	return termenv.ANSI
}

// colorIsOff reports whether the player has turned colour off by NO_COLOR or CLICOLOR.
func colorIsOff(getenv func(string) string) bool {
	forced := getenv("CLICOLOR_FORCE") != "" && getenv("CLICOLOR_FORCE") != "0"
	return getenv("NO_COLOR") != "" || getenv("CLICOLOR") == "0" && !forced
}

// isMonochrome reports whether a value of TERM names a terminal without colour, such as DEC's vt100 or xterm-mono.
func isMonochrome(name string) bool {
	isDEC := strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte")
	return isDEC || strings.HasSuffix(name, "-mono") || strings.HasSuffix(name, "-m")
}

func containsAny(name string, words ...string) bool {
	for _, word := range words {
		if strings.Contains(name, word) {
			return true
		}
	}
	return false
}

// isGNUScreen reports whether the program runs in GNU screen, and not in tmux, which may have the same TERM.
func isGNUScreen(getenv func(string) string) bool {
	return strings.HasPrefix(getenv("TERM"), "screen") && getenv("TMUX") == ""
}

func overSSH(getenv func(string) string) bool {
	return getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != ""
}
