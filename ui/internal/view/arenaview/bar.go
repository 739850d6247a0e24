package arenaview

import (
	"github.com/charmbracelet/x/ansi"

	"snake/game/arena"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// newsMoves is for how many moves a catch, which is one snake causing another's crash, is shown.
const newsMoves = 4 * arena.MovesPerSecond

// bar is the line above the field: the player's length and rank, and a notice or the news.
type bar struct {
	shows barContent
	line  string
}

// barContent is all that the bar's text depends on.
type barContent struct {
	width                int
	length, place, alive int
	canDash              bool
	notice               string
	shrinksIn            int // shrinksIn is in seconds, or 0 if no shrink is announced.
	catch                arena.Catch
	ownCatch             bool
}

// draw returns the bar's line, and renders it only if its content has changed.
func (b *bar) draw(p *Painter, s *arena.Snapshot, own *arena.Snake, notice string, width int) string {
	content := barContent{width: width, length: own.Length, place: own.Place, alive: s.Alive, canDash: own.CanDash(), notice: notice}
	if !own.Alive() {
		content.place, content.alive = 0, 0 // A dead snake has no rank.
	}
	isRecent := func(c arena.Catch) bool { return c.Move > 0 && s.Move-c.Move < newsMoves }
	switch {
	case s.Safe != s.Bounds:
		content.shrinksIn = s.ShrinksIn/arena.MovesPerSecond + 1
	case isRecent(own.LastCatch):
		content.catch, content.ownCatch = own.LastCatch, true
	case isRecent(s.News):
		content.catch = s.News
	}
	if content != b.shows {
		b.shows, b.line = content, content.render(p)
	}
	return b.line
}

// render puts the message to the right of the standing. Where both do not fit, an urgent message takes the whole bar.
func (c barContent) render(p *Painter) string {
	w, styles := p.window, p.styles
	standing := styles.strong.write(w.Say(text.ArenaLength, c.length))
	if c.place > 0 {
		standing = w.Dotted(standing, w.Say(text.ArenaPlace, c.place, c.alive))
	}
	if c.canDash {
		standing = w.Dotted(standing, styles.accent.write(w.Say(text.ArenaDashReady)))
	}
	message, urgent := "", true
	switch {
	case c.shrinksIn > 0:
		message = styles.danger.write(w.Say(text.ArenaShrinks, c.shrinksIn))
	case c.notice != "":
		message = styles.prize.write(c.notice)
	case c.ownCatch:
		message = styles.prize.write(w.Say(text.ArenaYouCaught, p.label(c.catch.Victim).text))
	case c.catch.Move > 0:
		message, urgent = styles.muted.write(w.Say(text.ArenaCaught, p.label(c.catch.Killer).text, p.label(c.catch.Victim).text)), false
	}
	switch gap := c.width - ansi.StringWidth(standing) - ansi.StringWidth(message); {
	case gap >= 2 && message != "":
		return standing + layout.Spaces(gap) + message
	case urgent && message != "":
		return w.Center(message, c.width)
	}
	return ansi.Truncate(standing, c.width, "")
}
