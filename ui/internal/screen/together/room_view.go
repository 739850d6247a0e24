package together

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/view/board"
)

// In a window that is wide enough, the last match stands beside the list for the next one.
const (
	nextMatchWidth = 42
	lastMatchWidth = 33
	columnGap      = 3
	twoColumnWidth = nextMatchWidth + columnGap + lastMatchWidth
)

func (s *roomScreen) View() widget.Page {
	switch {
	case !s.hasJoined:
		return widget.Page{}
	case s.match == nil && !s.window.HoldsMenus():
		least := s.board().LeastWindow(s.window)
		return s.window.Needs(max(least.Width, widget.MinWidth), max(least.Height, widget.MinHeight), s.hints())
	case s.match == nil:
		return s.waitingPage()
	}
	prompt := ""
	if !s.isPlaying() {
		prompt = s.watcherPrompt()
	} else if s.match.Game().Status() != game.Playing && !s.status.Own().HasPressedKey {
		prompt = s.window.Say(text.PressToStay)
	}
	return s.question.Over(s.window, s.match.page(prompt, s.hints()))
}

func (s *roomScreen) hints() []key.Binding {
	w, own := s.window, s.status.Own()
	leave := w.Hint(text.HintLeaveRoom, keymap.Escape)
	if s.isPlaying() {
		return []key.Binding{leave}
	}

	var hints []key.Binding
	if own.Readiness == room.NotReady || (own.Readiness == room.InLine && s.match == nil) {
		hints = append(hints, w.Hint(text.HintReady, keymap.Enter))
	}
	if own.Readiness != room.NotReady {
		hints = append(hints, w.Hint(text.HintSitOut, keySitOut))
	}
	if s.canChangeRules() {
		hints = append(hints, w.Hint(text.HintRoomRules, keyRules))
	}
	return append(hints, leave)
}

// watcherPrompt tells a spectator when they will play. A member's Turn is 1 if they play in the next match, 2 for the
// one after that, and 0 if they are not in the queue.
func (s *roomScreen) watcherPrompt() string {
	switch w, own := s.window, s.status.Own(); {
	case own.IsTooSmall:
		return w.Say(text.NeedsWindow, s.board().LeastWindow(w))
	case own.Turn == 0:
		return w.Say(text.PressToQueue)
	case own.Turn == 1:
		return w.Say(text.YouPlayNext)
	default:
		return w.Say(text.YouPlayLater, own.Turn)
	}
}

// waitingPage draws the room between matches:
//
//	Room lunch ─────────────────────────────────────────────────
//	Versus · 26 by 20 cells · speed 5 · first to 3
//
//	Next match ───────────────────   Last match ────────────────
//	████ Kim (you) opener    ready   1. Lee            3★    120
//	████ Lee            plays next   2. Kim            1★     80
//
//	The match starts in 12 s.
//	Waiting for the others.
func (s *roomScreen) waitingPage() widget.Page {
	w, hints := s.window, s.hints()
	width := min(w.Width, pageWidth)
	isTwoColumns := len(s.status.LastMatch) > 0 && w.Width >= twoColumnWidth
	if isTwoColumns {
		width = twoColumnWidth
	}

	top := []string{w.Heading(w.Say(text.RoomTitle, w.PlayerName(s.status.Name)), width)}
	top = append(top, widget.Paragraph(w.Muted, describeRules(w, s.status.Config), width)...)
	bottom := s.advice(width)
	if w.Height >= widget.StandardHeight {
		top, bottom = append(top, ""), slices.Insert(bottom, 0, "")
	}

	rows := w.Rows(hints) - len(top) - len(bottom)
	var middle []string
	if isTwoColumns {
		next := layout.Block{Lines: s.nextMatch(nextMatchWidth, rows), Width: nextMatchWidth}
		last := s.lastMatch(lastMatchWidth)
		middle = next.Beside(columnGap, layout.Block{Lines: last[:min(len(last), max(1, rows))], Width: lastMatchWidth}).Lines
	} else {
		middle = s.nextMatch(width, rows)
		if last := s.lastMatch(width); len(middle)+len(last) <= rows {
			middle = append(middle, last...)
		}
	}
	return widget.Page{Body: layout.Block{Lines: slices.Concat(top, middle, bottom), Width: width}, Hints: hints}
}

