package together

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
)

const (
	// From this window on, names and the ssh line are drawn in large letters.
	largeWidth, largeHeight = 150, 36

	// A sidebar in plain text is this wide, and a window that is narrower than leastWithSidebar has none.
	narrowSidebar, wideSidebar = 24, 40
	leastWithSidebar           = 60

	sidebarGap = 2
)

// areas is how the big screen shares out the window:
//
//	╭────── main ──────╮  sidebar
//	│                  │
//	╰──────────────────╯
//	   command, in large letters
//	           footer
type areas struct {
	main         game.Size
	sidebarWidth int
	commandRows  int // commandRows is 0 unless there are large letters.
}

func (s *bigScreen) areas() areas {
	w := s.window
	a := areas{main: game.Size{Width: w.Width, Height: w.Height - 1}}
	switch {
	case w.Width >= largeWidth && w.Height >= largeHeight && hasLargeLetters(w):
		a.sidebarWidth = w.Width * 44 / 100
		a.commandRows = w.Height / 8
		a.main.Height -= a.commandRows + 1
	case w.Width >= leastWithSidebar:
		a.sidebarWidth = min(max(w.Width*3/10, narrowSidebar), wideSidebar)
	default:
		return a
	}
	a.main.Width -= a.sidebarWidth + sidebarGap
	return a
}

func (s *bigScreen) View() widget.Page {
	w, a := s.window, s.areas()
	hints := []key.Binding{w.Hint(text.HintBack, keymap.Back)}
	if !w.HoldsMenus() {
		return w.TooSmall()
	}

	body := centerIn(s.mainBlock(a.main), a.main)
	if a.sidebarWidth > 0 {
		area := game.Size{Width: a.sidebarWidth, Height: a.main.Height}
		body = body.Beside(sidebarGap, s.sidebar.draw(w, s.entries(), area, a.commandRows > 0))
	}
	if a.commandRows > 0 {
		body.Lines = append(append(body.Lines, ""), s.command.draw(w, s.address.Line(), a.commandRows)...)
	}
	return widget.Page{Body: body, Status: s.footer(), Hints: hints}
}

// footer has the ssh line as text, and in a wide window the fingerprint to compare. The big screen never shows the
// invite code.
func (s *bigScreen) footer() string {
	w := s.window
	footer := w.Prize.Render(w.Say(text.JoinWith, s.address.Line()))
	if w.Width >= largeWidth {
		footer = w.Dotted(footer, w.Muted.Render(w.Say(text.HostKey)+" "+s.address.Fingerprint()))
	}
	return footer
}

// mainBlock draws the arena or the match, or else what the room is waiting for.
func (s *bigScreen) mainBlock(area game.Size) layout.Block {
	switch {
	case s.arena != nil:
		return s.arena.board
	case s.match == nil:
		return s.waitingBlock(area)
	case s.match.stage.Fits():
		return s.match.page("", nil).Body
	}
	var skins []theme.Skin
	for seat := range s.match.Seats {
		skins = append(skins, s.match.stage.Skin(seat))
	}
	return board.Of(s.match.Game()).Wearing(skins).Thumbnail(s.window.Look, area.Width, area.Height)
}

// waitingBlock fills the place of the board between matches: the last winner or the wordmark, and under that the countdown.
func (s *bigScreen) waitingBlock(area game.Size) layout.Block {
	w, status := &s.boardWindow, s.status
	headline := w.Wordmark(area.Height / 3)
	if last := status.LastMatch; len(last) > 1 && last[1].Rank > 1 { // There is one winner, and no tie.
		headline = largeOrPlain(w, w.Say(text.WinnerIs, w.PlayerName(last[0].Name)), area.Width, area.Height/4, theme.GoldShades)
	}

	var below []layout.Block
	switch {
	case status.SecondsLeft > 0:
		below = append(below,
			largeOrPlain(w, w.Say(text.NextMatch), area.Width, area.Height/8, w.SnakeShades()),
			w.LargeNumber(status.SecondsLeft, area.Width, area.Height/4, w.SnakeShades()))
	case status.Name == "":
		below = append(below, paragraph(w, w.Say(text.RoomIsNotOpen, w.PlayerName(s.wanted)), area.Width))
	default:
		below = append(below, largeOrPlain(w, w.Say(text.WaitingToPlay), area.Width, area.Height/8, w.SnakeShades()))
	}

	lines := headline.Centered(area.Width).Lines
	for _, block := range below {
		lines = slices.Concat(lines, make([]string, 1+area.Height/20), block.Centered(area.Width).Lines)
	}
	return layout.Block{Lines: lines, Width: area.Width}
}

