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

// follower is a session's own copy of a room's match, which makes the moves that the room has logged.
type follower struct {
	*match.Match
	window   *widget.Window
	clock    *clock.Clock
	keys     *keymap.Keys
	stage    *stage.Stage
	progress *room.Progress
	made     int // So many of the logged moves have been made.
}

func newFollower(window *widget.Window, c *clock.Clock, settings *prefs.Settings, p *room.Progress) *follower {
	m, _ := match.Start(p.Config, p.Lineup) // The room has started the same game.
	f := &follower{Match: m, window: window, clock: c, keys: &settings.Keys, progress: p}
	f.stage = stage.New(window, c, settings, f, p.Lineup)
	return f
}

// Step makes the follower a [stage.Source].
func (f *follower) Step() game.Events {
	for i := range f.Seats {
		f.Seats[i] = match.Given(f.progress.Moves[f.made][i])
	}
	f.made++
	return f.Match.Step()
}

// Next knows only the player's own turn, which shows before the room has made it.
func (f *follower) Next(snake int) game.Direction { return f.Queue(snake).Next(f.Game()) }

// seat returns the player's snake, or -1 for somebody who watches.
func (f *follower) seat() int { return append(f.progress.Lineup.Humans(), -1)[0] }

// catchUp makes the new moves, and returns the sound of the last.
func (f *follower) catchUp(p *room.Progress) (cue sound.Cue, heard bool) {
	moved, started := f.made < len(p.Moves), f.progress.Count > 0 && p.Count == 0
	f.progress, f.stage.Lineup = p, p.Lineup
	f.stage.Steered = f.seat() >= 0
	for f.made < len(p.Moves) {
		cue, heard = sound.OfMove(f.Game(), f.stage.Step())
	}
	if moved || started {
		f.clock.Expect(p.Pace)
	}
	if moved {
		f.DropTurns()
	}
	if seat := f.seat(); moved && seat >= 0 && p.Queued[seat] != game.Straight {
		f.Queue(seat).Push(f.Game(), p.Queued[seat])
	}
	if p.Count > 0 && f.Game().BetweenRounds() {
		f.NextRound()
		f.DropTurns()
		f.stage.Rest()
	}
	return cue, heard && p.Pace != match.FastPace
}

// steer returns the turn that a key or a click asks for, or Straight.
func (f *follower) steer(msg tea.Msg) (turn game.Direction) {
	queue := f.Queue(f.seat())
	heading := queue.Heading(f.Game())
	if click, ok := msg.(widget.BackdropClickMsg); ok {
		action, _ := f.stage.Toward(f.seat(), image.Point(click), heading, true)
		turn = action.Direction(heading)
	} else if command, bound := keymap.InPlay(f.keys, keymap.Pressed(msg)); bound {
		turn = command.Action.Direction(heading)
	}
	if turn == game.Straight {
		return turn
	}
	if f.progress.Count > 0 {
		queue.Drop()
	}
	queue.Push(f.Game(), turn)
	return turn
}

func (f *follower) animate() tea.Cmd { return f.stage.Animate(f.progress.Pace > 0) }

func (f *follower) page(leave key.Binding) widget.Page {
	w := f.window
	scene := stage.Scene{Hints: []key.Binding{leave}, Count: f.progress.Count}
	if f.progress.Count > 0 {
		scene.News = fmt.Sprint(w.Say(text.GetReady), " ", f.progress.Count)
	}
	if f.seat() < 0 {
		scene.Prompt = w.Say(text.SeatNextTime)
	}
	return f.stage.Page(scene)
}
