package daily

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/describe"
)

const (
	dayWidth      = 5
	calendarWidth = week * dayWidth
	weeks         = 6 // Every month gets the rows of the longest, so that nothing jumps.
	previewGap    = 3
	aroundPreview = 12 // A high window keeps these rows for the heading, the note, the hints and a margin.
	// playedLater marks a day whose game was finished after that day.
	playedLater = "+"
	// A window with fewer rows than roomyHeight shows the facts in two lines.
	roomyHeight = 22
)

// View draws the calendar, and under it what is known of the day.
//
//	Daily ───────────── ← March 2026 →
//	 Mo   Tu   We   Th   Fr   Sa   Su    ╭─────────╮
//	  9★  10★  11+  12   13★ [14 ] 15    │ preview │
//	Today · Orchard        2026-03-14    ╰─────────╯
func (s *screen) View() widget.Page {
	if s.records == nil {
		return widget.Page{}
	}
	w, hints := s.list.Window, s.hints()
	roomy := w.Height >= roomyHeight
	body := layout.Block{Lines: s.calendar(), Width: calendarWidth}
	if roomy {
		body.Lines = slices.Concat(body.Lines, []string{w.Center(s.legend(), calendarWidth), ""}, s.facts())
	}

	// Beside needs lines of full width.
	for i, line := range body.Lines {
		body.Lines[i] = line + layout.Spaces(calendarWidth-ansi.StringWidth(line))
	}
	rows := max(body.Height(), w.Height-aroundPreview)
	if preview := s.list.Preview(w.Width-calendarWidth-previewGap, rows); preview.Width > 0 {
		body = body.Beside(previewGap, preview)
	}
	width := min(w.Width, max(body.Width, widget.MinWidth))
	note := widget.Paragraph(w.Plain, s.note(), width)
	lines := []string{s.heading(width)}
	if roomy {
		lines = slices.Concat(lines, []string{""}, body.Centered(width).Lines, []string{""})
	} else {
		lines = slices.Concat(lines, body.Centered(width).Lines, s.briefFacts(width))
	}

	// The note is shown only if all of it fits. It gets two lines even if it is shorter, so that nothing jumps.
	room := min(w.Rows(hints)-len(lines), max(2, len(note)))
	if len(note) <= room {
		lines = slices.Concat(lines, note, make([]string, room-len(note)))
	}
	return widget.Page{Body: layout.Block{Lines: lines, Width: width}, Hints: hints}
}

// hints returns the keys, with the one for copying only if there is a result.
func (s *screen) hints() []key.Binding {
	w := s.list.Window
	hints := []key.Binding{
		w.Hint(text.HintMove, keymap.Up, keymap.Down, keymap.Left, keymap.Right), w.Hint(text.HintDayPlay, keymap.Choose),
		w.Hint(text.HintMonth, keyPreviousMonth, keyNextMonth), w.Hint(text.HintScores, keyScores),
	}
	if s.shareLine() != "" {
		hints = append(hints, w.Hint(text.HintCopy, keymap.Copy))
	}
	return append(hints, w.Hint(text.HintBack, keymap.Back))
}

// heading draws the title and the month, with a clickable arrow on each side.
func (s *screen) heading(width int) string {
	w := s.list.Window
	month := w.Say(text.MonthOf, strings.Fields(w.Say(text.Months))[s.day.Month()-1], strconv.Itoa(s.day.Year()))
	month = layout.Zone(zonePrevious, " "+w.Signs.Left+" ") + w.Strong.Render(month) + layout.Zone(zoneNext, " "+w.Signs.Right+" ")
	return w.HeadingWith(w.Say(text.Modes[game.Daily].Name), month, width)
}

