// Package scores shows one high-score table, an overview of them all, and the tables of the arena.
package scores

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
)

// firstOtherZone is the lowest number of a click zone that is not a row. Rows are numbered from 0.
const firstOtherZone = 1 << 16

// These are the zones that a click can hit, apart from rows.
const (
	// zonePrevious and zoneNext are the arrows that lead to other tables.
	zonePrevious = firstOtherZone + iota
	zoneNext
	firstFilterZone
)

var (
	keyRace     = keymap.Bind("r")
	keyEdit     = keymap.Bind("e")
	keyDelete   = keymap.Bind("delete", "x")
	keyUndo     = keymap.Bind("u")
	keyArena    = keymap.Bind("n")
	keyOverview = keymap.Bind("o", "/")
)

// screen shows one high-score table, and leads to the others.
type screen struct {
	window *widget.Window
	store  *data.Client
	now    func() time.Time
	route  nav.Scores

	tableMsg
	loaded   bool
	menu     nav.Menu
	sought   store.GameID // sought is the score that the cursor goes to when the table has been read.
	racing   bool         // racing is true if the replay that is loading is to be raced, and not watched.
	question nav.Question
	changes  []change // changes can be undone, the last one first.
}

// row is a score and its place, counted from 0.
type row struct {
	store.Result
	place int
}

// tableMsg is the query result for one table.
type tableMsg struct {
	id      store.TableID
	rows    []row
	tables  []store.TableID // Left and right lead through these. The list is nil until it has been read.
	players []store.Player

	// hasArena is set once somebody has played in the arena. Until then the screen does not mention it.
	hasArena bool

	// isWatched is set once the query is one that keeps the table up to date.
	isWatched bool
}

// New returns the screen, open on one table.
func New(window *widget.Window, client *data.Client, now func() time.Time, route nav.Scores) nav.Screen {
	return &screen{window: window, store: client, now: now, route: route, sought: client.Latest().ID}
}

func (s *screen) Init() tea.Cmd {
	if s.tables != nil {
		s.sought = s.selected().ID
		return s.watchTable(s.id) // The table may have been changed by way of the overview.
	}
	return s.open(false)
}

// open finds the table to start on, and reads it. Thousands of tables take a moment to
// list, so the first query leaves the list out if it can, and a second with listAll reads it.
func (s *screen) open(listAll bool) tea.Cmd {
	route := s.route
	return s.store.Ask(func(stored store.Snapshot) tea.Msg {
		id, known := route.Table, true
		if route.LastPlayed {
			id, known = lastPlayed(stored, id)
		}
		if route.Among != nil || known && !listAll {
			return readTable(stored, id, route.Among)
		}
		var tables []store.TableID
		for _, t := range stored.Overview() {
			tables = append(tables, t.Best.Table)
		}
		if !known && len(tables) > 0 {
			id = tables[0]
		}
		if !slices.Contains(tables, id) {
			tables = slices.Insert(tables, 0, id)
		}
		return readTable(stored, id, tables)
	})
}

// lastPlayed returns the table of the player's last game that has one.
func lastPlayed(stored store.Snapshot, fallback store.TableID) (id store.TableID, found bool) {
	for _, r := range stored.History() {
		if len(stored.Table(r.Table)) > 0 {
			return r.Table, true
		}
	}
	return fallback, false
}

// watchTable shows a table, and keeps it up to date while others play.
func (s *screen) watchTable(id store.TableID) tea.Cmd {
	tables := s.tables
	return s.store.Watch(func(stored store.Snapshot) tea.Msg {
		table := readTable(stored, id, tables)
		table.isWatched = true
		return table
	})
}

