// Package arenaview draws the part of an arena that a window shows:
//
//	Length 34 · #7 of 24 · dash ready        Kim caught Boa (cpu)    the bar
//	┌ the field, which follows a head ─────┐ Top ten ───────────     the panel
//	│                                      │ ╭ the map ────────╮
//
// A server draws hundreds of windows after each move. So the work follows the size of the window
// and never that of the crowd, and whatever has not changed is kept as text, and not styled again.
package arenaview

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game/arena"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
)

const (
	// A player sees at most this many cells, so that a huge window is no great advantage.
	maxFieldWidth, maxFieldHeight = 56, 36
	// cellWidth is the number of columns that a cell takes, which makes it about square.
	cellWidth = 2
	// The panel is left out if it would make the field narrower than minFieldWithPanel cells.
	minFieldWithPanel = 22
	// maxNames bounds the names that a painter caches.
	maxNames = 128
)

// Painter draws one window's view of an arena, move after move.
type Painter struct {
	window *widget.Window
	styles *styles
	camera camera
	field  field
	bar    bar
	panel  panel
	names  map[arena.Identity]label
	buffer []byte
}

// New returns a painter for a window.
func New(window *widget.Window) *Painter { return &Painter{window: window} }

// Picture is a player's view, which fills the window except for one line of hints.
type Picture struct {
	layout.Block
	// Field and Head say where in the block the board and the player's head are.
	Field, Head image.Rectangle
}

// Draw returns the view of a player. A notice takes the place of the news in the bar.
// The window must be at least [widget.MinWidth] by [widget.MinHeight].
func (p *Painter) Draw(s *arena.Snapshot, own arena.ID, notice string) Picture {
	p.prepare()
	const barAndHints = 2
	w, me := p.window, s.Snake(own)
	columns, sidePanel := w.Width, w.Width >= minFieldWithPanel*cellWidth+panelGap+panelWidth
	if sidePanel {
		columns -= panelGap + panelWidth
	}
	size := image.Pt(min(columns/cellWidth, maxFieldWidth), min(w.Height-barAndHints, maxFieldHeight))
	p.field.fill(p, s, p.camera.follow(me, size), me)

	width, beside := size.X*cellWidth, []string(nil)
	if sidePanel {
		width, beside = width+panelGap+panelWidth, p.panel.draw(p, s, me, size.Y)
	}
	lines := append(make([]string, 0, 1+size.Y), p.bar.draw(p, s, me, notice, width))
	head := me.Head.Sub(p.field.view.Min)
	return Picture{
		Block: layout.Block{Lines: p.appendField(lines, beside), Width: width},
		Field: image.Rect(0, 1, size.X*cellWidth, 1+size.Y),
		Head:  image.Rect(head.X*cellWidth, 1+head.Y, (head.X+1)*cellWidth, 2+head.Y),
	}
}

// DrawLeader returns the board alone, as large as asked for, around the longest snake.
func (p *Painter) DrawLeader(s *arena.Snapshot, columns, rows int) layout.Block {
	p.prepare()
	size := image.Pt(max(1, columns/cellWidth), max(1, rows))
	followed := s.Snake(p.camera.subject)
	if len(s.Leaders) > 0 {
		// Two snakes of about one length would make the picture jump to and fro.
		const clearLead = 10
		if leader := s.Snake(s.Leaders[0]); !followed.Alive() || leader.Length > followed.Length+clearLead {
			followed = leader
		}
	}
	p.field.fill(p, s, p.camera.overview(followed, size, s.Bounds), s.Snake(0)) // ID 0 gives the zero snake: a spectator has none.
	return layout.Block{Lines: p.appendField(nil, nil), Width: size.X * cellWidth}
}

// prepare drops all that was drawn for another look or language.
func (p *Painter) prepare() {
	if w := p.window; p.styles == nil || p.styles.look != w.Look || p.styles.language != w.Language {
		*p = Painter{window: w, styles: newStyles(w), camera: p.camera, names: map[arena.Identity]label{}}
	}
}

// appendField appends the rows of the field to lines, each with its line of the panel. They share one string.
func (p *Painter) appendField(lines, beside []string) []string {
	out := p.buffer[:0]
	for y := range p.field.view.Dy() {
		out = p.styles.appendTiles(out, p.field.row(y))
		if beside != nil {
			out = append(append(out, p.styles.divider...), beside[y]...)
		}
		out = append(out, '\n')
	}
	p.buffer = out
	for line := range strings.SplitSeq(string(out[:len(out)-1]), "\n") {
		lines = append(lines, line)
	}
	return lines
}

// label is a name that is safe to show, with its width.
type label struct {
	text  string
	width int
}

// label returns a snake's name as it is shown, from the cache if possible.
func (p *Painter) label(who arena.Identity) label {
	known, ok := p.names[who]
	if !ok {
		if len(p.names) >= maxNames {
			clear(p.names)
		}
		known.text = Name(p.window, who)
		known.width = ansi.StringWidth(known.text)
		p.names[who] = known
	}
	return known
}

// Name returns a snake's name, safe to show, and with the mark of a computer if it is one.
func Name(w *widget.Window, who arena.Identity) string {
	if who.Computer {
		return who.Name + w.Say(text.ArenaComputer)
	}
	return w.PlayerName(who.Name)
}

// SkinOf returns the skin of a snake on the big screen, where none is the viewer's own.
func SkinOf(id arena.ID) theme.Skin { return theme.Skin(id % theme.Skins) }

// skinFor returns the skin in which a player sees a snake. No rival has the player's own.
func (p *Painter) skinFor(id, own arena.ID) theme.Skin {
	switch chosen := p.window.Choice.Skin; {
	case own == 0: // The viewer is a spectator.
		return SkinOf(id)
	case id == own:
		return chosen
	default:
		// The rivals share the skins other than the chosen one.
		return (chosen + 1 + theme.Skin(id%(theme.Skins-1))) % theme.Skins
	}
}
