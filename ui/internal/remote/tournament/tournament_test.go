package tournament

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/game/replay"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/remote/bot/bottest"
)

func TestMain(m *testing.M) { bottest.Main(m) }

// observer keeps the names of the entrants that had trouble.
type observer struct{ troubled []string }

func (o *observer) Trouble(entrant string, _ *bot.Failure) { o.troubled = append(o.troubled, entrant) }
func (o *observer) Progress(int, int, func() []Row)        {}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func optionsFor(t *testing.T, seats, games int, entrants ...string) Options {
	config := game.DefaultConfig()
	config.Mode, config.Players, config.Rounds, config.Seed = game.Versus, seats, 1, 1
	config.Size = game.Size{Width: 14, Height: 12}
	options := Options{Config: config.Normalized(), Games: games, Timeout: time.Minute, MaxMoves: 60}
	for _, argument := range entrants {
		entrant, err := ParseEntrant(argument)
		must(t, err)
		options.Entrants = append(options.Entrants, entrant)
	}
	must(t, options.Validate())
	return options
}

// run plays a tournament, and returns its rows by name.
func run(t *testing.T, options Options) map[string]Row {
	t.Helper()
	tournament, err := Open(options, new(observer))
	must(t, err)
	must(t, errors.Join(tournament.Run(), tournament.Close()))
	rows := map[string]Row{}
	for _, row := range tournament.Standings() {
		if row.Loss != nil {
			row.Loss.replay = nil
		}
		rows[row.Name] = row
	}
	return rows
}

func sortedLines(t *testing.T, dir string) []string {
	text, err := os.ReadFile(filepath.Join(dir, resultsFile))
	must(t, err)
	return slices.Sorted(strings.Lines(string(text)))
}

func TestParseEntrant(t *testing.T) {
	for argument, want := range map[string][2]string{
		"Hard":                        {"", "hard"},
		"boss=hard":                   {"boss", "hard"},
		"ann=python3 ann.py --n=3":    {"ann", "python3 ann.py --n=3"},
		"no-such-python a.py --n=3":   {"", "no-such-python a.py --n=3"},
		"standin says depth=3":        {"", "standin says depth=3"},
		"Team Rocket=./bot":           {"Team Rocket", "./bot"},
		"http://localhost:8000/?a=b":  {"", "http://localhost:8000/?a=b"},
		"\x1b[2Jbob=http://localhost": {"bob", "http://localhost"},
	} {
		if e, err := ParseEntrant(argument); err != nil || [2]string{e.Name, e.player()} != want {
			t.Errorf("%q gives %q and %q, with error %v", argument, e.Name, e.player(), err)
		}
	}
}

func TestTwoCopiesOfOneBotEndLevel(t *testing.T) {
	rows := run(t, optionsFor(t, 2, 7, "normal", "normal", "standin says ."))
	a, b, straight := rows["normal"], rows["normal-2"], rows["standin"]
	if a.Games != 16 || a.Rank != 1 || b.Rank != 1 || a.Points != b.Points || a.Rating != b.Rating || a.Wins != b.Wins {
		t.Errorf("the copies end as %+v and %+v", a, b)
	}
	if straight.Rank != 3 || straight.High >= a.Rating || a.Points+b.Points+straight.Points != 24 || a.Beaten[2] == 0 {
		t.Errorf("the bot that goes straight ends as %+v", straight)
	}
}

func TestOneBadGameCostsOneGame(t *testing.T) {
	options := optionsFor(t, 2, 4, "flaky=standin crashes 2", "rude=standin says hello", "quitter=standin says q", "easy")
	options.Folder = t.TempDir()
	rows := run(t, options)
	for name, want := range map[string]int{"flaky": 2, "rude": 12, "quitter": 12, "easy": 0} {
		if row := rows[name]; row.Games != 12 || row.Forfeits != want || row.Losses < want {
			t.Errorf("%s ends as %+v, want %d forfeits", name, row, want)
		}
	}
	logs, _ := filepath.Glob(filepath.Join(options.Folder, logsDir, "*-flaky.txt"))
	if len(logs) != 2 {
		t.Fatalf("the logs are %v", logs)
	}
	if log, _ := os.ReadFile(logs[0]); !strings.HasPrefix(string(log), "--- move 2\nno safe move\n") {
		t.Errorf("the log reads %q", log)
	}
}

func TestTheOthersPlayOnAfterAForfeit(t *testing.T) {
	rows := run(t, optionsFor(t, 3, 3, "rude=standin says hello", "wall=standin says .", "normal"))
	for name, want := range map[string]float64{"rude": 0, "wall": 1.5, "normal": 3} {
		if rows[name].Points != want {
			t.Errorf("%s ends as %+v, want %v points", name, rows[name], want)
		}
	}
}

