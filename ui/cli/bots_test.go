package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"snake/ui/internal/remote/bot/bottest"
)

// runBots runs a command line, and then each bot.
func runBots(line string, bots ...string) (stdout, stderr string, status int) {
	args := strings.Fields(line)
	if len(bots) > 0 { // No answer may be late only because the machine is busy. The line can still set another timeout.
		args = slices.Insert(args, 1, "--bot-timeout", "1m")
	}
	for _, b := range bots {
		args = append(args, "--bot", b)
	}
	var out, errs bytes.Buffer
	status = Run(args, strings.NewReader(""), &out, &errs)
	return out.String(), errs.String(), status
}

func lastState(stdout string) string {
	return stdout[strings.LastIndex(stdout[:len(stdout)-1], "\n")+1:]
}

func TestABotPlaysTheGameOfSimWithTheSameKeys(t *testing.T) {
	const line = "sim --json --seed 1 --board small"
	var typed bytes.Buffer
	Run(strings.Fields(line), strings.NewReader("s+a.wq"), &typed, io.Discard)
	if played, stderr, _ := runBots(line, "standin says s + a . W q"); lastState(played) != lastState(typed.String()) {
		t.Errorf("the bot ends on %s%s, and the keys on %s", lastState(played), stderr, lastState(typed.String()))
	}
}

func TestABotThatCirclesEnds(t *testing.T) {
	for flags, want := range map[string]string{"--board 8x6 --mode zen": `"moves":2304,"status":"quit"`, "--max-moves 9": `"moves":9,"status":"quit"`} {
		if stdout, stderr, _ := runBots("sim --json --seed 1 "+flags, "standin circles"); !strings.Contains(lastState(stdout), want) {
			t.Errorf("%s: %s%s", flags, lastState(stdout), stderr)
		}
	}
}

func TestABotThatFailsIsReportedWithItsStderr(t *testing.T) {
	_, stderr, status := runBots("sim --mode versus --players easy,bot --seed 1", "standin echoes")
	if want := `"seat":1}` + "\nsnake: bot 'standin echoes', move 0: it has exited"; status != exitFailure || !strings.Contains(stderr, want) {
		t.Errorf("status %d, and %q", status, stderr)
	}
}

func TestABenchGoesOnAfterAFailedGame(t *testing.T) {
	stdout, stderr, status := runBots("bench --games 5 --seed 1 --board 12x6 --json", "standin crashes 3")
	var summary benchSummary
	must(t, json.Unmarshal([]byte(stdout), &summary))
	if summary.Games != 4 || !slices.Equal(summary.FailedSeeds, []uint64{3}) || status != exitFailure {
		t.Errorf("status %d, and %s", status, stdout)
	}
	if want := "  no safe move\nsnake: seed 3: bot 'standin crashes 3', move 2: "; !strings.HasPrefix(stderr, want) {
		t.Errorf("stderr is %q", stderr)
	}
}

func TestABenchOfABotThatCannotStartPrintsNoFigures(t *testing.T) {
	if stdout, stderr, status := runBots("bench", "standin leaves"); stdout != "" || status != exitFailure {
		t.Errorf("status %d, and %s%s", status, stdout, stderr)
	}
}

func TestAURLPlaysByBattlesnakeRulesUnlessTheGameNeedsOurs(t *testing.T) {
	url := bottest.Battlesnake(t, bottest.Answering(`{"move":"up"}`))
	for flags, theirs := range map[string]bool{
		"":                                 true,
		"--mode versus --players bot,easy": true,
		"--edges wrap --board 7x7":         true,
		"--rules snake":                    false,
		"--twist fog":                      false,
		"--level windmill":                 false,
	} {
		stdout, stderr, status := runBots("sim --json --seed 1 --max-moves 1 "+flags, url)
		if status != exitDone || strings.Contains(stdout, `"rules":"battlesnake"`) != theirs {
			t.Errorf("%s: status %d, and %s%s", flags, status, stdout, stderr)
		}
	}
}

