package cli_test

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"snake/ui/cli"
)

type panickingReader struct{}

func (panickingReader) Read([]byte) (int, error) { panic("a bug\nin two lines") }

func TestPanicLeavesItsStackInTheFileThatTheErrorNames(t *testing.T) {
	home, temporary := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	if err := os.WriteFile(filepath.Join(home, "file"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	// A folder cannot be made where a file is, so the second report goes elsewhere.
	for dataFolder, want := range map[string]string{"new": filepath.Join(home, "new"), "file": temporary} {
		var stderr strings.Builder
		status := cli.Run([]string{"sim", "--data", filepath.Join(home, dataFolder, "snake.db")}, panickingReader{}, io.Discard, &stderr)
		line := regexp.MustCompile(`^snake: internal error: "a bug.*": its stack is in (.*)\n$`).FindStringSubmatch(stderr.String())
		if status != 1 || line == nil || filepath.Dir(line[1]) != want {
			t.Fatalf("got status %d and %q, want 1 and a file in %s", status, &stderr, want)
		}
		if report, err := os.ReadFile(line[1]); !strings.Contains(string(report), "panickingReader.Read") {
			t.Errorf("the file holds %q (%v)", report, err)
		}
	}
}
