package store

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

const childEnv = "SNAKE_STORE_TEST_CHILD"

// child returns a command that runs the current test again, with childEnv set to arg.
func child(t *testing.T, arg string) *exec.Cmd {
	name, _, _ := strings.Cut(t.Name(), "/")
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+name+"$")
	// The race detector would idle for a second at exit.
	cmd.Env = append(os.Environ(), childEnv+"="+arg, "GORACE=atexit_sleep_ms=0")
	return cmd
}

func TestEightProcessesLoseNothing(t *testing.T) {
	const copies, gamesEach = 8, 3
	if number, path, isChild := strings.Cut(os.Getenv(childEnv), " "); isChild {
		must(io.ReadAll(os.Stdin)) // the starting gun
		s := New(path, time.Minute)
		s.writeWait = time.Minute
		must(s.Scores())
		s.Set("copy"+number, "was here")
		for i := range gamesEach {
			finish(s, nth(100+gamesEach*must(strconv.Atoi(number))+i, 10))
			check(t, s.Flush())
		}
		fmt.Print(strings.Repeat("recovered\n", len(s.Recoveries())))
		return
	}

	sp := newSpecimen(t)
	for name, test := range map[string]struct {
		store      *Store
		before     contents
		recoveries int
	}{
		"no file":      {newStore(t), contents{}, 0},
		"damaged file": {plant(t, sp.file[:3*pageSize], sp.backup), sp.want, 1},
	} {
		t.Run(name, func(t *testing.T) {
			start, gun, err := os.Pipe()
			check(t, err)
			defer start.Close()
			var children [copies]*exec.Cmd
			var outputs [copies]bytes.Buffer
			for i := range children {
				children[i] = child(t, fmt.Sprint(i, " ", test.store.path))
				children[i].Stdin, children[i].Stdout, children[i].Stderr = start, &outputs[i], &outputs[i]
				check(t, children[i].Start())
			}
			check(t, gun.Close())
			recoveries := 0
			for i, cmd := range children {
				if err := cmd.Wait(); err != nil {
					t.Errorf("copy %d: %v\n%s", i, err, &outputs[i])
				}
				recoveries += strings.Count(outputs[i].String(), "recovered")
			}
			same(t, "recoveries", recoveries, test.recoveries)
			same(t, "files", len(folder(test.store)), 2+test.recoveries)

			after := contentsOf(test.store)
			same(t, "new scores", len(after.Scores)-len(test.before.Scores), copies*gamesEach)
			same(t, "new games", after.Stats.Games-test.before.Stats.Games, copies*gamesEach)
			same(t, "new settings", len(after.Settings)-len(test.before.Settings), copies)
			write(t, test.store.path, nil)
			same(t, "contents of the backup", contentsOf(test.store), after)
		})
	}
}
