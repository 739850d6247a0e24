package tournament

import (
	"slices"
	"strings"

	"snake/game/replay"
)

// manifestFormat is the version of a tournament's folder. It must rise whenever the schedule changes.
const manifestFormat = 1

// manifest is the file that says which tournament a folder holds.
type manifest struct {
	Format int `json:"format"`
	settings
	// Names holds each entrant's name, including those that were chosen automatically because the user gave none.
	Names []string `json:"names"`
}

// settings is everything on the command line that decides the results.
type settings struct {
	// Entrants holds each as [NAME=]PLAYER.
	Entrants []string `json:"entrants"`
	Games    int      `json:"games"`
	Timeout  string   `json:"bot_timeout"`
	MaxMoves int      `json:"max_moves"`
	// Game holds the lines of the first game's replay before any move, which spell out its rules, board and seed.
	Game []string `json:"game"`
}

// settings returns the tournament's settings for its manifest. It must be called before the entrants without a name are given one.
func (t *Tournament) settings() (settings, error) {
	recording, err := replay.Start(t.options.Config)
	if err != nil {
		return settings{}, err
	}
	header, _, _ := strings.Cut(string(recording.Encode()), "\ninputs\n")
	s := settings{
		Games:    t.schedule.games(),
		Timeout:  t.options.Timeout.String(),
		MaxMoves: t.options.MaxMoves,
		Game:     strings.Split(header, "\n"),
	}
	for _, e := range t.entrants {
		given := e.player()
		if e.Name != "" {
			given = e.Name + "=" + e.player()
		}
		// Going through runes replaces invalid UTF-8 just as encoding to JSON does, so the text equals what is read back.
		s.Entrants = append(s.Entrants, string([]rune(given)))
	}
	return s, nil
}

// difference names the first thing in which two tournaments differ, or returns "" if they are the same.
func (s settings) difference(other settings) string {
	switch {
	case !slices.Equal(s.Entrants, other.Entrants):
		return "other entrants"
	case !slices.Equal(s.Game, other.Game):
		return "other rules, seats, board or seed"
	case s.Games != other.Games:
		return "another --games"
	case s.Timeout != other.Timeout:
		return "another --bot-timeout"
	case s.MaxMoves != other.MaxMoves:
		return "another --max-moves"
	}
	return ""
}
