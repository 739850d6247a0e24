//go:build unix

package outfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"snake/store/internal/expect"
)

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "old.replay")
	expect.NoError(t, WriteFile(old, []byte("old")))

	const limit = 1 << 20 // It binds the whole process, so it leaves room for the log of go test.
	var unlimited syscall.Rlimit
	expect.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
	expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: unlimited.Max}))
	data := make([]byte, limit+1)
	_, exportErr := Export(dir, "old.replay", data)
	errs := []error{exportErr, WriteFile(old, data), WriteFile(filepath.Join(dir, "new"), data)}
	expect.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))

	for _, err := range errs {
		expect.Error(t, err, syscall.EFBIG)
	}
	expect.Equal(t, "error", errs[1].Error(), "write "+old+": file too large")
	expect.Equal(t, "files", len(expect.Must(os.ReadDir(dir))), 1)
	expect.Equal(t, "the old file", string(expect.Must(os.ReadFile(old))), "old")
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	expect.NoError(t, os.Mkdir("links", 0o700))
	expect.NoError(t, os.Symlink("../target", "links/link"))
	expect.NoError(t, CheckWritable("links/link"))
	expect.Equal(t, "files after a check", len(expect.Must(os.ReadDir("."))), 1)
	expect.NoError(t, WriteFile("links/link", []byte("first")))
	expect.NoError(t, os.Chmod("target", 0o640))
	expect.NoError(t, WriteFile("links/link", []byte("second")))
	expect.Equal(t, "contents", string(expect.Must(os.ReadFile("target"))), "second")
	expect.Equal(t, "mode", expect.Must(os.Stat("target")).Mode(), 0o640)
	expect.Error(t, CheckWritable("missing/file"), fs.ErrNotExist)
}

func TestWriteFileWritesIntoAPipe(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	expect.NoError(t, syscall.Mkfifo(pipe, 0o600))
	expect.NoError(t, CheckWritable(pipe))
	written := make(chan error)
	go func() { written <- WriteFile(pipe, []byte("replay")) }()
	expect.Equal(t, "contents", string(expect.Must(os.ReadFile(pipe))), "replay")
	expect.NoError(t, <-written)
}
