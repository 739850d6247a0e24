// Package scores shows one high-score table, and leads to the others.
package scores

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/table"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// The arrows that switch tables are zones after those of the rows.
const (
	zonePrevious = data.TopScores + iota
	zoneNext
)

type screen struct {
	window *widget.Window
	store  *data.Client
	now    func() time.Time

	tables []store.Rules // It is nil until the store has answered.
	rules  store.Rules
	rows   []store.Result
	cursor int
}

// tableMsg is one table. The first answer also lists all tables.
type tableMsg struct {
	rows   []store.Result
	tables []store.Rules
}

// New returns the screen, open on one table.
func New(window *widget.Window, client *data.Client, now func() time.Time, rules store.Rules) nav.Screen {
	return &screen{window: window, store: client, now: now, rules: rules}
}

func (s *screen) Init() tea.Cmd {
	if s.tables != nil {
		return nil
	}
	rules := s.rules
	return s.store.Ask(func(stored store.Snapshot) tea.Msg {
		tables := stored.Tables()
		if !slices.Contains(tables, rules) {
			tables = slices.Insert(tables, 0, rules)
		}
		return tableMsg{stored.Table(rules), tables}
	})
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tableMsg:
		if msg.tables != nil {
			s.tables = msg.tables
		}
		s.rows = msg.rows[:min(len(msg.rows), data.TopScores)]
		s.moveTo(slices.IndexFunc(s.rows, s.isNew))
	case data.ReplayMsg:
		return s.openReplay(msg), nil
	case widget.WheelMsg:
		s.moveTo(s.cursor + int(msg))
	case widget.ClickMsg:
		return nav.Stay, s.click(msg.Zone)
	}
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keymap.Up):
		s.moveTo(s.cursor - 1)
	case pressed.Is(keymap.Down):
		s.moveTo(s.cursor + 1)
	case pressed.Is(keymap.Left):
		return nav.Stay, s.switchTable(-1)
	case pressed.Is(keymap.Right):
		return nav.Stay, s.switchTable(+1)
	case pressed.Is(keymap.Choose):
		return nav.Stay, s.loadReplay()
	}
	return nav.Stay, nil
}

func (s *screen) isNew(r store.Result) bool { return r.ID == s.store.Latest().ID }

func (s *screen) moveTo(row int) { s.cursor = max(0, min(row, len(s.rows)-1)) }

func (s *screen) click(zone int) tea.Cmd {
	switch zone {
	case zonePrevious:
		return s.switchTable(-1)
	case zoneNext:
		return s.switchTable(+1)
	}
	s.moveTo(zone)
	return s.loadReplay()
}

func (s *screen) switchTable(step int) tea.Cmd {
	rules := s.tables[(slices.Index(s.tables, s.rules)+step+len(s.tables))%len(s.tables)]
	s.rules = rules
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return tableMsg{rows: stored.Table(rules)} })
}

func (s *screen) loadReplay() tea.Cmd {
	if len(s.rows) == 0 {
		return nil
	}
	return s.store.LoadReplay(s.rows[s.cursor].ID)
}

func (s *screen) openReplay(msg data.ReplayMsg) nav.Action {
	switch {
	case len(s.rows) == 0 || s.rows[s.cursor].ID != msg.Game:
		return nav.Stay // The player has moved on while a long replay was loading.
	case msg.Err != nil:
		return nav.Push(nav.Notice{Title: text.CannotPlay, Details: msg.Err.Error()})
	}
	return nav.Push(nav.Replay{Recording: msg.Recording})
}

func (s *screen) View() widget.Page {
	w := s.window
	if s.tables == nil {
		return widget.Page{}
	}
	rows := s.table()
	width := min(ansi.StringWidth(rows[0]), w.Width)
	for place := len(s.rows) + 1; place <= data.TopScores; place++ {
		rows[place] = w.Muted.Render(fmt.Sprintf("%6d  %s", place, w.Signs.Dot))
	}
	if len(s.rows) == 0 {
		rows[1] = w.Muted.Render(fmt.Sprintf("%6d  %s", 1, w.Say(text.NoScores)))
	}
	lines := append([]string{w.Heading(w.Say(text.HighScores), width), "", s.titleLine(width), ""}, rows...)
	return widget.Page{
		Body: layout.Measure(strings.Join(lines, "\n")),
		Hints: []key.Binding{
			w.Hint(text.HintTable, keymap.Left, keymap.Right), w.Hint(text.HintMove, keymap.Up, keymap.Down),
			w.Hint(text.HintReplay, keymap.Choose), w.Hint(text.HintBack, keymap.Back),
		},
	}
}

// titleLine names the table, between the arrows that lead to the others.
func (s *screen) titleLine(width int) string {
	w, levelName := s.window, ""
	if len(s.rows) > 0 {
		levelName = s.rows[0].LevelName
	}
	place := fmt.Sprintf("%s %d/%d %s",
		layout.Zone(zonePrevious, " "+w.Signs.Left), slices.Index(s.tables, s.rules)+1, len(s.tables),
		layout.Zone(zoneNext, w.Signs.Right+" "))
	return w.Spread(w.Strong.Render(describe.Rules(w, s.rules, levelName)), place, width)
}

// table returns the header, and a line for each place.
func (s *screen) table() []string {
	w := s.window
	number := func(title text.Message, width int) table.Column {
		return table.Column{Title: w.Spread("", w.Say(title), width), Width: width}
	}
	columns := []table.Column{
		{Width: 1}, number(text.Rank, 4), {Title: " " + w.Say(text.NameTitle), Width: 1 + text.NameWidth},
		number(text.Score, 7), number(text.Length, 6), number(text.Speed, 5), number(text.Time, 7),
		{Title: " " + w.Say(text.Date), Width: 17}, {Width: 3},
	}
	var rows []table.Row
	for i, r := range s.rows {
		rows = append(rows, s.row(i, r))
	}
	cell := w.Plain.PaddingRight(1)
	model := table.New(
		table.WithColumns(columns), table.WithRows(rows), table.WithHeight(1+data.TopScores),
		table.WithStyles(table.Styles{Header: cell.Inherit(w.Muted), Cell: cell, Selected: w.Accent}))
	model.SetCursor(s.cursor)

	lines := strings.Split(model.View(), "\n")
	for i := range s.rows {
		if lines[1+i] = layout.Zone(i, lines[1+i]); i == s.cursor {
			lines[1+i] = layout.Focus(lines[1+i])
		}
	}
	return lines
}

func (s *screen) row(i int, r store.Result) table.Row {
	w := s.window
	cursor, mark, speed, took := "", "", strconv.Itoa(r.Speed), text.Minutes(r.Elapsed)
	if i == s.cursor {
		cursor = w.Signs.Cursor
	}
	if s.isNew(r) {
		mark = w.Say(text.New)
	}
	if r.Rules.Mode.Manual() {
		speed, took = "-", "-"
	}
	return table.Row{
		cursor, fmt.Sprintf("%4d", i+1), " " + text.Name(w.Quote(r.Name)), fmt.Sprintf("%7d", r.Score), fmt.Sprintf("%6d", r.Length),
		fmt.Sprintf("%5s", speed), fmt.Sprintf("%7s", took), " " + describe.Date(r, s.now()), mark,
	}
}
