package play

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/player/played"
)

// handleInput acts on a key or a click. bound says whether it is bound to a command. An unbound key can still skip a
// wait in a match.
func (p *play) handleInput(pressed keymap.Press, command keymap.Command, bound bool) tea.Cmd {
	if p.isMatch() {
		if cmd, handled := p.pressInMatch(pressed, command, bound); handled {
			return cmd
		}
	}
	if !bound {
		return nil
	}
	return p.runCommand(command)
}

// runCommand steers or changes the speed. While the end of a round is showing, it also brings up the next.
func (p *play) runCommand(command keymap.Command) tea.Cmd {
	rested := p.phase == resting
	if rested {
		if ended, _ := p.clock.Span(); p.clock.Now().Sub(ended) < InputDelay {
			return nil // Late steering must not spend the next life.
		}
		p.nextRound()
	}
	switch {
	case command.Action == keymap.Faster:
		p.match.Recording.Faster()
		p.keepSpeed()
	case command.Action == keymap.Slower:
		p.match.Recording.Slower()
		p.keepSpeed()
	case !rested: // A key that has brought up a level does not also start it, unseen.
		return p.steer(command)
	}
	if p.phase == running {
		return p.clock.Next(p.pace())
	}
	return nil
}

// steer queues a turn, and starts the snake if it is waiting.
func (p *play) steer(command keymap.Command) tea.Cmd {
	if p.Game().Mode().Manual() {
		return p.stepOnce(command.Action)
	}
	p.queueTurn(command)
	if p.phase == running {
		return nil
	}
	return p.run()
}

// stepOnce makes one move of step mode. The direction bypasses the queue of turns, so a key that the rules refuse
// cannot wait there for a later move.
func (p *play) stepOnce(action keymap.Action) tea.Cmd {
	p.match.Seats[0] = match.FixedTurn(action.Direction(p.Game().Snakes()[0].Heading()))
	moved := p.move()
	if p.clock.Running() {
		return moved
	}
	// Step mode needs no ticks for moving, so the clock is used as an autosave timer.
	return tea.Batch(moved, p.clock.Start(played.AutosaveEvery))
}
