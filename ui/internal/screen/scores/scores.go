// Package scores shows one high-score table, and leads to the others.
package scores

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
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
	menu   widget.Menu[tea.Cmd]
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
		s.menu.Cursor = max(0, slices.IndexFunc(s.rows, s.isNew))
	case data.ReplayMsg:
		return s.openReplay(msg), nil
	}
	click, _ := msg.(widget.ClickMsg)
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keymap.Left), click.Zone == zonePrevious:
		return nav.Stay, s.switchTable(-1)
	case pressed.Is(keymap.Right), click.Zone == zoneNext:
		return nav.Stay, s.switchTable(+1)
	}
	return nav.Stay, s.menu.Update(msg, s.items(nil))
}

func (s *screen) isNew(r store.Result) bool { return r.ID == s.store.Latest().ID }

// items returns an item for each score, with the given columns.
func (s *screen) items(columns []column) (items []widget.Item[tea.Cmd]) {
	for place, r := range s.rows {
		items = append(items, widget.Item[tea.Cmd]{
			Label:  s.line(columns, func(c column) string { return c.cell(place, r) }),
			Choose: func() tea.Cmd { return s.store.LoadReplay(r) },
		})
	}
	return items
}

func (s *screen) switchTable(step int) tea.Cmd {
	rules := s.tables[(slices.Index(s.tables, s.rules)+step+len(s.tables))%len(s.tables)]
	s.rules = rules
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return tableMsg{rows: stored.Table(rules)} })
}

func (s *screen) openReplay(msg data.ReplayMsg) nav.Action {
	switch {
	case len(s.rows) == 0 || s.rows[s.menu.Cursor].ID != msg.Game:
		return nav.Stay // The player has moved on while a long replay was loading.
	case msg.Err != nil:
		return nav.Push(nav.Notice{Title: text.CannotPlay, Details: msg.Err.Error()})
	}
	return nav.Push(nav.Replay{Recording: msg.Recording})
}
