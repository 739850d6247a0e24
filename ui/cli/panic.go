package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"snake/store/outfile"
	"snake/ui/internal/term/panics"
)

// saveStack writes the stack of a panic to a new file, and returns an error
// that names the file. Any other error is returned as it is.
func (inv *invocation) saveStack(err error) error {
	panicked, ok := errors.AsType[*panics.Error](err)
	if !ok {
		return err
	}
	report := fmt.Sprintf("snake %s, %s %s/%s\npanic: %s\n\n%s",
		version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, panicked.Cause, panicked.Stack)
	path, writeErr := writeReport(inv.besideData("."), report)
	if writeErr != nil {
		path, writeErr = writeReport(os.TempDir(), report)
	}
	if writeErr != nil {
		return fmt.Errorf("%w: cannot save its stack: %w", err, writeErr)
	}
	return fmt.Errorf("%w: its stack is in %s", err, path)
}

// writeReport writes a report to a file with a random name in a folder, and returns its path.
func writeReport(folder, report string) (path string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path = filepath.Join(folder, "snake-panic-"+rand.Text()[:8]+".txt")
	return path, outfile.WriteFile(path, []byte(report))
}
