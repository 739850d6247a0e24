// Package prefs holds what a player has chosen, and turns it into the config of a game.
//
// [Settings] is what is remembered between runs. Each setting is also a [Field], which reads and writes it as text.
// The command line, the settings screen and the data file all go through fields, so they cannot disagree on what a
// value means.
//
// A [GameRequest] is a game as someone has asked for it, and may leave any of its [GameOptions] open.
// [GameRequest.Config] fills those in, from the level and then from the settings, and returns the complete
// game.Config that the rules need. A [RememberedGame] is the part of a request that the New game screen stores.
package prefs

import (
	"errors"
	"os/user"
	"runtime"
	"strconv"
	"strings"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
)

// Settings holds everything that is remembered between runs, apart from games and their results.
type Settings struct {
	GameOptions
	// Lineup is who plays a match.
	Lineup match.Lineup
	// Draft is what the New game screen shows, and LastGame what was last started from it.
	Draft, LastGame RememberedGame

	Look                  theme.Choice
	Language              text.Language
	Motion                Motion
	Effects, Sound, Ghost bool
	Keys                  keymap.Keys
	// HoldToRun makes the snake run faster while the key of its direction is held.
	HoldToRun bool

	// MaxSide limits the width and height of a board without a level. A server lowers it for its guests, who play over
	// ssh. It is never stored.
	MaxSide int

	LoginName string // LoginName is shown for a player who has given no name. It is never stored.
	// Introduced is true once the player has seen the first-run page.
	Introduced bool
}

// Defaults returns the settings of a first run. The language and the glyphs follow from the environment.
func Defaults(getenv func(string) string) Settings {
	locale := text.ReadLocale(getenv)
	s := Settings{
		GameOptions: RequestFor(game.DefaultConfig(), match.Lineup{}).GameOptions,
		Lineup:      defaultLineup(),
		Language:    locale.Language,
		Effects:     true,
		Ghost:       true,
		Keys:        keymap.DefaultKeys,
		MaxSide:     game.MaxSide,
		LoginName:   loginName(getenv),
	}
	s.Rounds = game.RoundsToWin
	// The error is ignored, because an unset or malformed variable gives false, which is the default.
	s.Look.WideSymbols, _ = strconv.ParseBool(getenv("RUNEWIDTH_EASTASIAN"))
	s.Look.Console = strings.HasPrefix(getenv("TERM"), "linux")
	if runtime.GOOS == "windows" && getenv("WT_SESSION")+getenv("TERM_PROGRAM")+getenv("TERM") == "" {
		s.Look.Glyphs = theme.Flat // The classic console's font has no eighth blocks.
	}
	decTerminal := strings.HasPrefix(getenv("TERM"), "vt") && !strings.HasPrefix(getenv("TERM"), "vte")
	if locale.ASCII || decTerminal {
		s.Look.Glyphs = theme.ASCII
	}
	return s
}

// loginName returns the name of the user's account, or "player" if that is unknown.
func loginName(getenv func(string) string) string {
	for _, variable := range []string{"USER", "LOGNAME", "USERNAME"} {
		if name := plaintext.Name(getenv(variable)); name != "" {
			return name
		}
	}
	if current, err := user.Current(); err == nil && plaintext.Name(current.Username) != "" {
		return plaintext.Name(current.Username)
	}
	return "player"
}

// Values holds settings as text by the names of their fields, as the data file and the command line do.
type Values map[string]string

// Apply sets each field that values has. It skips a bad value, and returns the errors of all those.
func (s *Settings) Apply(values Values) (err error) {
	for _, field := range Fields {
		if value, ok := values[field.Name]; ok {
			err = errors.Join(err, field.Set(s, value))
		}
	}
	return err
}

// WithStored returns a copy of the settings with the values of a data file applied. Bad values are ignored.
func (s Settings) WithStored(stored Values) Settings {
	// The error is ignored, because a later release may have stored a value, such as a theme, that this one has to
	// skip.
	_ = s.Apply(stored)
	return s
}
