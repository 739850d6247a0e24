package prefs

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
)

// RememberedGame is how the New game screen's setup is stored, beyond the settings. The zero Recipe is the classic game.
// No command uses one, so that a command line means the same whatever was played last.
type RememberedGame struct {
	Mode   game.Mode
	Twists game.Twists
	Level  LevelRef // It is zero for an open board.
}

// LevelRef finds a level again, also after it has been edited or renamed.
type LevelRef struct{ id, name, digest string }

// RefTo returns the reference to a level.
func RefTo(l game.Level) LevelRef { return LevelRef{l.ID(), l.Name, Digest(l)} }

// Digest tells a level from any that differs in its picture, its rules or its name.
func Digest(l game.Level) string { return fmt.Sprintf("%.8x", sha256.Sum256(level.Format(l))) }

// The recipes have fields of their own, which a reader of format 1 passes over.
var (
	Draft    = parsed("new-game", nil, func(s *Settings) textValue { return &s.Draft })
	LastGame = parsed("last-game", nil, func(s *Settings) textValue { return &s.LastGame })
)

// RememberedModes returns the modes of a recipe: not those that set their own rules, nor those that are a twist.
func RememberedModes() []game.Mode {
	return slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return m.SetsRules() || game.Config{Mode: m}.ActiveTwists() != 0 })
}

// LevelIn returns where the recipe's level stands among levels, or -1 if it is played on an open board.
// Without the very level, that is the last of its name, which is the player's own, or else one with its picture.
func (r RememberedGame) LevelIn(levels []game.Level) int {
	found := -1
	if r.Level == (LevelRef{}) {
		return found
	}
	for i, l := range levels {
		if l.Name != r.Level.name {
			continue
		}
		if Digest(l) == r.Level.digest {
			return i
		}
		found = i
	}
	if found >= 0 {
		return found
	}
	return slices.IndexFunc(levels, func(l game.Level) bool { return l.ID() == r.Level.id })
}

// Request returns the recipe's game. A level that is not among levels gives way to an open board.
// The player's speed beats a level's, since the screen offers both side by side. A level's twists join the chosen ones.
func (r RememberedGame) Request(levels []game.Level) GameRequest {
	setup := GameRequest{Mode: r.Mode, Twists: &r.Twists}
	if i := r.LevelIn(levels); i >= 0 {
		setup.Level, setup.OwnSpeed = &levels[i], true
		setup.Twists = new(r.Twists | levels[i].Twists)
	}
	return setup
}

func (r RememberedGame) String() string {
	return strings.TrimSpace(fmt.Sprint(r.Mode, " ", r.Twists, " ", r.Level.id, " ", r.Level.digest, " ", url.QueryEscape(r.Level.name)))
}

// UnmarshalText reads what String writes. It passes over any further words, which a later release may add.
func (r *RememberedGame) UnmarshalText(text []byte) error {
	var read RememberedGame
	words := append(strings.Fields(string(text)), make([]string, 5)...)
	if err := cmp.Or(read.Mode.UnmarshalText([]byte(words[0])), read.Twists.UnmarshalText([]byte(words[1]))); err != nil {
		return err
	}
	if !slices.Contains(RememberedModes(), read.Mode) {
		return fmt.Errorf("mode %s is not chosen under New game", read.Mode)
	}
	read.Level.id, read.Level.digest = words[2], words[3]
	read.Level.name, _ = url.QueryUnescape(words[4]) // Without its name, the level is found by its picture.
	*r = read
	return nil
}
