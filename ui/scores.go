package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/table"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// shownScores is how many places of a table are on the screen.
const shownScores = 10

// The arrows that leaf are zones after those of the rows.
const (
	zonePrevious = shownScores + iota
	zoneNext
)

// scores shows one high-score table, and leafs through the others.
type scores struct {
	env    *env
	back   screen
	tables []store.Rules
	rules  store.Rules
	rows   []store.Result
	cursor int
	loaded bool
}

type (
	tablesMsg struct {
		tables []store.Rules
		rows   []store.Result
	}
	rowsMsg   []store.Result
	replayMsg struct {
		recording *replay.Recording
		err       error
	}
)

func newScores(e *env, back screen, rules store.Rules) *scores {
	return &scores{env: e, back: back, rules: rules}
}

func (s *scores) Init() tea.Cmd {
	if s.loaded {
		return nil
	}
	rules := s.rules
	return s.env.store.ask(func(data *store.Store) tea.Msg {
		tables, _ := data.Tables()
		if !slices.Contains(tables, rules) {
			tables = slices.Insert(tables, 0, rules)
		}
		rows, _ := data.Table(rules)
		return tablesMsg{tables, rows}
	})
}

func (s *scores) Update(msg tea.Msg) (screen, tea.Cmd) {
	switch msg := msg.(type) {
	case tablesMsg:
		s.tables, s.loaded = msg.tables, true
		s.show(msg.rows)
	case rowsMsg:
		s.show(msg)
	case replayMsg:
		if msg.err != nil {
			return newNotice(s.env, s, text.CannotPlay, msg.err.Error()), nil
		}
		return newReplayViewer(s.env, s, msg.recording), nil
	case wheelMsg:
		s.moveTo(s.cursor + int(msg))
	case clickMsg:
		return s, s.click(msg.Zone)
	}
	switch pressed := pressOf(msg); {
	case pressed.is(keyBack):
		return s.back, nil
	case pressed.is(keyUp):
		s.moveTo(s.cursor - 1)
	case pressed.is(keyDown):
		s.moveTo(s.cursor + 1)
	case pressed.is(keyLeft):
		return s, s.leaf(-1)
	case pressed.is(keyRight):
		return s, s.leaf(+1)
	case pressed.is(keyChoose):
		return s, s.watch()
	}
	return s, nil
}

func (s *scores) show(rows []store.Result) {
	s.rows = rows[:min(len(rows), shownScores)]
	s.moveTo(slices.IndexFunc(s.rows, s.isNew))
}

func (s *scores) isNew(r store.Result) bool { return r.ID == s.env.latest.ID }

func (s *scores) moveTo(row int) { s.cursor = max(0, min(row, len(s.rows)-1)) }

func (s *scores) click(zone int) tea.Cmd {
	switch zone {
	case zonePrevious:
		return s.leaf(-1)
	case zoneNext:
		return s.leaf(+1)
	}
	s.moveTo(zone)
	return s.watch()
}

func (s *scores) leaf(step int) tea.Cmd {
	rules := s.tables[(slices.Index(s.tables, s.rules)+step+len(s.tables))%len(s.tables)]
	s.rules = rules
	return s.env.store.ask(func(data *store.Store) tea.Msg {
		rows, _ := data.Table(rules)
		return rowsMsg(rows)
	})
}

func (s *scores) watch() tea.Cmd {
	if len(s.rows) == 0 {
		return nil
	}
	id := s.rows[s.cursor].ID
	return s.env.store.ask(func(data *store.Store) tea.Msg {
		recording, err := decode(data.Replay(id))
		return replayMsg{recording, err}
	})
}

func (s *scores) View() page {
	e := s.env
	if !s.loaded {
		return page{}
	}
	rows := s.table()
	width := min(ansi.StringWidth(rows[0]), e.width)
	for place := len(s.rows) + 1; place <= shownScores; place++ {
		rows[place] = e.look.Muted.Render(fmt.Sprintf("%6d  %s", place, e.look.Signs.Dot))
	}
	if len(s.rows) == 0 {
		rows[1] = e.look.Muted.Render(fmt.Sprintf("%6d  %s", 1, e.say(text.NoScores)))
	}
	lines := append([]string{e.heading(e.say(text.HighScores), width), "", s.leafLine(width), ""}, rows...)
	return page{
		body: layout.Measure(strings.Join(lines, "\n")),
		hints: []key.Binding{
			e.hint(text.HintTable, keyLeft, keyRight), e.hint(text.HintMove, keyUp, keyDown),
			e.hint(text.HintReplay, keyChoose), e.hint(text.HintBack, keyBack),
		},
	}
}

// leafLine names the table, between the arrows that lead to the others.
func (s *scores) leafLine(width int) string {
	e, levelName := s.env, ""
	if len(s.rows) > 0 {
		levelName = s.rows[0].LevelName
	}
	place := fmt.Sprintf("%s %d/%d %s",
		layout.Zone(zonePrevious, " "+e.look.Signs.Left), slices.Index(s.tables, s.rules)+1, len(s.tables),
		layout.Zone(zoneNext, e.look.Signs.Right+" "))
	return e.spread(e.look.Strong.Render(e.describe(s.rules, levelName)), place, width)
}

// table returns the header, and a line for each place.
func (s *scores) table() []string {
	e := s.env
	number := func(title text.Message, width int) table.Column {
		return table.Column{Title: e.spread("", e.say(title), width), Width: width}
	}
	columns := []table.Column{
		{Width: 1}, number(text.Rank, 4), {Title: " " + e.say(text.NameTitle), Width: 1 + text.NameWidth},
		number(text.Score, 7), number(text.Length, 6), number(text.Speed, 5), number(text.Time, 7),
		{Title: " " + e.say(text.Date), Width: 17}, {Width: 3},
	}
	var rows []table.Row
	for i, r := range s.rows {
		rows = append(rows, s.row(i, r))
	}
	cell := e.look.Plain.PaddingRight(1)
	model := table.New(
		table.WithColumns(columns), table.WithRows(rows), table.WithHeight(1+shownScores),
		table.WithStyles(table.Styles{Header: cell.Inherit(e.look.Muted), Cell: cell, Selected: e.look.Accent}))
	model.SetCursor(s.cursor)

	lines := strings.Split(model.View(), "\n")
	for i := range s.rows {
		if lines[1+i] = layout.Zone(i, lines[1+i]); i == s.cursor {
			lines[1+i] = layout.Focus(lines[1+i])
		}
	}
	return lines
}

func (s *scores) row(i int, r store.Result) table.Row {
	e := s.env
	cursor, mark, speed, took := "", "", strconv.Itoa(r.Speed), text.Minutes(r.Elapsed)
	if i == s.cursor {
		cursor = e.look.Signs.Cursor
	}
	if s.isNew(r) {
		mark = e.say(text.New)
	}
	if r.Rules.Mode.Manual() {
		speed, took = "-", "-"
	}
	return table.Row{
		cursor, fmt.Sprintf("%4d", i+1), " " + text.Name(e.quote(r.Name)), fmt.Sprintf("%7d", r.Score), fmt.Sprintf("%6d", r.Length),
		fmt.Sprintf("%5s", speed), fmt.Sprintf("%7s", took), " " + e.dateOf(r), mark,
	}
}
