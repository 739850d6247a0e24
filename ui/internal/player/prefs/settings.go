// Package prefs holds what a player chooses, and turns it into a game's config.
// The command line, the settings screen and the data file all go through Field,
// so they cannot disagree on what a value means.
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

// Settings is everything that is remembered between runs, apart from games.
type Settings struct {
	GameOptions
	Lineup match.Lineup
	// Draft is what the New game screen shows, and LastGame what was last started from it.
	Draft, LastGame RememberedGame

	Look                  theme.Choice
	Language              text.Language
	Motion                Motion
	Effects, Sound, Ghost bool
	Keys                  keymap.Keys
	HoldToRun             bool // A held direction key runs the snake faster.

	MaxSide int // No open board is wider or higher. It is never stored.

	LoginName  string // LoginName stands for a player who has given no name. It is never stored.
	Introduced bool   // The first-run page has been seen.
}

// Defaults returns the settings of a first run in the given environment.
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
	s.Look.WideSymbols, _ = strconv.ParseBool(getenv("RUNEWIDTH_EASTASIAN"))
	s.Look.Console = strings.HasPrefix(getenv("TERM"), "linux")
	if runtime.GOOS == "windows" && getenv("WT_SESSION")+getenv("TERM_PROGRAM")+getenv("TERM") == "" {
		s.Look.Glyphs = theme.Flat // The classic console's font has no eighth blocks.
	}
	if locale.ASCII || strings.HasPrefix(getenv("TERM"), "vt") && !strings.HasPrefix(getenv("TERM"), "vte") {
		s.Look.Glyphs = theme.ASCII
	}
	return s
}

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

// Values are fields set by name, as the data file and the command line hold them.
type Values map[string]string

// Apply sets every field that has a value which makes sense, and reports the others.
func (s *Settings) Apply(values Values) (err error) {
	for _, field := range Fields {
		if value, ok := values[field.Name]; ok {
			err = errors.Join(err, field.Set(s, value))
		}
	}
	return err
}

// WithStored returns the settings with those of a data file.
func (s Settings) WithStored(stored Values) Settings {
	_ = s.Apply(stored) // A later release may have stored a value, such as a theme, that this one has to pass over.
	return s
}