// calendar returns a line with the names of the weekdays, and then the weeks, which begin on Monday.
func (s *screen) calendar() []string {
	w, lines := s.list.Window, make([]string, 1+weeks)
	for name := range strings.FieldsSeq(w.Say(text.Weekdays)) {
		lines[0] += " " + w.Muted.Render(name) + "  "
	}
	first := s.day.AddDate(0, 0, 1-s.day.Day())

	// before counts the days of the first week that belong to the month before.
	before := (int(first.Weekday()) + week - 1) % week
	lines[1] = layout.Spaces(before * dayWidth)
	for i := range daysIn(first) {
		lines[1+(before+i)/week] += s.cell(first.AddDate(0, 0, i))
	}
	return lines
}

// cell draws one day, with its mark.
func (s *screen) cell(day time.Time) string {
	w, number := s.list.Window, fmt.Sprintf("%2d", day.Day())
	style, mark := w.Plain, " "
	switch onItsDay, finished := s.records.finished[seedOf(day)]; {
	case day.After(s.today):
		return " " + w.Muted.Render(number) + "  "
	case onItsDay:
		style, mark = w.Prize, s.star()
	case finished:
		style, mark = w.Logo, playedLater
	case day.Equal(s.today):
		style = w.Accent
	}
	if day.Equal(s.day) {
		return layout.Zone(day.Day(), layout.Focus(w.Selected.Render("["+number+mark+"]")))
	}
	return layout.Zone(day.Day(), " "+style.Render(number+mark)+" ")
}

// star returns the mark of a day that was played on time. It is one column wide in every terminal.
func (s *screen) star() string {
	if star := s.list.Window.Signs.Star; ansi.StringWidth(star) == 1 {
		return star
	}
	return "*"
}

// legend explains the two marks.
func (s *screen) legend() string {
	w := s.list.Window
	onItsDay := w.Prize.Render(s.star()) + " " + w.Muted.Render(w.Say(text.OnItsDay))
	later := w.Logo.Render(playedLater) + " " + w.Muted.Render(w.Say(text.PlayedLater))
	return onItsDay + "   " + later
}

func (s *screen) levelName() string {
	return describe.Level(s.list.Window, level.Daily(s.day).Levels[0].Name)
}

// nextGame returns the local time at which the next daily game begins.
func (s *screen) nextGame() string {
	return s.today.AddDate(0, 0, 1).In(s.list.Clock.Now().Location()).Format("15:04")
}

// facts returns the lines under the calendar: the level, the best score, the streak and the next game.
func (s *screen) facts() []string {
	w, r := s.list.Window, s.records
	fact := func(label, value string) string { return " " + w.Spread(label, value, calendarWidth-2) }
	date, best := s.day.Format(time.DateOnly), "-"
	if s.day.Equal(s.today) {
		date = w.Say(text.Today) + " " + date
	}
	if r.best.Score > 0 {
		best = w.Dotted(w.Muted.Render(w.PlayerName(r.best.Name)), strconv.Itoa(r.best.Score))
	}
	return []string{
		fact(w.Accent.Render(s.levelName()), date),
		fact(w.Say(text.Best), best),
		"",
		fact(w.Say(text.Streak), w.Strong.Render(strconv.Itoa(r.streak))),
		fact(w.Say(text.NextDaily), w.Say(text.LocalTime, s.nextGame())),
	}
}

// briefFacts is facts in two lines, for a low window.
func (s *screen) briefFacts(width int) []string {
	w := s.list.Window
	day := []string{s.day.Format(time.DateOnly), s.levelName()}
	if best := describe.BestFor(w, s.store.PlayerName(), s.records.best); best != "" {
		day = append(day, best)
	}
	return slices.Concat(
		widget.Paragraph(w.Strong, w.Dotted(day...), width),
		widget.Paragraph(w.Muted, w.Dotted(w.Say(text.StreakIs, s.records.streak), w.Say(text.NextDailyAt, s.nextGame())), width))
}

// note returns the player's result as a line to share, or else says what playing the day counts for.
func (s *screen) note() string {
	w, about := s.list.Window, text.Modes[game.Daily].About
	if s.day.Before(s.today) {
		about = text.OutsideStreak
	}
	return cmp.Or(s.shareLine(), w.Say(about))
}
