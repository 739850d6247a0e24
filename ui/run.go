// Package ui is the Bubble Tea program: a root model, and the screens that it
// routes between. docs/architecture.md is the map.
package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/tty"
)

// Options is what the program needs from the command line.
type Options struct {
	Terminal *tty.Terminal
	Store    *store.Store
	Shelf    store.Shelf
	Exports  string // the folder that replays are exported to
	Settings prefs.Settings
	Defaults prefs.Settings
	Messages io.Writer // for what is left to say once the screen is gone
}

// Opening is the screen that the program starts on.
type Opening struct{ screen func(*env) screen }

// Welcome opens on the menu, or on a first run on how to play.
func Welcome() Opening {
	return Opening{func(e *env) screen {
		if !e.settings.Introduced {
			return newIntroduction(e)
		}
		return newWelcome(e)
	}}
}

// Play opens on a new game.
func Play(plan prefs.Plan) Opening {
	return Opening{func(e *env) screen { return newGame(e, e.config(plan)) }}
}

// Continue opens on the newest unfinished game.
func Continue(s *store.Store) (Opening, error) {
	unfinished, err := s.Unfinished()
	if len(unfinished) == 0 {
		return Opening{}, cmp.Or(err, errors.New("there is no unfinished game to continue: start one with 'snake play'"))
	}
	recording, err := decode(s.Suspended(unfinished[0].ID))
	if err != nil {
		return Opening{}, err
	}
	return Opening{func(e *env) screen { return continueGame(e, unfinished[0], recording) }}, nil
}

// Watch opens on the autopilot.
func Watch(plan prefs.Plan) Opening {
	return Opening{func(e *env) screen { return newWatch(e, nil, e.config(plan)) }}
}

// Replay opens on a recorded game.
func Replay(recording *replay.Recording) Opening {
	return Opening{func(e *env) screen { return newReplayViewer(e, nil, recording) }}
}

// Run shows the program until it ends, and then saves, however it ended.
func Run(o Options, opening Opening) error {
	defer o.Terminal.Close()
	e := newEnv(o, o.Terminal, newClock(time.Now, alarmOn(o.Terminal)), prefs.RandomSeed)
	err := o.Terminal.Run(newApp(e, opening))

	if e.live != nil {
		e.live.suspend()
	}
	if saveErr := e.store.Flush(); saveErr != nil {
		fmt.Fprintln(o.Messages, "snake:", e.say(text.CannotSave, text.Clean(saveErr.Error())))
	} else if e.live != nil && e.live.begun() {
		fmt.Fprintln(o.Messages, e.say(text.SavedForLater))
	}
	for _, recovery := range e.store.Recoveries() {
		fmt.Fprintln(o.Messages, "snake:", RecoveryNotice(e.settings.Language, recovery))
	}
	if e.shared != "" {
		fmt.Fprintln(o.Messages, e.shared)
	}
	return err
}

// RecoveryNotice tells in one line what happened to a damaged data file.
func RecoveryNotice(language text.Language, r store.Recovery) string {
	return language.Say(text.Recovered, r.Scores) + " " + text.Clean(r.SetAside)
}
