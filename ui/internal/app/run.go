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

// Options is what the program needs from the command line.
type Options struct {
	Terminal *tty.Terminal
	Store    *store.Store
	Library  levelfiles.Library
	Exports  string // Replays are exported to this folder.
	Settings prefs.Settings
	Defaults prefs.Settings
	Stored   prefs.Values // Stored holds the settings as the data file had them at the start.
	Player   store.Player // Player plays first. The zero Player stands for whoever was chosen last.
	Messages io.Writer    // It takes what is left to say once the screen is gone.

	Start    match.Starter // It seats the bots of the command line, or is nil.
	Lobby    *room.Lobby
	Host     together.Host    // It is nil for a guest.
	Address  together.Address // Address is how others reach a guest's server. It is nil for the host.
	Remote   Remote           // It is nil for the host.
	NewCode  string           // NewCode is the personal code that a guest has just been given, or "".
	SendAway func()           // It is nil for the host.
}

// Run shows the program until it ends, and then saves, however it ended.
func Run(o Options, first nav.Route) error {
	defer o.Terminal.Close()
	c := clock.Real()
	if o.Store.IsGuest() {
		c.Share(&o.Lobby.Load, rand.Float64())
	}
	return New(o, o.Terminal, c, prefs.RandomSeed, first).Run(o)
}

// Run shows the model on the terminal of the options, and then saves.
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
			// After an error, the store still says what it knows.
			_ = o.Store.As(result.Player).Read(func(s store.Snapshot) { daily = data.DailyOf(s, result) })
			fmt.Fprintln(o.Messages, describe.ShareLine(a.Window, daily))
			break
		}
	}
	return err
}

// saveAtEnd saves and says how that went. It fails only if something that was played is lost.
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
		// After an error, the store still knows what it has just saved.
		_ = a.Store.Read(func(s store.Snapshot) {
			kept = s.CanContinue(a.Store.LastSuspended())
			removed = o.Store.IsGuest() && s.Player().ID == ""
		})
		if removed {
			return nil // The game has gone with its player, which the server tells the guest.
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

// RecoveryNotice tells in one line what happened to a damaged, replaced or emptied data file.
func RecoveryNotice(language text.Language, r store.Recovery) string {
	_, sentence := data.DescribeRecovery(language, r)
	return strings.TrimSpace(sentence + " " + plaintext.Clean(r.SetAside))
}