func TestSurvivorsDrawAtTheLimitOfMoves(t *testing.T) {
	options := optionsFor(t, 2, 2, "easy", "hard")
	options.MaxMoves = 3
	if row := run(t, options)["easy"]; row.Draws != 2 || row.Points != 1 || row.Loss != nil {
		t.Errorf("easy ends as %+v", row)
	}
}

func TestEntrantsThatCannotPlayAreReportedBeforeTheFirstGame(t *testing.T) {
	broken := bottest.Serve(t, http.NotFoundHandler())
	options := optionsFor(t, 2, 2, "a=no-such-program", "b=standin leaves", "c="+broken, "hard")
	options.Folder = t.TempDir()
	seen := new(observer)
	if _, err := Open(options, seen); !errors.Is(err, ErrUnavailable) || !slices.Equal(seen.troubled, []string{"a", "b", "c"}) {
		t.Errorf("got %v after reports of %v", err, seen.troubled)
	}
	mended := optionsFor(t, 2, 2, "easy", "hard")
	mended.Folder = options.Folder
	run(t, mended) // The folder is still free.
}

func TestNamesComeFromFilesAndDetails(t *testing.T) {
	url := bottest.Battlesnake(t, bottest.Answering(`{"move":"up"}`))
	rows := run(t, optionsFor(t, 4, 1, "standin prints bots/ann.py", url, url, "sam=easy"))
	for _, name := range []string{"ann", "sam", "sam-2", "sam-3"} {
		if rows[name].Games != 4 {
			t.Errorf("%s is missing from %v", name, rows)
		}
	}
}

func TestAResumedTournamentEndsAsAnUnbrokenOneOnOtherCores(t *testing.T) {
	options := optionsFor(t, 2, 4, "easy", "normal", "standin crashes 2")
	options.Folder = t.TempDir()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	want, wantLines := run(t, options), sortedLines(t, options.Folder)

	// This is what kill -9 leaves at worst: games missing from the middle, and half of a line.
	kept := wantLines[7] + wantLines[2] + wantLines[3] + wantLines[4][:40]
	must(t, os.WriteFile(filepath.Join(options.Folder, resultsFile), []byte(kept), 0o600))
	runtime.GOMAXPROCS(1)
	if got := run(t, options); !reflect.DeepEqual(got, want) {
		t.Errorf("the standings are %+v, want %+v", got, want)
	}
	if got := sortedLines(t, options.Folder); !slices.Equal(got, wantLines) {
		t.Errorf("the results are %v, want %v", got, wantLines)
	}

	file, err := os.Open(filepath.Join(options.Folder, replayPath(11)))
	must(t, err)
	defer file.Close()
	_, err = replay.Read(file)
	must(t, err)
}

func TestAFolderIsRefusedUnlessItIsThisTournaments(t *testing.T) {
	options := optionsFor(t, 2, 2, "easy", "normal")
	options.Folder = t.TempDir()
	run(t, options)
	before := sortedLines(t, options.Folder)
	refused := func(o Options, want string) {
		t.Helper()
		if _, err := Open(o, new(observer)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for want, change := range map[string]func(*Options){
		"other entrants": func(o *Options) { o.Entrants = optionsFor(t, 2, 2, "easy", "hard").Entrants },
		"seed":           func(o *Options) { o.Config.Seed++ },
		"rules":          func(o *Options) { o.Config.Rules = game.RoyaleRules },
		"--games":        func(o *Options) { o.Games = 4 },
		"--bot-timeout":  func(o *Options) { o.Timeout = time.Second },
		"--max-moves":    func(o *Options) { o.MaxMoves++ },
	} {
		other := options
		change(&other)
		refused(other, want)
	}

	running, err := Open(options, new(observer))
	must(t, err)
	refused(options, "is running")
	must(t, running.Close())
	if after := sortedLines(t, options.Folder); !slices.Equal(before, after) {
		t.Errorf("the results have become %v", after)
	}

	must(t, os.WriteFile(filepath.Join(options.Folder, resultsFile), []byte(before[0]+before[0]), 0o600))
	refused(options, "line 2")
	must(t, os.Remove(filepath.Join(options.Folder, manifestFile)))
	refused(options, "already holds")
}

func TestANameCannotLeadOutOfTheFolder(t *testing.T) {
	for name, want := range map[string]string{"../../x": "______x", `a:\b*`: "a__b_", "小明": "小明"} {
		if got := logPath(7, 1, name); got != fmt.Sprintf("stderr/000007-seat1-%s.txt", want) {
			t.Errorf("%q gives %s", name, got)
		}
	}
}