// readTable reads one table. tables is passed through to the result.
func readTable(stored store.Snapshot, id store.TableID, tables []store.TableID) tableMsg {
	table := tableMsg{id: id, tables: tables, players: stored.Players(), hasArena: stored.HasArenaLives()}
	for place, r := range stored.Table(id) {
		table.rows = append(table.rows, row{r, place})
	}
	return table
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case tableMsg:
		s.show(msg)
		if s.tables == nil {
			return nav.Stay, s.open(true)
		}
		if !msg.isWatched {
			return nav.Stay, s.watchTable(s.id)
		}
		return nav.Stay, nil
	case data.ReplayMsg:
		return s.openReplay(msg), nil
	}
	if s.question.IsOpen() {
		return s.question.Update(msg), nil
	}
	click, isClick := msg.(widget.ClickMsg)
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Back), pressed.Is(keyOverview) && s.route.Among != nil:
		return nav.Pop, nil
	case pressed.Is(keyOverview):
		return nav.Push(nav.AllTables{}), nil
	case pressed.Is(keyArena) && s.hasArena:
		return nav.Push(nav.ArenaScores{}), nil
	case pressed.Is(keymap.Left), click.Zone == zonePrevious:
		return nav.Stay, s.switchTable(-1)
	case pressed.Is(keymap.Right), click.Zone == zoneNext:
		return nav.Stay, s.switchTable(+1)
	case pressed.Is(keyUndo):
		return nav.Stay, s.undo()
	case len(s.rows) == 0: // The cases below need a selected score.
	case pressed.Is(keyRace):
		return nav.Stay, s.loadReplay(true)
	case pressed.Is(keyEdit) && s.mayEditSelected():
		s.offerChanges(s.selected())
	case pressed.Is(keyDelete) && s.mayEditSelected():
		s.askToDelete(s.selected())
	case isClick && click.Zone != s.menu.Cursor:
		// The first click only selects, so that the mouse can reach the hints for that row.
		s.menu.Update(msg, make([]nav.Item, len(s.rows)))
	default:
		return s.menu.Update(msg, s.items(nil)), nil
	}
	return nav.Stay, nil
}

// show replaces the table, and puts the cursor on the score s.sought. If that is missing and the table is a different
// one, the cursor goes to the player's best score, provided that it is below the top places.
func (s *screen) show(table tableMsg) {
	s.forgetRefusedChange(table)
	isAnother := !s.loaded || table.id != s.id
	if !isAnother && s.sought == "" {
		s.sought = s.selected().ID // The cursor stays on its score when others come or go.
	}
	s.tableMsg, s.loaded = table, true
	soughtRow := slices.IndexFunc(s.rows, func(r row) bool { return r.ID == s.sought })
	ownRow := slices.IndexFunc(s.rows, func(r row) bool { return r.Player == s.store.Player().ID })
	if soughtRow >= 0 {
		s.menu.Cursor = soughtRow
	} else if isAnother && ownRow >= data.TopScores {
		s.menu.Cursor = ownRow
	}
	s.menu.Cursor, s.sought = max(0, min(s.menu.Cursor, len(s.rows)-1)), ""
}

// selected returns the score under the cursor, or the zero result.
func (s *screen) selected() store.Result {
	if len(s.rows) == 0 {
		return store.Result{}
	}
	return s.rows[s.menu.Cursor].Result
}

// items returns an item for each score, with the given columns.
func (s *screen) items(columns []column) (items []nav.Item) {
	for _, r := range s.rows {
		items = append(items, nav.Item{
			Label:  formatLine(s.window, columns, func(c column) string { return c.cell(r) }),
			Choose: func() nav.Action { return nav.Run(s.loadReplay(false)) },
		})
	}
	return items
}

// switchTable goes to the previous (-1) or the next (+1) table.
func (s *screen) switchTable(step int) tea.Cmd {
	s.menu, s.sought = nav.Menu{}, s.store.Latest().ID
	return s.watchTable(prefs.Neighbour(s.tables, s.id, step))
}

// loadReplay starts to load the replay of the selected score, to watch it or to race it.
func (s *screen) loadReplay(racing bool) tea.Cmd {
	s.racing = racing
	return s.store.LoadReplay(s.selected())
}

// openReplay opens a replay that has been loaded, unless the player has moved on.
func (s *screen) openReplay(msg data.ReplayMsg) nav.Action {
	switch {
	case s.selected().ID != msg.Game || s.question.IsOpen():
		return nav.Stay // The player has moved on while a long replay was loading.
	case msg.Err != nil:
		return nav.Push(nav.Notice{Title: text.CannotPlay, Details: msg.Err.Error()})
	case s.racing:
		return nav.Reset(nav.Race{Ghost: msg.Recording})
	}
	return nav.Push(nav.Replay{Recording: msg.Recording})
}
