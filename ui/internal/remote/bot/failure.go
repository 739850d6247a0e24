package bot

import (
	"errors"
	"fmt"
)

// These errors say that a bot has not played at all. Test for them with errors.Is.
var (
	// ErrCannotStart means that a program does not exist, or exits before it reads its first state.
	ErrCannotStart = errors.New("it cannot be started")
	// ErrCannotReach means that no Battlesnake answers at the address.
	ErrCannotReach = errors.New("it cannot be reached")
	// ErrSilent means that a program runs, but does not answer its first state.
	ErrSilent = errors.New("it never answered. Most likely it does not flush its output (in Python, use " +
		"print(key, flush=True)), or it reads all of its input first")
)

var (
	// errLate means that an answer did not come in time.
	errLate   = errors.New("late")
	errExited = errors.New("it has exited, or closed its output")
	errHangs  = errors.New("it has stopped answering in time")
	errQuit   = errors.New("it quit")
)

// summaries maps each kind of failure to its text for [Failure.Summary].
var summaries = map[error]string{
	ErrCannotStart: "not started",
	ErrCannotReach: "not reached",
	ErrSilent:      "never answered",
	errExited:      "exited",
	errHangs:       "stopped answering",
	errQuit:        "quit",
}

// Failure is an error of a bot in a game.
type Failure struct {
	// Bot is the bot's command or URL.
	Bot string
	// Move is the move that the bot was asked for, counted from 0 as a state's "moves" is.
	Move  int
	Cause error
	// Stderr holds the last lines that a program printed on its standard error, as plain text.
	Stderr []string
}

func (f *Failure) Error() string { return fmt.Sprintf("bot '%s', move %d: %v", f.Bot, f.Move, f.Cause) }

func (f *Failure) Unwrap() error { return f.Cause }

// Summary names the kind of failure in a few words. Unlike the whole message, it quotes nothing of what the bot
// wrote, and so is the same each time that a game is played.
func (f *Failure) Summary() string {
	for kind, summary := range summaries {
		if errors.Is(f.Cause, kind) {
			return summary
		}
	}
	return "bad answer"
}

// Unavailable reports whether the bot could not be started or reached, so that no game with it can be played.
func (f *Failure) Unavailable() bool {
	return errors.Is(f.Cause, ErrCannotStart) || errors.Is(f.Cause, ErrCannotReach)
}