// advice returns the countdown or, for somebody alone, who else is here. Under that it says what the player can do.
func (s *roomScreen) advice(width int) []string {
	w, own := s.window, s.status.Own()
	news := s.company.Line(w, width)
	if s.status.SecondsLeft > 0 {
		news = w.Prize.Render(w.Say(text.StartsIn, s.status.SecondsLeft))
	}

	style, advice := w.Accent, w.Say(text.WaitForOthers)
	switch {
	case s.isTooSmall:
		style, advice = w.Danger, w.Say(text.EnlargeToPlay, s.board().LeastWindow(w), game.Size{Width: w.Width, Height: w.Height})
	case own.Readiness == room.NotReady:
		advice = w.Say(text.PressReady)
	case own.Turn > 1:
		advice = w.Say(text.YouPlayLater, own.Turn)
	case own.Readiness == room.InLine && s.status.SecondsLeft > 0:
		advice = w.Say(text.PressToHurry)
	}
	lines := append([]string{news}, widget.Paragraph(style, advice, width)...)
	lines[len(lines)-1] = layout.Focus(lines[len(lines)-1])
	return lines
}

// nextMatch lists the people in the order in which they get seats, and then the computers, in at most the given number
// of rows.
func (s *roomScreen) nextMatch(width, rows int) []string {
	w, next := s.window, s.status.Next
	swatch := func(seat int) string { return board.Swatch(w.Look, theme.Skin(next.Seats[seat].Skin)) }
	noSwatch := layout.Spaces(ansi.StringWidth(swatch(0)))

	var lines []string
	seat := 0
	for _, member := range s.status.Members {
		icon := noSwatch
		if member.Turn == 1 {
			icon = swatch(seat)
			seat++
		}
		lines = append(lines, s.memberLine(icon, member, width))
	}
	for ; seat < next.Count; seat++ {
		computer := next.Seats[seat]
		kind := w.Dotted(w.Say(text.IsComputer), w.Say(text.Drivers[computer.Driver].Name))
		lines = append(lines, w.Spread(swatch(seat)+" "+computer.Label, w.Muted.Render(kind), width))
	}

	if listed := max(1, rows-1); len(lines) > listed {
		rest := w.Muted.Render(w.Say(text.AndMore, len(lines)-listed+1))
		lines = append(lines[:listed-1], w.Spread(noSwatch+" "+rest, "", width))
	}
	return slices.Insert(lines, 0, w.Subheading(w.Say(text.NextMatch), width))
}

func (s *roomScreen) memberLine(icon string, member room.Member, width int) string {
	w := s.window
	state := describeMember(w, member)
	name := w.PlayerName(member.Name)
	if member.IsOwn {
		name = w.Strong.Render(w.Say(text.YouAre, name))
	}

	left := icon + " " + name
	if marked := left + " " + w.Muted.Render(w.Say(text.IsOpener)); member.IsOpener && ansi.StringWidth(marked+" "+state) <= width {
		left = marked
	}
	return w.Spread(left, state, width)
}

// describeMember returns styled text that says whether and when a member plays.
func describeMember(w *widget.Window, member room.Member) string {
	switch {
	case member.IsTooSmall:
		return w.Danger.Render(w.Say(text.SmallWindow))
	case member.Turn == 0:
		return w.Muted.Render(w.Say(text.NotReady))
	case member.Turn > 1:
		return w.Say(text.PlaysLater, member.Turn)
	case member.Readiness == room.InLine:
		return w.Say(text.PlaysNext)
	}
	return w.Accent.Render(w.Say(text.IsReady))
}

// lastMatch lists the places of the last match, with the rounds won and the points. It returns nil if there was none.
func (s *roomScreen) lastMatch(width int) []string {
	if len(s.status.LastMatch) == 0 {
		return nil
	}
	w := s.window
	lines := []string{w.Subheading(w.Say(text.LastMatch), width)}
	for _, placing := range s.status.LastMatch {
		name := fmt.Sprint(placing.Rank, ". ", w.PlayerName(placing.Name))
		rounds := w.Prize.Render(fmt.Sprint(placing.Rounds, w.Signs.Star))
		lines = append(lines, w.Spread(name, fmt.Sprintf("%s %5d", rounds, placing.Score), width))
	}
	return lines
}
