// Package atomicfile writes a file whole or not at all. The contents go to a
// hidden file in the same folder, which gets its name once it is on the disk.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file, and replaces any existing one at path. fill writes the contents. It may close the file, if it
// has synced it.
func Replace(path string, mode fs.FileMode, fill func(*os.File) error) error {
	return write(path, mode, fill, os.Rename)
}

// Create is like Replace, but fails with [fs.ErrExist] if the name is taken.
func Create(path string, mode fs.FileMode, fill func(*os.File) error) error {
	return write(path, mode, fill, func(draft, path string) error {
		err := os.Link(draft, path)
		if err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
		// Some file systems have no hard links.
		if _, err := os.Lstat(path); err == nil {
			return &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
		}
		return os.Rename(draft, path)
	})
}

// Check reports whether a file could be written at path, and leaves nothing behind.
func Check(path string) error {
	return write(path, 0o600, func(*os.File) error { return nil }, func(_, _ string) error { return nil })
}

// write fills a hidden temporary file, the draft, syncs it, and calls publish to give it its final name.
func write(path string, mode fs.FileMode, fill func(*os.File) error, publish func(draft, path string) error) error {
	folder, _ := filepath.Split(path) // filepath.Dir would resolve ".." without regard for links.
	draft := folder + ".snake-" + rand.Text()[:8] + ".tmp"
	file, err := os.OpenFile(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return withoutDraft(err, draft, path)
	}
	defer os.Remove(draft)
	fillErr := fill(file)
	syncErr := unlessClosed(file.Sync())
	closeErr := unlessClosed(file.Close())
	if err := cmp.Or(fillErr, syncErr, closeErr); err != nil {
		return withoutDraft(err, draft, path)
	}
	if err := publish(draft, path); err != nil {
		return withoutDraft(err, draft, path)
	}
	// Syncing the folder makes the new name survive a power cut. Errors are ignored, because not all systems can sync a
	// folder.
	if dir, err := os.Open(folder + "."); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return nil
}

// unlessClosed drops the error that comes from fill having closed the file.
func unlessClosed(err error) error {
	if errors.Is(err, fs.ErrClosed) {
		return nil
	}
	return err
}

// withoutDraft replaces the temporary file's name in an error with the path that the caller asked for.
func withoutDraft(err error, draft, path string) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause.Path == draft {
		return &fs.PathError{Op: cause.Op, Path: path, Err: cause.Err}
	}
	if cause, ok := errors.AsType[*os.LinkError](err); ok && cause.Old == draft {
		return &fs.PathError{Op: "write", Path: path, Err: cause.Err}
	}
	return err
}
