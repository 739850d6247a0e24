//go:build unix

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/store"
	_ "snake/ui/cli" // A change to the game must invalidate the cached test result.
)

// waitTimeout only bounds a test that fails, so it is long enough for a loaded machine.
const waitTimeout = time.Minute

// binary is the path of the program under test.
var binary string

func TestMain(m *testing.M) {
	flag.StringVar(&binary, "binary", "", "test this `program` instead of building one")
	// The tests mostly wait, so more of them can run at once than there are cores.
	_ = flag.Set("test.parallel", "8")
	if flag.Parse(); binary != "" {
		m.Run()
		return
	}
	folder, err := os.MkdirTemp("", "snake-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "snake")
	if output, err := exec.Command("go", "build", "-race=false", "-buildvcs=false", "-o", binary, "snake").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, output)
	}
	m.Run()
}

// player is someone with a home directory and an environment of their own.
type player struct {
	*testing.T
	data string // The data file is at its default place.
	env  []string
}

func newPlayer(t *testing.T, env ...string) *player {
	t.Parallel()
	home := t.TempDir()
	return &player{T: t, data: filepath.Join(home, "snake", "snake.db"), env: append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_DATA_HOME=" + home,
		"USER=login", "TERM=xterm-256color", "LANG=en_US.UTF-8",
	}, env...)}
}

func (p *player) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *player) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.Context(), program, args...)
	cmd.Env = p.env
	return cmd
}

// pipe runs snake without a terminal.
func (p *player) pipe(args, input string) []byte {
	p.Helper()
	cmd := p.command(binary, strings.Fields(args)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), p.Output()
	output, err := cmd.Output()
	p.check(err)
	return output
}

// expectScores takes each score as "name points".
func (p *player) expectScores(want ...string) {
	p.Helper()
	var scores []struct {
		Name  string
		Score int
	}
	p.check(json.Unmarshal(p.pipe("scores --json", ""), &scores))
	var got []string
	for _, s := range scores {
		got = append(got, fmt.Sprint(s.Name, " ", s.Score))
	}
	if !slices.Equal(got, want) {
		p.Fatalf("the scores are %q, want %q", got, want)
	}
}

// store looks into the data file as another copy of the game would.
func (p *player) store() *store.Store { return store.New(p.data, waitTimeout) }

// eventually reports whether the condition came to hold.
func eventually(condition func() bool) bool {
	for deadline := time.Now().Add(waitTimeout); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