// entries returns what the sidebar lists: the room or arena that is shown, the other matches, and the standings.
func (s *bigScreen) entries() []entry {
	w := s.window
	var entries []entry
	switch {
	case s.arena != nil:
		entries = slices.Clone(s.arena.entries)
	case s.match != nil:
		entries = s.matchEntries()
	case s.status.Name != "":
		entries = s.waitingEntries()
	}

	var others []string
	for _, r := range s.overview.Rooms {
		if r.IsPlaying && r.Name != s.status.Name {
			others = append(others, w.PlayerName(r.Name))
		}
	}
	if len(others) > 0 {
		entries = append(entries, entry{kind: noteEntry, name: w.Say(text.AlsoPlaying, strings.Join(others, ", "))})
	}
	return append(entries, s.standingsEntries()...)
}

// matchEntries lists the snakes in their colours, with the rounds that each has won.
func (s *bigScreen) matchEntries() []entry {
	w, g, lineup := s.window, s.match.Game(), s.status.Match.Lineup
	entries := []entry{{kind: headingEntry, name: w.PlayerName(s.status.Name), note: w.Say(text.RoundsToTake, g.Config().RoundsNeeded())}}
	for seat, snake := range g.Snakes() {
		e := entry{kind: snakeEntry, name: s.match.stage.SeatName(seat), skin: s.match.stage.Skin(seat)}
		e.won, e.toWin = g.Wins(seat), g.Config().RoundsNeeded()
		e.isFaded = !snake.Alive()
		if lineup.Seats[seat].Driver != match.Guest {
			e.note = w.Say(text.IsComputer)
		}
		entries = append(entries, e)
	}
	return entries
}

// waitingEntries lists the first people in the room's queue.
func (s *bigScreen) waitingEntries() []entry {
	w, members := s.window, s.status.Members
	entries := []entry{{kind: headingEntry, name: w.PlayerName(s.status.Name), note: w.Say(text.PeopleCount, len(members))}}
	for _, member := range members[:min(len(members), game.MaxSnakes)] {
		e := entry{kind: personEntry, name: w.PlayerName(member.Name), note: ansi.Strip(describeMember(w, member))}
		e.isFaded = member.Readiness == room.NotReady
		entries = append(entries, e)
	}
	return entries
}

func (s *bigScreen) standingsEntries() []entry {
	const mostRows = 40 // No window has room for more.
	w := s.window
	entries := []entry{{kind: headingEntry, name: w.Say(text.Standings), note: w.Say(text.PeopleCount, len(s.overview.People))}}
	for _, row := range s.standings[:min(len(s.standings), mostRows)] {
		e := entry{kind: personEntry, rank: row.Rank, name: w.PlayerName(row.Name), note: describe.Best(w, row.BestScore)}
		if row.Matches > 0 {
			e.note, e.value = w.Say(text.WonOf, row.Wins, row.Matches), strconv.Itoa(row.Rating)
		}
		entries = append(entries, e)
	}
	if len(s.standings) == 0 {
		entries = append(entries, entry{kind: noteEntry, name: w.Say(text.NoStandings)})
	}
	return entries
}

// commandBanner is the ssh line in large letters. It caches its drawing, which hardly ever changes.
type commandBanner struct {
	drawnFor commandInput
	lines    []string
}

// commandInput is all that the drawing of a commandBanner depends on.
type commandInput struct {
	look        *theme.Look
	command     string
	width, rows int
}

// draw returns the banner in exactly the given number of rows.
func (b *commandBanner) draw(w *widget.Window, command string, rows int) []string {
	if input := (commandInput{w.Look, command, w.Width, rows}); input != b.drawnFor {
		block, fits := w.LargeCommand(command, w.Width, rows, theme.GoldShades)
		if !fits {
			block = layout.Measure(w.Prize.Render(command))
		}
		b.drawnFor, b.lines = input, centerIn(block, game.Size{Width: w.Width, Height: rows}).Lines
	}
	return b.lines
}

// centerIn returns a block of exactly the area's size, with the given one in its middle.
func centerIn(block layout.Block, area game.Size) layout.Block {
	top, left := max(0, area.Height-block.Height())/2, layout.Spaces((area.Width-block.Width)/2)
	lines := make([]string, area.Height)
	for y := range lines {
		if i := y - top; i >= 0 && i < block.Height() {
			lines[y] = left + block.Lines[i]
		}
		lines[y] += layout.Spaces(area.Width - ansi.StringWidth(lines[y]))
	}
	return layout.Block{Lines: lines, Width: area.Width}
}

// largeOrPlain draws words in large letters, or as bold text if those do not fit or lack a character.
func largeOrPlain(w *widget.Window, words string, columns, rows int, shades theme.Shades) layout.Block {
	if block, fits := w.LargeText(words, columns, rows, shades); fits {
		return block
	}
	return paragraph(w, words, columns)
}

func paragraph(w *widget.Window, words string, columns int) layout.Block {
	return layout.Measure(strings.Join(widget.Paragraph(w.Strong, words, columns), "\n"))
}
