package tty

import (
	"os"
	"path/filepath"
	"testing"
)

func TestUnderWSLTheClipboardGetsUTF16(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "clip.exe"), []byte("#!/bin/sh\ncat >\"$0.got\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("WSL_DISTRO_NAME", "Debian")
	if err := writeClipboard("a蛇", os.Getenv); err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(filepath.Join(dir, "clip.exe.got"))
	if want := "\xff\xfea\x00\xc7\x86"; err != nil || string(got) != want {
		t.Errorf("clip.exe got %q, %v; want %q", got, err, want)
	}
}
