package prefs

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
)

// RememberedGame is what the New game screen stores besides the ordinary settings. The zero value is the classic
// game.
//
// No command uses it, so that a command line means the same whatever was played last.
type RememberedGame struct {
	Mode   game.Mode
	Twists game.Twists
	// Level is zero for a board without a level.
	Level LevelRef
}

// LevelRef identifies a level by its picture, its name and its digest, so that it can be found again after it has
// been edited or renamed. See [RememberedGame.LevelIn].
type LevelRef struct{ id, name, digest string }

// RefTo returns the reference to a level.
func RefTo(l game.Level) LevelRef { return LevelRef{l.ID(), l.Name, level.Digest(l)} }

// The fields of the two remembered games; see [Settings].
var (
	Draft    = parsed("new-game", nil, func(s *Settings) textValue { return &s.Draft })
	LastGame = parsed("last-game", nil, func(s *Settings) textValue { return &s.LastGame })
)

// RememberedModes returns the modes that New game offers. It leaves out those that set their own rules, such as the
// campaign, and those that are just the classic game with a twist.
func RememberedModes() []game.Mode {
	return slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return m.HasOwnLevels() || game.Config{Mode: m}.ActiveTwists() != 0 })
}

// LevelIn returns the index of the game's level in levels, or -1 if it has none or that is gone.
//
// It prefers the identical level. Next comes the last level of the same name, which is the player's own and has been
// edited. Last comes a level with the same picture, which has been renamed.
func (r RememberedGame) LevelIn(levels []game.Level) int {
	found := -1
	if r.Level == (LevelRef{}) {
		return found
	}
	for i, l := range levels {
		if l.Name != r.Level.name {
			continue
		}
		if level.Digest(l) == r.Level.digest {
			return i
		}
		found = i
	}
	if found >= 0 {
		return found
	}
	return slices.IndexFunc(levels, func(l game.Level) bool { return l.ID() == r.Level.id })
}

// Request returns the request for the game. If its level is not among levels, it is played without one.
//
// The player's speed overrides the level's, because the screen shows both choices side by side. The level's twists
// are added to the chosen ones.
func (r RememberedGame) Request(levels []game.Level) GameRequest {
	request := GameRequest{Mode: r.Mode, Twists: &r.Twists}
	if i := r.LevelIn(levels); i >= 0 {
		request.Level, request.OwnSpeed = &levels[i], true
		request.Twists = new(r.Twists | levels[i].Twists)
	}
	return request
}

// String returns the stored form: the mode, the twists and the three parts of the level's reference, with spaces
// between them.
func (r RememberedGame) String() string {
	return strings.TrimSpace(fmt.Sprint(r.Mode, " ", r.Twists, " ", r.Level.id, " ", r.Level.digest, " ", url.QueryEscape(r.Level.name)))
}

// UnmarshalText reads what String writes. It ignores any further words, which a later release may add.
func (r *RememberedGame) UnmarshalText(text []byte) error {
	var read RememberedGame
	words := append(strings.Fields(string(text)), make([]string, 5)...) // A missing word reads as "".
	if err := cmp.Or(read.Mode.UnmarshalText([]byte(words[0])), read.Twists.UnmarshalText([]byte(words[1]))); err != nil {
		return err
	}
	if !slices.Contains(RememberedModes(), read.Mode) {
		return fmt.Errorf("mode %s is not chosen under New game", read.Mode)
	}
	read.Level.id, read.Level.digest = words[2], words[3]
	// The error is ignored, because a level without its name can still be found by its picture.
	read.Level.name, _ = url.QueryUnescape(words[4])
	*r = read
	return nil
}
