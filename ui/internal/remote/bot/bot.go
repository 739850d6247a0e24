package bot

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snake/game/plaintext"
)

// Bot is a program to start, or the address of a Battlesnake. Exactly one of command and address is set.
type Bot struct {
	// given is what the user typed, without any password.
	given   string
	command []string
	address *url.URL
}

// hostAndPort matches an address that lacks its scheme, such as localhost:8000 or [::1]:8000/alpha.
const hostAndPort = `^([\w.-]+|\[[[:xdigit:]:]+\]):\d+(/\S*)?$`

// Parse reads the value of --bot.
func Parse(given string) (Bot, error) {
	if IsURL(given) {
		address, err := url.Parse(given)
		if err != nil || address.Host == "" {
			return Bot{}, fmt.Errorf("bad bot address %q: use one such as http://localhost:8000", given)
		}
		return Bot{given: address.Redacted(), address: address}, nil
	}
	if regexp.MustCompile(hostAndPort).MatchString(given) {
		return Bot{}, fmt.Errorf("bad bot %q: for a Battlesnake, write http://%s", given, given)
	}
	command, err := splitWords(given)
	if err != nil || len(command) == 0 {
		return Bot{}, fmt.Errorf("bad bot %q: use a command with its quotes closed, or an address", given)
	}
	return Bot{given: given, command: command}, nil
}

// IsURL reports whether Parse treats a value as the address of a Battlesnake.
func IsURL(given string) bool {
	lower := strings.ToLower(given)
	return strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://")
}

// IsBattlesnake reports whether the bot is a server rather than a program.
func (b Bot) IsBattlesnake() bool { return b.address != nil }

// String returns the command or the URL as it was given, with any password in the URL hidden.
func (b Bot) String() string { return b.given }

// Name returns a name that is short enough to label the bot's snake: the server's host, or the program's file.
func (b Bot) Name() string {
	if b.IsBattlesnake() {
		return plaintext.Name(b.address.Host)
	}
	return plaintext.Name(b.fileName())
}

// looksLikeFile matches an argument such as bot.py or ./cmd/mine, but neither a flag nor a number such as 0.5.
const looksLikeFile = `^([^-].*)?[./\\].*\pL`

// fileName returns the file that a command runs. That is the first argument that looks like one, as in
// "python3 -u bot.py", or else the program itself. A program in the current directory, such as ./mine, is always the file.
func (b Bot) fileName() string {
	program, arguments := b.command[0], b.command[1:]
	isLocal := strings.HasPrefix(program, "./") && filepath.Dir(program) == "."
	if i := slices.IndexFunc(arguments, regexp.MustCompile(looksLikeFile).MatchString); i >= 0 && !isLocal {
		return filepath.Base(arguments[i])
	}
	return filepath.Base(program)
}
