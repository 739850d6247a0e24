package scores

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/view/describe"
)

var arenaTitles = map[store.ArenaTable]text.Message{store.ArenaShared: text.ArenaSharedTable, store.ArenaAlone: text.ArenaAloneTable}

// arenaScreen shows the high scores of the arena. Each row is a life: one snake's run from its start to its end.
type arenaScreen struct {
	window *widget.Window
	store  *data.Client
	now    func() time.Time

	tables arenaTablesMsg
	shown  store.ArenaTable // shown is "" until the tables have been read.
	menu   nav.Menu
}

// arenaTablesMsg is the query result: the table of the shared arena, and that of playing alone.
type arenaTablesMsg map[store.ArenaTable][]store.ArenaLife

// NewArena returns the screen of the arena's tables. It opens on the shared arena's table, unless that is empty.
func NewArena(window *widget.Window, client *data.Client, now func() time.Time) nav.Screen {
	return &arenaScreen{window: window, store: client, now: now}
}

func (s *arenaScreen) Init() tea.Cmd {
	return s.store.Watch(func(stored store.Snapshot) tea.Msg {
		tables := arenaTablesMsg{}
		for _, table := range store.ArenaTables {
			tables[table] = stored.ArenaTable(table)
		}
		return tables
	})
}

func (s *arenaScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	tables, isResult := msg.(arenaTablesMsg)
	switch pressed := keymap.Pressed(msg); {
	case isResult:
		s.tables = tables
		if s.shown == "" {
			s.shown = store.ArenaShared
			if len(tables[s.shown]) == 0 {
				s.switchTable()
			}
		}
	case pressed.Is(keymap.Back, keyArena):
		return nav.Pop, nil
	case pressed.Is(keymap.Left, keymap.Right):
		s.switchTable()
	default:
		// The rows cannot be chosen, so blank items are enough to move the cursor.
		s.menu.Update(msg, make([]nav.Item, len(s.tables[s.shown])))
	}
	return nav.Stay, nil
}

func (s *arenaScreen) switchTable() {
	next := slices.Index(store.ArenaTables, s.shown) + 1
	s.shown, s.menu = store.ArenaTables[next%len(store.ArenaTables)], nav.Menu{}
}

// columns returns the columns of the table. A row's score is the life's length.
func (s *arenaScreen) columns(lives []store.ArenaLife) []column {
	w := s.window
	return []column{
		rankColumn(w),
		{title: w.Say(text.NameTitle), left: true, width: 8, cell: func(r row) string { return w.PlayerName(r.Name) }},
		{title: w.Say(text.Length), cell: func(r row) string { return w.Strong.Render(strconv.Itoa(r.Score)) }},
		{title: w.Say(text.ArenaPlaceTitle), dropOrder: 1, cell: func(r row) string { return strconv.Itoa(lives[r.place].Place) }},
		{title: w.Say(text.ArenaCatchesTitle), dropOrder: 2, cell: func(r row) string { return strconv.Itoa(lives[r.place].Catches) }},
		{title: w.Say(text.Time), dropOrder: 3, cell: func(r row) string { return text.ClockTime(r.Elapsed) }},
		{title: w.Say(text.Date), dropOrder: 4, left: true, cell: func(r row) string { return w.Muted.Render(describe.Date(r.Result, s.now())) }},
	}
}

func (s *arenaScreen) View() widget.Page {
	if s.shown == "" {
		return widget.Page{}
	}
	w, lives := s.window, s.tables[s.shown]
	hints := []key.Binding{w.Hint(text.HintTables, keymap.Left, keymap.Right), w.Hint(text.HintBack, keymap.Back)}
	width := pageWidth(w)
	lines := []string{w.Heading(w.Say(text.HighScores), width), w.Strong.Render(w.Say(arenaTitles[s.shown])), ""}
	if len(lives) == 0 {
		return widget.Page{Body: layout.Block{Lines: append(lines, w.Muted.Render(w.Say(text.NoScores))), Width: width}, Hints: hints}
	}

	var rows []row
	for place, life := range lives {
		rows = append(rows, row{store.Result{Name: life.Name, Score: life.Length, Elapsed: life.Elapsed, Date: life.Date}, place})
	}
	columns, _ := fitWithBars(w, s.columns(lives), rows, width-nav.MenuMargins)
	var items []nav.Item
	for _, r := range rows {
		items = append(items, nav.Item{Label: formatLine(w, columns, func(c column) string { return c.cell(r) }), Choose: nav.Stay.Do})
	}
	lines = append(lines, header(w, columns))
	table := s.menu.View(w, items, width, max(1, w.Rows(hints)-len(lines)-1))
	return widget.Page{Body: layout.Block{Lines: append(lines, strings.Split(table, "\n")...), Width: width}, Hints: hints}
}
