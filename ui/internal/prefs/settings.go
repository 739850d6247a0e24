// Package prefs holds what a player chooses, and turns it into a game's config.
// The command line, the settings screen and the data file all go through Field,
// so they cannot disagree on what a value means.
package prefs

import (
	"os/user"
	"strconv"
	"strings"

	"snake/game"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
)

// Settings is everything that is remembered between runs, apart from games.
type Settings struct {
	Speed, Food int
	Board       Board
	Edges       game.Edges
	Start       game.Start
	Lineup      Lineup
	Rounds      int
	// Draft is what the New game screen shows, and LastGame what was last started from it.
	Draft, LastGame Recipe

	Look                 theme.Choice
	Language             text.Language
	Motion               Motion
	Effects, Bell, Ghost bool
	Keys                 Keys
	HoldToRun            bool // A held direction key runs the snake faster.

	Name       string // It is the last name used.
	Introduced bool   // The first-run page has been seen.
}

// Defaults returns the settings of a first run in the given environment.
func Defaults(getenv func(string) string) Settings {
	config, locale := game.DefaultConfig(), text.ReadLocale(getenv)
	s := Settings{
		Speed: config.Speed, Food: config.Food, Board: Board(config.Size), Edges: config.Edges, Start: config.Start,
		Lineup: defaultLineup(), Rounds: game.RoundsToWin,
		Language: locale.Language, Effects: true, Ghost: true, Keys: defaultKeys, Name: loginName(getenv),
	}
	s.Look.WideSymbols, _ = strconv.ParseBool(getenv("RUNEWIDTH_EASTASIAN"))
	s.Look.Console = strings.HasPrefix(getenv("TERM"), "linux")
	if locale.ASCII || strings.HasPrefix(getenv("TERM"), "vt") && !strings.HasPrefix(getenv("TERM"), "vte") {
		s.Look.Glyphs = theme.ASCII
	}
	return s
}

func loginName(getenv func(string) string) string {
	for _, variable := range []string{"USER", "LOGNAME", "USERNAME"} {
		if name := text.Name(getenv(variable)); name != "" {
			return name
		}
	}
	if current, err := user.Current(); err == nil && text.Name(current.Username) != "" {
		return text.Name(current.Username)
	}
	return "player"
}

// Values are fields set by name, as the data file and the command line hold them.
type Values map[string]string

// With returns the settings with values applied. A value that makes no sense,
// such as a theme from a later release, is passed over.
func (s Settings) With(values Values) Settings {
	for _, field := range Fields {
		if value, ok := values[field.Name]; ok {
			_ = field.Set(&s, value)
		}
	}
	return s
}
