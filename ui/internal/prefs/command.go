package prefs

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"snake/game"
	"snake/game/level"
)

// Command is a line for a shell that starts one very game, whatever settings are saved.
type Command struct {
	Parts      []string // They are the program, and then each flag with its value.
	NeedsLevel bool     // The game's level has to be installed first.
}

// Line returns the command on one line.
func (c Command) Line() string { return strings.Join(c.Parts, " ") }

// CommandFor is the inverse of [Plan.Config]. It reports false for levels that no flag can name.
func CommandFor(c game.Config, lineup Lineup) (command Command, ok bool) {
	command.Parts = []string{"snake play"}
	flag := func(name string, value any) {
		command.Parts = append(command.Parts, "--"+name+" "+shellWord(fmt.Sprint(value)))
	}
	if c.Mode != game.Classic {
		flag("mode", c.Mode)
	}
	switch {
	case c.Mode == game.Daily:
		flag("day", level.Day(c.Seed).Format(time.DateOnly))
		if !sameLevels(c.Levels, level.Daily(level.Day(c.Seed)).Levels) {
			return Command{}, false
		}
	case c.Mode == game.Campaign:
		pack, builtIn := level.PackOf(c.Levels)
		if !builtIn || !sameLevels(c.Levels, pack.Levels[len(pack.Levels)-len(c.Levels):]) {
			return Command{}, false
		}
		if pack.Name != level.Packs()[0].Name {
			flag("pack", pack.Name)
		}
		if start := len(pack.Levels) - len(c.Levels); start > 0 {
			flag("from", start+1)
		}
	case len(c.Levels) > 0:
		own := c.Levels[0]
		var builtIn []game.Level
		for _, pack := range level.Packs() {
			builtIn = append(builtIn, pack.Levels...)
		}
		i := slices.IndexFunc(builtIn, func(l game.Level) bool { return strings.EqualFold(l.Name, own.Name) })
		if own.Name == "" || i >= 0 && !sameLevels(c.Levels, builtIn[i:i+1]) {
			return Command{}, false
		}
		command.NeedsLevel = i < 0 && !slices.ContainsFunc(level.Packs()[1].Levels, func(l game.Level) bool { return sameLevels(c.Levels, []game.Level{l}) })
		flag("level", own.Name)
	default:
		flag(BoardSize.Name, c.Size)
	}
	if !c.Mode.SetsRules() {
		if c.Twists != 0 || len(c.Levels) > 0 { // A level may bring twists of its own.
			flag("twist", c.Twists)
		}
		flag(Edges.Name, c.Edges)
		flag(Food.Name, c.Food)
		flag(Start.Name, c.Start)
	}
	if c.Mode == game.Versus {
		flag(Players.Name, lineup)
		flag(Rounds.Name, c.RoundsNeeded())
	}
	flag(Speed.Name, c.Speed)
	if c.Mode != game.Daily {
		flag("seed", c.Seed)
	}
	return command, true
}

func sameLevels(a, b []game.Level) bool {
	return slices.EqualFunc(a, b, func(a, b game.Level) bool { return bytes.Equal(level.Format(a), level.Format(b)) })
}

var plainWord = regexp.MustCompile(`^[\pL\pN_.,-]+$`)

// shellWord quotes a value for sh, bash, zsh and fish. A backslash stands outside the quotes, since fish obeys one inside.
func shellWord(s string) string {
	if plainWord.MatchString(s) {
		return s
	}
	return "'" + strings.NewReplacer(`'`, `'\''`, `\`, `'\\'`).Replace(s) + "'"
}
