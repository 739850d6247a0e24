package cli

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
	"snake/game/replay"
	"snake/store/levelfiles"
	"snake/ui/internal/player/prefs"
)

// friend has saved settings that differ from those of any game below, and plays on a later day.
var (
	friend       = prefs.Defaults(func(string) string { return "" }).WithStored(prefs.Values{"speed": "2", "board": "fit", "edges": "wrap", "food": "7", "start": "random", "opponent": "easy", "players": "human,human,easy", "rounds": "1"})
	friendMoment = prefs.StartContext{Now: time.Now(), Fit: game.Size{Width: 50, Height: 9}, Seed: 99}
)

// shellWords returns the arguments that a real shell makes of a line.
func shellWords(t *testing.T, line string) []string {
	if !strings.Contains(line, "'") {
		return strings.Fields(line)[2:]
	}
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell to read the quotes")
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", `snake() { printf '%s\n' "$@"; }; `+line)
	cmd.Dir = t.TempDir()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")[1:]
}

func mustGiveTheSameGame(t *testing.T, data string, config game.Config) {
	t.Helper()
	command, ok := prefs.CommandFor(config, match.AgainstComputers(config.Snakes()))
	if !ok {
		t.Fatalf("no command for mode %s", config.Mode)
	}
	inv := &invocation{data: data, flags: prefs.Values{}}
	cmd, flags := inv.newPlayCommand()
	if err := cmd.ParseFlags(shellWords(t, strings.Join(command.Parts, " "))); err != nil {
		t.Fatalf("%s: %v", strings.Join(command.Parts, " "), err)
	}
	setup, err := flags.request()
	if err != nil {
		t.Fatalf("%s: %v", strings.Join(command.Parts, " "), err)
	}
	settings := friend.WithStored(inv.flags)
	config.SeedChosen = true
	if got, want := setupOf(t, setup.Config(settings, friendMoment)), setupOf(t, config); !bytes.Equal(got, want) {
		t.Errorf("%s gives\n%s\nwant\n%s", strings.Join(command.Parts, " "), got, want)
	}
	if config.Mode == game.Versus && settings.Lineup.String() != match.AgainstComputers(config.Snakes()).String() {
		t.Errorf("%s seats %s", strings.Join(command.Parts, " "), settings.Lineup)
	}
}

func setupOf(t *testing.T, config game.Config) []byte {
	recording, err := replay.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	return recording.Encode()
}

func TestAChallengeGivesTheSameGame(t *testing.T) {
	data := filepath.Join(t.TempDir(), "snake.db")
	moment := prefs.StartContext{Now: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC), Fit: game.Size{Width: 31, Height: 17}, Seed: 1<<64 - 1}
	defaults := prefs.Defaults(func(string) string { return "" })
	sets := []game.Twists{0, game.TwistsOf(game.AllTwists()...)}
	for _, twist := range game.AllTwists() {
		sets = append(sets, game.TwistsOf(twist))
	}
	for _, mode := range game.Modes() {
		for _, settings := range []prefs.Settings{defaults, friend.WithStored(prefs.Values{"speed": "9", "food": "3"})} {
			for _, twists := range sets {
				for _, l := range []*game.Level{nil, &level.Campaign()[23]} {
					if config := (prefs.GameRequest{Mode: mode, Twists: &twists, Level: l}).Config(settings, moment); config.Validate() == nil {
						mustGiveTheSameGame(t, data, config)
					}
					if twists != 0 {
						break // The level's name needs a shell, which is slow to start.
					}
				}
			}
		}
	}
}

func TestAChallengeNamesEveryBuiltInLevel(t *testing.T) {
	data := filepath.Join(t.TempDir(), "snake.db")
	for _, pack := range level.Packs() {
		for _, l := range pack.Levels {
			for _, mode := range []game.Mode{game.Campaign, game.Arcade} {
				config := prefs.GameRequest{Mode: mode, Level: &l, Pack: pack.Levels}.Config(friend, friendMoment)
				mustGiveTheSameGame(t, data, config)
				if command, _ := prefs.CommandFor(config, match.LineupOf(1)); command.NeedsLevel {
					t.Errorf("%s asks for a file", strings.Join(command.Parts, " "))
				}
			}
		}
	}
}

func TestAChallengeGivesTheSameMatch(t *testing.T) {
	for seats := 2; seats <= game.MaxSnakes; seats++ {
		settings := friend.WithStored(prefs.Values{"board": "large", "rounds": "7", "players": match.AgainstComputers(seats).String()})
		config := prefs.GameRequest{Mode: game.Versus}.Config(settings, friendMoment)
		if config.Snakes() != seats || config.RoundsNeeded() != 7 {
			t.Fatalf("the match has %d seats and %d rounds", config.Snakes(), config.RoundsNeeded())
		}
		mustGiveTheSameGame(t, filepath.Join(t.TempDir(), "snake.db"), config)
	}
}

func TestAChallengeSpellsALevelsNameForEveryShell(t *testing.T) {
	for _, name := range []string{"pond", "Dad's $HOME; `pwd`", `a\ "b" \`, "--seed", "小 池塘 *", "R & D | %PATH%"} {
		inv := &invocation{data: filepath.Join(t.TempDir(), "snake.db")}
		own, err := level.Parse("own", []byte("format = 2\nname = "+name+"\ntwists = fog\nspeed = 3\nstart\n##########\n#        #\n#     @  #\n#        #\n##########\nend\n"))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := inv.library().SaveLevel(own, levelfiles.Ref{}, levelfiles.Ref{}); err != nil {
			t.Fatal(err)
		}
		config := prefs.GameRequest{Level: &own, Twists: new(game.Twists)}.Config(friend, friendMoment)
		mustGiveTheSameGame(t, inv.data, config)
		if command, _ := prefs.CommandFor(config, match.LineupOf(1)); !command.NeedsLevel || strings.ContainsAny(strings.Join(command.Parts, ""), "'\"\\&|$%`;*") {
			t.Errorf("the challenge for the level %q is %+v", name, command)
		}
	}
}

func TestNoChallengeNamesAnotherLevel(t *testing.T) {
	impostor := level.Campaign()[1]
	impostor.Name = level.Campaign()[0].Name + "!"
	for _, mode := range []game.Mode{game.Classic, game.Campaign} {
		setup := prefs.GameRequest{Mode: mode, Level: &impostor, Pack: []game.Level{impostor}}
		if command, ok := prefs.CommandFor(setup.Config(friend, friendMoment), match.LineupOf(1)); ok {
			t.Errorf("%s would start another level", strings.Join(command.Parts, " "))
		}
	}
}
