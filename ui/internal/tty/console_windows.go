package tty

import (
	"context"
	"io"
	"os"

	tea "github.com/charmbracelet/bubbletea"
)

// keyboard is left to Bubble Tea, as the console delivers whole keys, not bytes.
type keyboard struct{ file *os.File }

func (k *keyboard) open(context.Context, func()) (io.Reader, error) { return k.file, nil }

func (*keyboard) restore() {}

// jobControl has nothing to do: Windows cannot suspend a process, so Ctrl+Z only pauses.
type jobControl struct{}

func newJobControl(*Terminal) *jobControl { return &jobControl{} }

func (*jobControl) close() {}

func (*jobControl) requestStop() {}

func (*jobControl) serve(ctx context.Context, _ *tea.Program) { <-ctx.Done() }

// discardOutput is not needed, since a console never stops reading for long.
func discardOutput(uintptr) {}
