package arena

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	rules "snake/game/arena"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// confirmMoves is how long a first Esc waits for the second that leaves a shared arena.
const confirmMoves = 3 * rules.MovesPerSecond

var keySpace = keymap.Bind("space")

// takeInput acts on a key or a click.
func (s *screen) takeInput(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	command, bound := keymap.InPlay(&s.Settings.Keys, pressed)
	playing := s.own.Alive() && !s.paused
	switch {
	case playing && s.Window.HoldsMenus():
		return s.play(msg, command.Action, bound)
	case pressed.Is(keymap.Escape), pressed.Is(keymap.Quit) && (!bound || command.Action == keymap.Pause):
		s.leave()
		return nav.Pop, nil
	case !s.Window.HoldsMenus(): // The window is too small to show the arena, so other keys are ignored.
	case s.own.Alive() && (pressed.Is(keymap.Enter) || bound && command.Action == keymap.Pause):
		return nav.Stay, s.resume()
	case pressed.Is(keymap.Enter): // Space does not start again, since the player may still be pressing it to dash.
		s.seat.Start()
		return nav.Stay, s.resume()
	}
	return nav.Stay, nil
}

// play acts on the input of a player whose snake is moving. bound says whether it is a key with an action.
func (s *screen) play(msg tea.Msg, action keymap.Action, bound bool) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	click, clicked := msg.(widget.BackdropClickMsg)
	switch {
	case clicked:
		away := image.Point(click).Sub(s.picture.Head.Min)
		s.seat.Steer(func(heading game.Direction) game.Direction { return turnToward(away, heading) })
	case pressed.Is(s.hints.dashKey), bound && action == keymap.Faster:
		s.seat.Dash()
	case !bound: // The input means nothing in a game.
	case action != keymap.Pause:
		s.steer(action)
	case !s.Shared:
		s.pause()
	case !pressed.Is(keymap.Escape): // A shared arena cannot be paused, and only Esc leaves it.
	case s.move < s.leavesUntil:
		s.leave()
		return nav.Pop, nil
	default: // One slip of a finger should not end a good life, and a dialog would hide the board.
		s.leavesUntil = s.move + confirmMoves
	}
	return nav.Stay, nil
}

// steer queues the turn of a key. A held key for a relative turn is ignored, since the snake would coil into itself.
func (s *screen) steer(action keymap.Action) {
	now := s.Clock.Now()
	s.hold.Press(keymap.Command{Action: action}, now)
	if _, held := s.hold.Held(now); !held || !action.Turns() {
		s.seat.Steer(action.Direction)
	}
}

// turnToward returns the turn toward the side of the snake that was clicked. away is the click's offset from the head,
// in columns and rows.
func turnToward(away image.Point, heading game.Direction) game.Direction {
	vertical := heading == game.Up || heading == game.Down
	switch {
	case vertical && away.X < 0:
		return game.Left
	case vertical && away.X > 1: // The head is two columns wide.
		return game.Right
	case !vertical && away.Y < 0:
		return game.Up
	case !vertical && away.Y > 0:
		return game.Down
	}
	return game.Straight
}
