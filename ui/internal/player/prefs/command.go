package prefs

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
)

// Command is a shell command that always starts the same game, whatever settings are saved on the computer that runs
// it.
type Command struct {
	// Parts holds the program, and then each flag with its value. A long line may be broken between them.
	Parts []string
	// NeedsLevel is true if the game's level is not built in, and has to be installed first.
	NeedsLevel bool
}

// CommandFor returns the command that starts a game again, with the same seed. It reports false if no flag can name
// the game's levels.
func CommandFor(config game.Config, lineup match.Lineup) (Command, bool) {
	s := RequestFor(config, lineup.WithoutBots())
	c := Command{Parts: []string{"snake play"}}
	addChosen(&c, "mode", s.Mode)
	addChosen(&c, "rules", s.Rules)
	if !c.addLevels(s, config.Seed) {
		return Command{}, false
	}
	addChosen(&c, BoardSize.Name, game.Size(s.Board))
	if s.Twists != nil && (*s.Twists != 0 || s.Level != nil) { // A level may bring twists of its own.
		c.add("twist", s.Twists.String())
	}
	addChosen(&c, Edges.Name, s.Edges)
	if s.Rules != game.ConstrictorRules {
		addChosen(&c, Food.Name, s.Food)
	}
	addChosen(&c, Start.Name, s.Start)
	addChosen(&c, Players.Name, s.Lineup)
	addChosen(&c, Rounds.Name, s.Rounds)
	addChosen(&c, Speed.Name, s.Speed)
	if s.Mode != game.Daily {
		c.add("seed", fmt.Sprint(config.Seed))
	}
	return c, true
}

func (c *Command) add(flag, value string) { c.Parts = append(c.Parts, "--"+flag+" "+value) }

// addChosen adds a flag, unless its value is zero.
func addChosen[T comparable](c *Command, flag string, value T) {
	var zero T
	if value != zero {
		c.add(flag, fmt.Sprint(value))
	}
}

// addLevels adds the flags that name the request's levels, and reports whether they lead to exactly those levels. It
// sets NeedsLevel for a level that is not built in.
func (c *Command) addLevels(s GameRequest, seed uint64) bool {
	switch {
	case s.Mode == game.Daily:
		day := level.Day(seed)
		c.add("day", day.Format(time.DateOnly))
		return level.Equal(*s.Level, level.Daily(day).Levels[0])
	case s.Mode == game.Campaign:
		pack, builtIn := level.PackOf(s.Pack)
		if pack.Name != level.Packs()[0].Name {
			c.add("pack", pack.Name)
		}
		if start := level.Index(s.Pack, *s.Level); start > 0 {
			c.add("from", fmt.Sprint(start+1))
		}
		return builtIn
	case s.Level == nil:
		return true
	}
	word := LevelWord(s.Level.Name)
	c.add("level", word)
	for _, pack := range level.Packs() {
		if i := slices.IndexFunc(pack.Levels, func(l game.Level) bool { return LevelWord(l.Name) == word }); i >= 0 {
			return level.Equal(*s.Level, pack.Levels[i])
		}
	}
	c.NeedsLevel = true
	return word != ""
}

// LevelWord returns a level's name in the form that --level also takes: lower-case letters, digits and hyphens, which
// need no quotes in any shell.
func LevelWord(name string) string {
	plain := strings.ReplaceAll(norm.NFC.String(strings.ToLower(name)), "'", "")
	separates := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	return strings.Join(strings.FieldsFunc(plain, separates), "-")
}