func TestAReplayPrintsTheStateOfEachMove(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.replay")
	played, _, _ := runBots("sim --json --seed 1 --board small --mode versus --players bot,easy --record "+file, "standin says .")
	for move, want := range slices.Collect(strings.Lines(played)) {
		if got, stderr, _ := runBots(fmt.Sprint("replay ", file, " --move ", move)); got != want {
			t.Fatalf("move %d is %s%s, want %s", move, got, stderr, want)
		}
	}
}

func TestBattlesnakesAreAskedAtOnceWithEveryField(t *testing.T) {
	var mutex sync.Mutex
	var calls []string
	var first []byte
	meeting := make(chan bool)
	url := bottest.Battlesnake(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.URL.Path == "/move" {
			select {
			case meeting <- true:
			case <-meeting:
			case <-r.Context().Done():
			}
		}
		mutex.Lock()
		defer mutex.Unlock()
		calls = append(calls, r.URL.Path)
		if first == nil && bytes.Contains(body, []byte(`"you":{"id":"seat-0"`)) {
			first = body
		}
		fmt.Fprint(w, `{"move":"up","shout":"hi"}`)
	})
	level := filepath.Join(t.TempDir(), "a.level")
	must(t, os.WriteFile(level, []byte("format = 2\ndirection = right, left\nstart\n########\n##.....#\n#@....2#\n#......#\n########\nend\n"), 0o600))
	runBots("sim --mode versus --players bot,bot --seed 1 --max-moves 1 --bot-timeout 20s --level "+level, url, url)
	if slices.Sort(calls); strings.Join(calls, "") != "/end/end/move/move/start/start" {
		t.Errorf("calls: %v", calls)
	}
	for _, want := range []string{
		`"ruleset":{"name":"standard","version":"v1.0.0","settings":{"foodSpawnChance":0,"minimumFood":1,"hazardDamagePerTurn":100,"royale":{"shrinkEveryNTurns":0},`,
		`"squad":{"allowBodyCollisions":false,"sharedElimination":false,"sharedHealth":false,"sharedLength":false}}},"map":"standard","timeout":20000,"source":"custom"},"turn":0,`,
		`"board":{"height":3,"width":6,"food":[{"x":`, `"hazards":[{"x":0,"y":2}],"snakes":[{"id":"seat-0","name":"127.0.0.1:`,
		`"health":100,"body":[{"x":0,"y":1}],"latency":"0","head":{"x":0,"y":1},"length":1,"shout":"","squad":"","customizations":{"color":"#888888","head":"default","tail":"default"}}`,
	} {
		if !bytes.Contains(first, []byte(want)) {
			t.Errorf("%s is not in %s", want, first)
		}
	}
}

func TestABenchOfABotIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, _, _ := runBots("bench --games 6 --seed 3 --board 8x6 --max-moves 40", "standin circles")
	runtime.GOMAXPROCS(4)
	four, _, _ := runBots("bench --games 6 --seed 3 --board 8x6 --max-moves 40", "standin circles")
	if one != four || !strings.Contains(one, "autopilot") || !strings.Contains(one, "worst game: --seed ") {
		t.Errorf("one core gives\n%sand four\n%s", one, four)
	}
}

func TestBotsAndSeatsHaveToMatch(t *testing.T) {
	for _, line := range []string{"bench --mode versus --players bot,bot", "bench --mode versus --players hard,easy", "play", "sim --bot x", "sim --bot-timeout 0", "sim --bot http://"} {
		if _, stderr, status := runBots(line, "x"); status != exitUsage {
			t.Errorf("%s: status %d, and %q", line, status, stderr)
		}
	}
}

// One operation is a move on the default board, with the pipes and a bot that answers at once.
func BenchmarkBotMove(b *testing.B) {
	if _, stderr, status := runBots(fmt.Sprint("sim --json --mode zen --seed 1 --max-moves ", b.N), "standin circles"); status != exitDone {
		b.Fatal(stderr)
	}
}
