package replay

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/game"
)

func goldenFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".replay"))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n") // Git may check the file out with CRLF.
}

// The files in testdata stand for the games that players have stored, and are
// never to be written again. If one fails, a rule or the format has changed.
func TestGoldenReplaysPinEveryMode(t *testing.T) {
	wantEvents := map[game.Mode]game.Events{
		game.Classic:  game.Ate | game.Crashed,
		game.Step:     game.Ate,
		game.Arcade:   game.Ate | game.Crashed | game.AteBonus,
		game.Campaign: game.Ate | game.Crashed | game.Cleared,
		game.Portal:   game.Ate | game.Crashed,
		game.Walls:    game.Ate | game.Crashed,
		game.Timed:    game.Ate,
		game.Zen:      game.Ate | game.Blocked,
		game.Daily:    game.Ate | game.Crashed,
		game.Versus:   game.Ate | game.Crashed,
	}
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			file := goldenFile(t, mode.String())
			r := read(t, file)
			if g := r.Game(); g.Mode() != mode || g.Status() == game.Playing {
				t.Errorf("a game of %s, %s; want a finished one of %s", g.Mode(), g.Status(), mode)
			}
			if again := string(r.Encode()); again != file {
				t.Errorf("it is now written as\n%s", again)
			}
			p := r.Player()
			var events game.Events
			for range p.Len() {
				events |= p.Step()
			}
			if events != wantEvents[mode] {
				t.Errorf("events %05b, want %05b", events, wantEvents[mode])
			}
		})
	}
}

// These files are of version 2. Portal and walls alone are modes, and have their files above.
func TestGoldenReplaysPinEveryTwist(t *testing.T) {
	names := []string{"portal-walls", "all-on-a-level", "all-but-trail", "shield-at-walls", "versus"}
	for _, twist := range game.AllTwists()[game.TwistFlip:] {
		names = append(names, twist.String())
	}
	seen := map[game.IncidentKind]bool{}
	for _, name := range names {
		file := goldenFile(t, "twists/"+name)
		r := read(t, file)
		if again := string(r.Encode()); again != file || !strings.HasPrefix(file, "snake replay 2\n") {
			t.Errorf("%s is now written as\n%s", name, again)
		}
		p := r.Player()
		for range p.Len() {
			p.Step()
			for _, incident := range p.Game().Incidents() {
				seen[incident.Kind] = true
			}
		}
	}
	for kind := game.Flipped; kind <= game.Redealt; kind++ {
		if !seen[kind] {
			t.Errorf("no file has an incident of kind %d", kind)
		}
	}
}
