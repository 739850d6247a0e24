package together

import (
	"fmt"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/view/stage"
)

// glideFrames is how many frames a move takes at most. Every frame of every member costs the server a drawing and a packet.
const glideFrames = 3

// follower is a session's own copy of a room's match. It makes the moves that the room has logged, and draws them.
type follower struct {
	*match.Match
	window *widget.Window
	clock  *clock.Clock
	keys   *keymap.Keys
	stage  *stage.Stage

	progress  *room.Progress // progress is the match as it was last read from the room.
	movesMade int
}

func newFollower(window *widget.Window, c *clock.Clock, settings *prefs.Settings, progress *room.Progress) *follower {
	// The error is ignored, because the room has already started a match with the same config and lineup.
	m, _ := match.Start(progress.Config, progress.Lineup)
	f := &follower{Match: m, window: window, clock: c, keys: &settings.Keys, progress: progress}
	f.stage = stage.New(window, c, settings, f, progress.Lineup)
	f.stage.MaxGlideFrames = glideFrames
	return f
}

// follows reports whether the follower, which may be nil, is a copy of that match.
func (f *follower) follows(progress *room.Progress) bool {
	return f != nil && f.progress.ID == progress.ID
}

// Step makes the next logged move. It implements [stage.Source].
func (f *follower) Step() game.Events {
	for i, turn := range f.progress.Moves[f.movesMade][:len(f.Seats)] {
		f.Seats[i] = match.FixedTurn(turn)
	}
	f.movesMade++
	return f.Match.Step()
}

// Next implements [stage.Source]. It knows only the player's own turn, which shows before the room has made it.
func (f *follower) Next(snake int) game.Direction { return f.Queue(snake).Next(f.Game()) }

// seat returns the index of the player's snake, or -1 for a spectator.
func (f *follower) seat() int {
	if humans := f.progress.Lineup.Humans(); len(humans) > 0 {
		return humans[0]
	}
	return -1
}

// catchUp makes the moves that are new, and returns the sound of the last if it has one.
func (f *follower) catchUp(progress *room.Progress) (cue sound.Cue, isHeard bool) {
	hasMoved := f.movesMade < len(progress.Moves)
	hasStarted := f.progress.Count > 0 && progress.Count == 0 // The countdown before a round has just ended.
	f.progress = progress
	f.stage.Lineup = progress.Lineup
	f.stage.Steered = f.seat() >= 0

	for f.movesMade < len(progress.Moves) {
		cue, isHeard = sound.OfMove(f.Game(), f.stage.Step())
	}
	if hasMoved || hasStarted {
		f.clock.Expect(progress.Pace)
	}
	if hasMoved {
		f.adoptQueuedTurn()
	}
	if progress.Count > 0 && f.Game().BetweenRounds() {
		f.NextRound()
		f.DropTurns()
		f.stage.StopAnimation()
	}
	return cue, isHeard && progress.Pace != match.FastPace
}

// adoptQueuedTurn replaces the turns that the player has typed here with the one that the room has queued.
func (f *follower) adoptQueuedTurn() {
	f.DropTurns()
	if seat := f.seat(); seat >= 0 && f.progress.Queued[seat] != game.Straight {
		f.Queue(seat).Push(f.Game(), f.progress.Queued[seat])
	}
}

// steer returns the turn that a key or a click asks for, or Straight. It also queues the turn in this copy of the
// match, so that the head shows it at once.
func (f *follower) steer(msg tea.Msg) game.Direction {
	queue := f.Queue(f.seat())
	heading := queue.Heading(f.Game())
	turn := game.Straight
	if click, ok := msg.(widget.BackdropClickMsg); ok {
		action, _ := f.stage.Toward(f.seat(), image.Point(click), heading, true)
		turn = action.Direction(heading)
	} else if command, isBound := keymap.InPlay(f.keys, keymap.Pressed(msg)); isBound {
		turn = command.Action.Direction(heading)
	}
	if turn == game.Straight {
		return turn
	}

	if f.progress.Count > 0 {
		queue.Drop() // Before a round, only the last key counts.
	}
	queue.Push(f.Game(), turn)
	return turn
}

// animate asks for the next frame between two moves. A screen calls it after each message.
func (f *follower) animate() tea.Cmd { return f.stage.Animate(f.progress.Pace > 0) }

// page draws the match. The prompt, which may be empty, is shown before the hints.
func (f *follower) page(prompt string, hints []key.Binding) widget.Page {
	scene := stage.Extras{Prompt: prompt, Hints: hints, Count: f.progress.Count}
	if f.progress.Count > 0 {
		scene.News = fmt.Sprint(f.window.Say(text.GetReady), " ", f.progress.Count)
	}
	return f.stage.Page(scene)
}
