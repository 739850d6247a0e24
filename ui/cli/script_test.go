package cli_test

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"snake/game"
	"snake/store"
	"snake/ui/cli"
	"snake/ui/internal/remote/bot/bottest"
)

func TestMain(m *testing.M) {
	// The tests of servers and bots mostly wait, so more of them can run at once than there are cores.
	_ = flag.Set("test.parallel", "8")
	testscript.Main(m, map[string]func(){
		"snake":   func() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
		"standin": bottest.Program,
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SNAKE_DATA", filepath.Join(env.WorkDir, "data", "snake.db"))
			env.Setenv("TZ", "UTC")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"fails": fails, "say": say, "last": last, "score": score, "player": player,
			"setting": setting, "newer": newer,
		},
	})
}

// fails STATUS PATTERN ARGS... runs snake, and expects that status and one line on stderr that matches.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec("snake", args[2:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", exit, args[0])
	}
	if line := regexp.MustCompile(`^snake: .*` + args[1] + `.*\n$`); !line.MatchString(ts.ReadFile("stderr")) {
		ts.Fatalf("stderr does not match %s", line)
	}
}

// say TEXT prints the text, which may hold Go's escapes, for "stdin stdout" to pass on.
func say(ts *testscript.TestScript, _ bool, args []string) {
	fmt.Fprint(ts.Stdout(), unescape(ts, args[0]))
}

// last cuts the standard output down to its last line.
func last(ts *testscript.TestScript, _ bool, _ []string) {
	lines := strings.Split(strings.TrimSpace(ts.ReadFile("stdout")), "\n")
	fmt.Fprintln(ts.Stdout(), lines[len(lines)-1])
}

// score NAME POINTS MODE[+TWISTS] WxH [SEED [LEVEL]] stores a score as it is given, as an editor of the file could.
func score(ts *testscript.TestScript, _ bool, args []string) {
	r := store.Result{
		ID: store.NewGameID(), Name: unescape(ts, args[0]), Table: store.TableID{Edges: game.Solid, Food: 1},
		Length: 9, Speed: 5, Moves: 330, Elapsed: 66 * time.Second, Status: game.HitWall,
		Date: time.Date(2030, time.March, 4, 5, 6, 7, 8, time.UTC),
	}
	_, err := fmt.Sscan(args[1], &r.Score)
	mode, twists, _ := strings.Cut(args[2], "+")
	ts.Check(r.Table.Twists.UnmarshalText([]byte(twists)))
	ts.Check(errors.Join(err, r.Table.Mode.UnmarshalText([]byte(mode)), r.Table.Size.UnmarshalText([]byte(args[3]))))
	if r.Table.Seeded = len(args) > 4; r.Table.Seeded {
		_, err = fmt.Sscan(args[4], &r.Table.Seed)
		ts.Check(err)
	}
	if len(args) > 5 {
		r.Table.Level, r.LevelName = "picture", unescape(ts, args[5])
	}
	data := store.New(ts.Getenv("SNAKE_DATA"), 0)
	data.Finish(r, []byte("unused"))
	ts.Check(data.Flush())
}

// player NAME adds a player, who is the one to play from then on.
func player(ts *testscript.TestScript, _ bool, args []string) {
	data := store.New(ts.Getenv("SNAKE_DATA"), 0)
	data.ChoosePlayer(data.AddPlayer(args[0]).ID)
	ts.Check(data.Flush())
}

// setting NAME VALUE saves a setting.
func setting(ts *testscript.TestScript, _ bool, args []string) {
	data := store.New(ts.Getenv("SNAKE_DATA"), 0)
	data.Set(args[0], args[1])
	ts.Check(data.Flush())
}

// newer FILE writes a data file of format version 99.
func newer(ts *testscript.TestScript, _ bool, args []string) {
	packed, err := os.Open("testdata/newer.db.gz")
	ts.Check(err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	ts.Check(err)
	data, err := io.ReadAll(unpacked)
	ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(args[0]), data, 0o600)))
}

func unescape(ts *testscript.TestScript, s string) string {
	unquoted, err := strconv.Unquote(`"` + strings.ReplaceAll(s, `"`, `\"`) + `"`)
	ts.Check(err)
	return unquoted
}
