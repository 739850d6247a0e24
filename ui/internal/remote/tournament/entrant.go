package tournament

import (
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game/match"
	"snake/game/plaintext"
	"snake/ui/internal/remote/bot"
)

// Entrant is one competitor: the built-in computer at one strength, or a bot.
type Entrant struct {
	// Name is plain text, and unique in its tournament. It is empty until [Open] if the user gave none.
	Name   string
	driver match.Driver
	// bot is set if the driver is match.Bot.
	bot bot.Bot
}

// ParseEntrant reads an argument of the form [NAME=]PLAYER, where PLAYER is easy, normal, hard, a command or a URL.
func ParseEntrant(argument string) (e Entrant, err error) {
	player := argument
	if name, rest, named := strings.Cut(argument, "="); named && !isStartOfPlayer(name) {
		e.Name, player = plaintext.Name(name), rest
		if e.Name == "" {
			return e, fmt.Errorf("bad entrant %q: put a name before the =, or leave it out", argument)
		}
	}
	for _, computer := range []match.Driver{match.Easy, match.Normal, match.Hard} {
		if strings.EqualFold(player, computer.String()) {
			e.driver = computer
			return e, nil
		}
	}
	e.driver = match.Bot
	e.bot, err = bot.Parse(player)
	return e, err
}

// isStartOfPlayer reports whether the text before an argument's first = belongs to a URL or a command, as in
// "python3 bot.py --depth=3", rather than being a name, as in "Team Rocket=./bot".
func isStartOfPlayer(text string) bool {
	if bot.IsURL(text) || strings.Contains(text, " -") {
		return true
	}
	firstWord, _, hasMoreWords := strings.Cut(text, " ")
	if !hasMoreWords {
		return false
	}
	_, err := exec.LookPath(firstWord)
	return err == nil
}

// IsBattlesnake reports whether the entrant is a server.
func (e Entrant) IsBattlesnake() bool { return e.bot.IsBattlesnake() }

// player returns who plays for the entrant, as the user wrote it.
func (e Entrant) player() string {
	if e.driver == match.Bot {
		return e.bot.String()
	}
	return e.driver.String()
}

// checkNamesDiffer refuses two entrants that the user gave the same name.
func checkNamesDiffer(entrants []Entrant) error {
	for i, e := range entrants {
		if e.Name != "" && isTaken(entrants[:i], e.Name) {
			return fmt.Errorf("two entrants are named %q: give each its own name, of at most %d columns", e.Name, plaintext.NameWidth)
		}
	}
	return nil
}

// freeName returns name or, if an entrant has that, the first of name-2, name-3 and so on that none has.
func freeName(entrants []Entrant, name string) string {
	free := name
	for n := 2; isTaken(entrants, free); n++ {
		suffix := "-" + strconv.Itoa(n)
		free = ansi.Truncate(name, plaintext.NameWidth-len(suffix), "") + suffix
	}
	return free
}

func isTaken(entrants []Entrant, name string) bool {
	return slices.ContainsFunc(entrants, func(e Entrant) bool { return e.Name == name })
}
