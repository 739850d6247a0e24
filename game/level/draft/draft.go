// Package draft is a level while it is being edited: the tools that change it, undo, and what is wrong with it.
// It has no I/O, and knows no screen. Whatever is done to a draft, its level can be played and written to a file.
package draft

import (
	"slices"

	"snake/game"
)

// MaxUndo is how many changes can be taken back.
const MaxUndo = 500

// Draft is a level and its history. Use New to make one.
type Draft struct {
	now        sheet
	undo, redo []sheet
	settingUp  bool // The last change was made by Set.
}

// New returns a draft of a valid level.
func New(l game.Level) *Draft { return &Draft{now: sheetOf(l)} }

// Empty returns a level without walls, with its start in the middle.
func Empty(size game.Size) game.Level {
	return game.Level{Size: size, Head: game.Point{X: size.Width / 2, Y: size.Height / 2}, Direction: game.Right}
}

// Level returns the level as it is now. The caller may keep it.
func (d *Draft) Level() game.Level { return d.now.level() }

// Preview returns the level as a stroke would leave it, and changes nothing.
func (d *Draft) Preview(s Stroke) (game.Level, Refusal) {
	next, refusal := d.now.with(s)
	return next.level(), refusal
}

// Draw makes a stroke, unless it is refused.
func (d *Draft) Draw(s Stroke) Refusal {
	next, refusal := d.now.with(s)
	d.commit(next)
	return refusal
}

// Replace puts another valid level in the place of this one.
func (d *Draft) Replace(l game.Level) { d.commit(sheetOf(l)) }

// Clear leaves an empty board with the same settings.
func (d *Draft) Clear() {
	next := sheetOf(Empty(d.now.Size))
	next.Settings = d.now.Settings
	d.commit(next)
}

// Settings returns all of the level that is not drawn.
func (d *Draft) Settings() Settings { return d.now.Settings }

// Set changes the settings, each within its range. A run of such changes is one
// step to undo, so a board that shrinks and grows again in it loses nothing.
func (d *Draft) Set(s Settings) {
	if s.limited() == d.now.Settings {
		return
	}
	if d.settingUp {
		d.Undo()
		d.redo = nil
	}
	d.settingUp = d.commit(d.now.withSettings(s.limited()))
}

// Rename changes the name in the history too, so that no Undo takes a saved level's name away.
func (d *Draft) Rename(name string) {
	old := d.now.Name
	for _, sheets := range [][]sheet{d.undo, d.redo} {
		for i := range sheets {
			if sheets[i].Name == old || sheets[i].Name == "" {
				sheets[i].Name = name
			}
		}
	}
	d.now.Name = name
}

// commit makes a sheet the present one, and reports whether that is a change.
func (d *Draft) commit(next sheet) bool {
	if next.equal(d.now) {
		return false
	}
	if len(d.undo) == MaxUndo {
		d.undo = slices.Delete(d.undo, 0, 1)
	}
	d.now, d.undo, d.redo, d.settingUp = next, append(d.undo, d.now), nil, false
	return true
}

// CanUndo reports whether there is a change to take back.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether a change has been taken back, and none made since.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes the last change back, if there is one.
func (d *Draft) Undo() { d.travel(&d.undo, &d.redo) }

// Redo makes the change again that Undo took back, if there is one.
func (d *Draft) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Draft) travel(from, to *[]sheet) {
	if last := len(*from) - 1; last >= 0 {
		d.now, *from, *to, d.settingUp = (*from)[last], (*from)[:last], append(*to, d.now), false
	}
}
