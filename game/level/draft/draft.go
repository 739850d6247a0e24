// Package draft is a level while it is being edited: the tools that change it, undo, and what is wrong with it. It
// has no I/O, and no user interface. Whatever is done to a draft, its level can be played and written to a file.
package draft

import (
	"slices"

	"snake/game"
)

// maxUndo is how many changes can be undone.
const maxUndo = 500

// Draft is a level and its history. Use New to make one.
type Draft struct {
	current    state
	undo, redo []state // The end of each is the state that is nearest to the current one.
	lastWasSet bool    // lastWasSet means that the last change was made by Set.
}

// New returns a draft of a valid level.
func New(l game.Level) *Draft { return &Draft{current: stateOf(l)} }

// Empty returns a level without walls, with its start in the middle.
func Empty(size game.Size) game.Level {
	return game.Level{Size: size, Head: game.Point{X: size.Width / 2, Y: size.Height / 2}, Direction: game.Right}
}

// Level returns the level as it is now. The caller may keep it.
func (d *Draft) Level() game.Level { return d.current.level() }

// Preview returns the level as a stroke would leave it, and changes nothing.
func (d *Draft) Preview(s Stroke) (game.Level, Refusal) {
	next, refusal := d.current.withStroke(s)
	return next.level(), refusal
}

// Draw applies a stroke, which is one use of a tool, and returns [Accepted]. If the stroke is refused, it
// changes nothing and returns the reason.
func (d *Draft) Draw(s Stroke) Refusal {
	next, refusal := d.current.withStroke(s)
	d.commit(next)
	return refusal
}

// Replace puts another valid level in the place of this one.
func (d *Draft) Replace(l game.Level) { d.commit(stateOf(l)) }

// Clear leaves an empty board with the same settings.
func (d *Draft) Clear() {
	next := stateOf(Empty(d.current.Size))
	next.Settings = d.current.Settings
	d.commit(next)
}

// Settings returns the parts of the level that are not drawn, such as its name and size.
func (d *Draft) Settings() Settings { return d.current.Settings }

// Set changes the settings, each within its range. A run of such changes is one
// step to undo, so a board that shrinks and grows again in it loses nothing.
func (d *Draft) Set(s Settings) {
	if s.clamped() == d.current.Settings {
		return
	}
	if d.lastWasSet {
		d.Undo()
		d.redo = nil
	}
	d.lastWasSet = d.commit(d.current.withSettings(s.clamped()))
}

// Rename changes the name in the history too, so that Undo cannot remove a saved level's name.
func (d *Draft) Rename(name string) {
	old := d.current.Name
	for _, states := range [][]state{d.undo, d.redo} {
		for i := range states {
			if states[i].Name == old || states[i].Name == "" {
				states[i].Name = name
			}
		}
	}
	d.current.Name = name
}

// commit makes next the current state, saves the old one for Undo and clears the redo stack. If next is no
// change, it does nothing and returns false.
func (d *Draft) commit(next state) bool {
	if next.equal(d.current) {
		return false
	}
	if len(d.undo) == maxUndo {
		d.undo = slices.Delete(d.undo, 0, 1)
	}
	d.undo = append(d.undo, d.current)
	d.current = next
	d.redo, d.lastWasSet = nil, false
	return true
}

// CanUndo reports whether there is a change to undo.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether a change has been undone, and none made since.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo reverts the last change, if there is one.
func (d *Draft) Undo() { d.moveInHistory(&d.undo, &d.redo) }

// Redo repeats the change that Undo last reverted, if there is one.
func (d *Draft) Redo() { d.moveInHistory(&d.redo, &d.undo) }

// moveInHistory makes the last state of one stack the current one, and puts the current one on the other stack.
func (d *Draft) moveInHistory(from, to *[]state) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, d.current)
	d.current = (*from)[last]
	*from = (*from)[:last]
	d.lastWasSet = false
}
