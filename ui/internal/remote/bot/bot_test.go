package bot

import (
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/bot/bottest"
)

func TestMain(m *testing.M) { bottest.Main(m) }

// patient is a timeout that no answer reaches, however busy the machine is.
const patient = time.Minute

// configFor returns a game on 11×11 with the given rules and number of snakes.
func configFor(rules game.Rules, snakes int) game.Config {
	config := game.DefaultConfig()
	config.Rules, config.Size, config.Seed = rules, game.Size{Width: 11, Height: 11}, 1
	if snakes > 1 {
		config.Mode, config.Players = game.Versus, snakes
	}
	return config.Normalized()
}

// start seats bots in the first seats, and the computer in the others.
func start(t *testing.T, roster *Roster, config game.Config, given ...string) *match.Match {
	t.Helper()
	lineup := match.LineupOf(config.Snakes()).WithoutHumans()
	var bots []Bot
	for snake, value := range given {
		b, err := Parse(value)
		if err != nil {
			t.Fatal(err)
		}
		bots = append(bots, b)
		lineup.Seats[snake].Driver, lineup.Seats[snake].Label = match.Bot, b.Name()
	}
	m, err := roster.StartWith(bots, config, lineup)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = roster.Close() })
	return m
}

// play makes at most the given number of moves, ends the game, and waits for the bots.
func play(m *match.Match, moves int) {
	for ; moves > 0 && m.Game().Status() == game.Playing; moves-- {
		m.Step()
	}
	m.Quit()
	for _, seat := range SeatsOf(m) {
		seat.Wait()
	}
}

func heading(m *match.Match) game.Direction { return m.Game().Snakes()[0].Heading() }

func TestParse(t *testing.T) {
	for given, want := range map[string]string{
		"python3 -u bots/ann.py --depth 3": "ann.py",
		"./mine weights.bin":               "mine",
		"greedy . 0.5 --log=a.txt":         "greedy",
		"./mine":                           "mine",
		"HTTP://localhost:8000/alpha":      "localhost:8000",
		"localhost:8000":                   "write http://localhost:8000",
		"127.0.0.1:8000/alpha":             "write http://127.0.0.1:8000/alpha",
		"[::1]:8000":                       "write http://[::1]:8000",
		"http://":                          "bad bot address",
		"":                                 "bad bot",
	} {
		b, err := Parse(given)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && b.Name() != want {
			t.Errorf("%q gives %v and error %v, want %s", given, b, err, want)
		}
	}
}

func TestAPasswordIsNotRepeated(t *testing.T) {
	if b, _ := Parse("http://ann:secret@localhost:8000"); strings.Contains(b.String()+b.Name(), "secret") {
		t.Errorf("the bot is shown as %s, named %s", b, b.Name())
	}
}

func TestTheJournalKeepsTheLatestNotesWithinItsSize(t *testing.T) {
	j, line := &journal{byMove: true}, strings.Repeat("x", 1000)
	for move := range 50 {
		for range maxNoteLines + 7 {
			j.addLine(move, line)
		}
	}
	notes := j.notesUpTo(49, 100)
	last := notes[len(notes)-1]
	if len(notes)*maxNoteLines*len(line) > maxJournalSize || last.Move != 49 || last.Skipped != 7 {
		t.Errorf("kept %d notes, the last of move %d with %d lines skipped", len(notes), last.Move, last.Skipped)
	}
}
