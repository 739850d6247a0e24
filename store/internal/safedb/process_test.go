package safedb

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"snake/store/internal/expect"
)

const childEnv = "SAFEDB_TEST_CHILD"

// child returns a command that runs the current test again, with childEnv set to arg.
func child(t *testing.T, arg string) *exec.Cmd {
	name, _, _ := strings.Cut(t.Name(), "/")
	// A binary for another architecture starts only through the emulator that .ci/ports names.
	args := append(strings.Fields(os.Getenv("SAFEDB_TEST_EMULATOR")), expect.Must(os.Executable()), "-test.run=^"+name+"$")
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	// The race detector would idle for a second at exit.
	cmd.Env = append(os.Environ(), childEnv+"="+arg, "GORACE=atexit_sleep_ms=0")
	return cmd
}

func TestEightProcessesLoseNothing(t *testing.T) {
	const copies, savesEach = 8, 3
	if number, path, isChild := strings.Cut(os.Getenv(childEnv), " "); isChild {
		expect.Must(io.ReadAll(os.Stdin)) // This makes all start at once.
		db := open(path)
		expect.Must(contents(db))
		for i := range savesEach {
			put(db, fmt.Sprint("key", number, "-", i), "new")
			expect.NoError(t, db.Flush())
		}
		fmt.Print(strings.Repeat("recovered\n", len(db.Recoveries())))
		return
	}

	fix := newFixture(t)
	for name, test := range map[string]struct {
		db         *DB
		before     int
		recoveries int
	}{
		"no file":      {newDB(t), 0, 0},
		"damaged file": {withFiles(t, fix.file[:3*pageSize], fix.backup), len(fix.want), 1},
	} {
		t.Run(name, func(t *testing.T) {
			stdin, start, err := os.Pipe()
			expect.NoError(t, err)
			defer stdin.Close()
			var children [copies]*exec.Cmd
			var outputs [copies]bytes.Buffer
			for i := range children {
				children[i] = child(t, fmt.Sprint(i, " ", test.db.path))
				children[i].Stdin, children[i].Stdout, children[i].Stderr = stdin, &outputs[i], &outputs[i]
				expect.NoError(t, children[i].Start())
			}
			expect.NoError(t, start.Close())
			recoveries := 0
			for i, cmd := range children {
				if err := cmd.Wait(); err != nil {
					t.Errorf("copy %d: %v\n%s", i, err, &outputs[i])
				}
				recoveries += strings.Count(outputs[i].String(), "recovered")
			}
			expect.Equal(t, "recoveries", recoveries, test.recoveries)
			expect.Equal(t, "files", len(folder(test.db)), 2+test.recoveries)

			after := expect.Must(contents(test.db))
			expect.Equal(t, "new records", len(after)-test.before, copies*savesEach)
			write(t, test.db.path, nil)
			expect.Equal(t, "contents of the backup", expect.Must(contents(test.db)), after)
		})
	}
}
