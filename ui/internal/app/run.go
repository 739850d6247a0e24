package app

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/together"
	"snake/ui/internal/term/tty"
	"snake/ui/internal/view/describe"
)

// Options holds what a session needs from whoever starts it: the command line, or the server for a guest.
type Options struct {
	Terminal *tty.Terminal
	Store    *store.Store
	Library  levelfiles.Library
	// Exports is the folder that replays and pictures are exported to.
	Exports string
	// Settings is what the session starts with: the stored settings, overridden by flags.
	Settings prefs.Settings
	// Defaults is what Reset to defaults goes back to.
	Defaults prefs.Settings
	Stored   prefs.Values // Stored holds the settings as the data file had them at the start.
	Player   store.Player // Player plays first. The zero Player means whoever was chosen last.
	// Messages receives the lines that are printed after the full-screen interface has closed.
	Messages io.Writer

	// Start starts a match with the command line's bots in their seats. It is nil if there are none.
	Start match.Starter
	Lobby *room.Lobby
	// Host starts and stops the server. It is nil for a guest.
	Host    together.Host
	Address together.Address // Address is how others reach a guest's server. It is nil for the host.
	// Remote is the server's side of a guest's session. It is nil for a local player.
	Remote  Remote
	NewCode string // NewCode is the personal code that a guest has just been given, or "".
	// SendAway disconnects this guest when the host asks for that. It is nil for a local player.
	SendAway func()
}

// Run runs a session on the options' terminal, starting at a route. However the program ends, by a key, a signal or a
// panic, Run saves and restores the terminal.
func Run(o Options, first nav.Route) error {
	defer o.Terminal.Close()
	c := clock.Real()
	if o.Store.IsGuest() {
		// Guests share the server's CPU, so their clocks cut optional work, such as animations, when it is busy.
		c.Share(&o.Lobby.Load, rand.Float64())
	}
	return New(o, o.Terminal, c, prefs.RandomSeed, first).Run(o)
}

// Run runs the model until it ends, saves, and prints what the player should know: repairs to the data file, and the
// result of a daily game.
func (a *Model) Run(o Options) error {
	err := o.Terminal.Run("Snake", a)
	a.Visitor.Depart()

	err = errors.Join(err, saveAtEnd(o, a))
	for _, recovery := range o.Store.Recoveries() {
		fmt.Fprintln(o.Messages, "snake:", RecoveryNotice(a.Window.Language, recovery))
	}
	for _, result := range slices.Backward(a.Store.Finished()) {
		if result.Table.Mode == game.Daily && result.Score > 0 {
			var daily data.Daily
			// The error is ignored, because Read still supplies the data that it has, and the line is only an extra.
			_ = o.Store.As(result.Player).Read(func(s store.Snapshot) { daily = data.DailyOf(s, result) })
			fmt.Fprintln(o.Messages, describe.ShareLine(a.Window, daily))
			break
		}
	}
	return err
}

// saveAtEnd saves what is still open, and prints how that went. It returns an error only if something that was played
// is lost.
func saveAtEnd(o Options, a *Model) error {
	inGame := a.Save()
	if err := o.Store.Flush(); err != nil {
		message, cause := data.SaveWarning(err)
		warning := a.Window.Say(message, plaintext.Clean(cause.Error()))
		if o.Store.Pending().HasPlay() {
			return errors.New(warning)
		}
		fmt.Fprintln(o.Messages, "snake:", warning)
	}
	if a.hasDraft() {
		fmt.Fprintln(o.Messages, a.Window.Say(text.DraftIsKept))
	}
	if inGame {
		var kept, removed bool
		// The error is ignored, because the snapshot still includes what this session has just saved.
		_ = a.Store.Read(func(s store.Snapshot) {
			kept = s.CanContinue(a.Store.LastSuspended())
			removed = o.Store.IsGuest() && s.Player().ID == ""
		})
		if removed {
			return nil // The guest was removed, and their game with them. The server reports that.
		}
		message := text.EndedElsewhere
		if kept && o.Store.IsGuest() {
			message = text.SavedForReturn
		} else if kept {
			message = text.SavedForLater
		}
		fmt.Fprintln(o.Messages, a.Window.Say(message))
	}
	return nil
}

// RecoveryNotice returns one line that says what has happened to a damaged, replaced or emptied data file.
func RecoveryNotice(language text.Language, r store.Recovery) string {
	_, sentence := data.DescribeRecovery(language, r)
	return strings.TrimSpace(sentence + " " + plaintext.Clean(r.SetAside))
}
