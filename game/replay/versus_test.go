package replay

import (
	"math/rand/v2"
	"strings"
	"testing"

	"snake/game"
	"snake/game/level"
)

func TestOnlyNewMatchesAreVersion2(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*game.Config)
		want   string
	}{
		"the usual numbers": {func(c *game.Config) { c.Players, c.Rounds = 2, 3 }, "1\n.*dealt\ninputs"},
		"players":           {func(c *game.Config) { c.Players = 3 }, "2\n.*dealt\nplayers 3\ninputs"},
		"rounds":            {func(c *game.Config) { c.Rounds = 1 }, "2\n.*dealt\nrounds 1\ninputs"},
		"a level":           {func(c *game.Config) { c.Levels = level.Campaign()[:1] }, "2\n.*dealt\nlevel"},
	} {
		config := configFor(game.Versus, 1)
		test.change(&config)
		version, setup, _ := strings.Cut(test.want, ".*")
		if file := string(start(t, config).Encode()); !strings.HasPrefix(file, firstLine+" "+version) || !strings.Contains(file, setup) {
			t.Errorf("%s: the file is\n%s", name, file)
		}
	}
}

func TestMatchesOfAnySizeEndAndReplay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(40) {
		config := configFor(game.Versus, seed)
		config.Players, config.Rounds, config.Size = 3+int(seed%4), 1+int(seed%3), game.MinSize(game.MaxSnakes)
		config.Twists = game.Twists(random.Uint32()&random.Uint32()) & game.TwistsOf(game.AllTwists()...)
		if seed%5 == 0 {
			config.Levels = level.Campaign()[seed/5:][:1]
		}
		r, turns := start(t, config), make([]game.Direction, config.Players)
		var early []byte
		for r.Game().Status() == game.Playing {
			for i := range turns {
				turns[i] = game.Direction(max(0, random.IntN(16)-11))
			}
			if r.Step(turns...); r.Game().Moves() == 2 {
				early = r.Encode()
			}
		}
		file := r.Encode()
		p := read(t, string(file)).Player()
		if p.Seek(p.Len()); describe(p.Game()) != describe(r.Game()) {
			t.Fatalf("it plays back differently:\n%s", file)
		}
		forward, _ := Extends(file, early)
		backward, _ := Extends(early, file)
		if !forward || backward {
			t.Fatalf("it extends its start: %t, and the reverse: %t\n%s", forward, backward, file)
		}
	}
}

// The file is never to be written again. If it fails, a rule or the format has changed.
func TestGoldenReplayPinsAMatchOfSix(t *testing.T) {
	file := goldenFile(t, "versus-six")
	r := read(t, file)
	if _, decided := r.Game().Champion(); !decided || len(r.Game().Snakes()) != 6 || string(r.Encode()) != file {
		t.Errorf("it is now written as\n%s", r.Encode())
	}
}
