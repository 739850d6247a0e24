package tty

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
)

// Run shows the model full screen until it quits, the player presses Ctrl+C,
// input ends, or SIGHUP, SIGTERM or SIGINT arrives. A panic in the model or in
// one of its commands ends it too, as a *panics.Error.
//
// Run then returns within a second, with the terminal restored. No method of the
// model is running or will run again, though commands may still be under way.
func (t *Terminal) Run(model tea.Model) error {
	signal.Notify(t.endSignals, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	lipgloss.SetColorProfile(t.Profile()) // Bubbles draws with the default renderer.

	ctx, end := context.WithCancel(context.Background())
	defer end()
	jobs := newJobControl(t)
	defer jobs.close()
	input, err := t.keyboard.open(ctx, end)
	if err != nil {
		return fmt.Errorf("cannot read the keyboard: %w", err)
	}

	guard := &guard{terminal: t, model: model, end: end, suspend: jobs.requestStop}
	program := tea.NewProgram(guard,
		tea.WithInput(input), tea.WithOutput(t.screen), tea.WithFilter(guard.filter),
		tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond), tea.WithoutSignalHandler())
	finished := runAsync(func() {
		defer end()
		// Once running, it fails only when it is told to, or the terminal is gone.
		if _, err := program.Run(); err != nil && !errors.Is(err, tea.ErrProgramKilled) {
			guard.fail(fmt.Errorf("cannot use the terminal: %w", err))
		}
	})
	go func() {
		select {
		case <-t.endSignals:
			end()
		case <-ctx.Done():
		}
	}()
	jobs.serve(ctx, program)

	err = guard.stop()
	t.release()
	program.Kill()
	await(finished, writeTimeout)
	return err
}

// release hands the terminal back as it was found.
func (t *Terminal) release() {
	left := t.screen.show(false)
	if !await(left, writeTimeout) {
		// Frames that nobody reads make room for the modes, in case the terminal wakes up.
		discardOutput(t.screen.Fd())
	}
	t.keyboard.restore()
	await(left, writeTimeout)
}
