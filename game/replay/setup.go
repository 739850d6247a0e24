package replay

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"snake/game"
	"snake/game/level"
)

const (
	setupLayout = "mode %s\nboard %s\nedges %s\nspeed %d\nfood %d\nstart %s\nseed %d %s\n"
	playersKey  = "players"
	roundsKey   = "rounds"
	rulesKey    = "rules"
	twistKey    = "twist"
	levelLine   = "level\n"
)

// seedKinds holds the words for [game.Config.SeedChosen].
var seedKinds = map[bool]string{false: "dealt", true: "chosen"}

// formatSetup writes a config as the setup section of a file. The checksum covers exactly these bytes, so
// how a released config is written never changes. The patterns in repair.go must match what it writes.
func formatSetup(c game.Config) []byte {
	setup := fmt.Appendf(nil, setupLayout, c.Mode, c.Size, c.Edges, c.Speed, c.Food, c.Start, c.Seed, seedKinds[c.SeedChosen])
	setup = appendNumber(appendNumber(setup, playersKey, c.Players), roundsKey, c.Rounds)
	if c.Rules != game.SnakeRules {
		setup = fmt.Appendf(setup, "%s %s\n", rulesKey, c.Rules)
	}
	setup = appendTwists(setup, c.Twists)
	for _, l := range c.Levels {
		l.Lesson = "" // A lesson changes no rule, and replays do not store it.
		setup = append(append(setup, levelLine...), level.CanonicalText(l)...)
	}
	return setup
}

// appendNumber writes a line for a setting, unless it has its usual value.
func appendNumber(setup []byte, key string, number int) []byte {
	if number == 0 {
		return setup
	}
	return fmt.Appendf(setup, "%s %d\n", key, number)
}

// parseNumber reads the one digit that appendNumber writes. It returns 0 for anything else.
func parseNumber(settings, key string, most int) int {
	for number := range most + 1 {
		if strings.Contains(settings, fmt.Sprintf("\n%s %d", key, number)) {
			return number
		}
	}
	return 0
}

// appendTwists writes a line for each twist, as one line for all would be too long for a mail.
func appendTwists(setup []byte, twists game.Twists) []byte {
	for _, twist := range twists.List() {
		setup = fmt.Appendf(setup, "%s %s\n", twistKey, twist)
	}
	return setup
}

// parseSetup reads what formatSetup writes, and nothing else.
func parseSetup(setup []byte) (c game.Config, err error) {
	parts := strings.Split(string(setup), "\n"+levelLine) // The settings come first, and then each level.
	var mode, size, edges, start, seedKind []byte
	if _, err := fmt.Sscanf(parts[0]+"\n", setupLayout, &mode, &size, &edges, &c.Speed, &c.Food, &start, &c.Seed, &seedKind); err != nil {
		return c, errBadSetup
	}
	c.SeedChosen = string(seedKind) == seedKinds[true]
	c.Players = parseNumber(parts[0], playersKey, game.MaxSnakes)
	c.Rounds = parseNumber(parts[0], roundsKey, game.MaxRounds)
	if _, rules, found := strings.Cut(parts[0], "\n"+rulesKey+" "); found {
		name, _, _ := strings.Cut(rules, "\n")
		if err := c.Rules.UnmarshalText([]byte(name)); err != nil {
			return c, err
		}
	}
	twists := strings.Join(strings.Split(parts[0], "\n"+twistKey+" ")[1:], ",")
	for _, err := range []error{
		c.Mode.UnmarshalText(mode), c.Size.UnmarshalText(size), c.Edges.UnmarshalText(edges), c.Start.UnmarshalText(start),
		c.Twists.UnmarshalText([]byte(twists)),
	} {
		if err != nil {
			return c, err
		}
	}
	for i, text := range parts[1:] {
		l, err := level.Parse(fmt.Sprint("level ", i+1), []byte(text))
		if err != nil {
			return c, err
		}
		// Parse tidies a name further than CanonicalText does, and the checksum covers the name as written.
		l.Name, l.Author = headerValue(text, "name"), headerValue(text, "author")
		c.Levels = append(c.Levels, l)
	}
	if !bytes.Equal(formatSetup(c), setup) {
		return c, errBadSetup
	}
	return c, nil
}

// headerValue returns what a level file's header says after "key = ", exactly as written.
func headerValue(levelText, key string) string {
	_, rest, _ := strings.Cut("\n"+levelText, "\n"+key+" = ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

var errBadSetup = errors.New("its settings are not written as the game writes them")
