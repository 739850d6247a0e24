//go:build unix

package cli_test

import (
	"bytes"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
)

func TestAnInterruptEndsReplayWhileItReads(t *testing.T) {
	// A child inherits an ignored signal, as in a background job, but not a handled one.
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt)
	defer stop()
	cmd := exec.Command("snake", "replay", "/dev/stdin")
	file, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	// This is more than a pipe holds, so the write returns only once snake is reading.
	if _, err := file.Write(bytes.Repeat([]byte("\n"), 2<<20)); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	err = cmd.Wait()
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGINT {
		t.Errorf("got %v, want an end by the signal", err)
	}
}
