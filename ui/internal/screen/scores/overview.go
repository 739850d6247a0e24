package scores

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

var (
	keySearch  = keymap.Bind("/", "f")
	keyShowAll = keymap.Bind("backspace")
)

// overview lists every table with its best score. There may be thousands, so it draws only those in sight.
type overview struct {
	window *widget.Window
	store  *data.Client
	now    func() time.Time

	loaded      bool
	all         []store.TableSummary
	searchTexts map[*store.TableSummary]string // searchTexts caches searchText.
	shown       []*store.TableSummary          // shown are the tables that match the filters and the search.
	cursor      int

	filters  []*filter
	question nav.Question  // question is the pop-up with a filter's choices.
	search   *widget.Field // search is nil unless there is typed text, or typing is under way.
	typing   bool          // typing is set while keys go to the search field.
}

// overviewMsg is the query result: a summary of each table.
type overviewMsg []store.TableSummary

// NewOverview returns the list of all tables.
func NewOverview(window *widget.Window, client *data.Client, now func() time.Time) nav.Screen {
	return &overview{window: window, store: client, now: now, filters: newFilters(window)}
}

func (o *overview) Init() tea.Cmd {
	return o.store.Ask(func(stored store.Snapshot) tea.Msg { return overviewMsg(stored.Overview()) })
}

// show replaces the tables, and keeps the filters and the cursor.
func (o *overview) show(tables []store.TableSummary) {
	o.all, o.searchTexts, o.loaded = tables, map[*store.TableSummary]string{}, true
	o.shown = o.matching(nil)
	o.moveTo(o.cursor)
}

// matching returns the tables that match the search and all filters other than except, which may be nil.
func (o *overview) matching(except *filter) []*store.TableSummary {
	var words []string
	if o.search != nil {
		words = strings.Fields(strings.ToLower(o.search.Value()))
	}
	tables, zone := make([]*store.TableSummary, 0, len(o.all)), o.now().Location()
	for i := range o.all {
		t := &o.all[i]
		if slices.ContainsFunc(o.filters, func(f *filter) bool { return f != except && !f.matches(t) }) {
			continue
		}
		if len(words) > 0 && o.searchTexts[t] == "" {
			o.searchTexts[t] = searchText(o.window, t, zone)
		}
		if len(words) == 0 || containsAll(o.searchTexts[t], words) {
			tables = append(tables, t)
		}
	}
	return tables
}

// refilter lists the tables anew after a change of the filters or the search.
func (o *overview) refilter() { o.shown, o.cursor = o.matching(nil), 0 }

// filtered reports whether a filter or a search is on.
func (o *overview) filtered() bool {
	return o.search != nil || slices.ContainsFunc(o.filters, func(f *filter) bool { return f.chosen != "" })
}

func (o *overview) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	click, isClick := msg.(widget.ClickMsg)
	pressed := keymap.Pressed(msg)
	_, isKey := keymap.Typed(msg)
	if tables, isResult := msg.(overviewMsg); isResult {
		o.show(tables)
		return nav.Stay, nil
	}
	switch {
	case o.question.IsOpen():
		o.question.Update(msg)
	case o.typing && pressed.Is(keymap.Escape):
		o.search, o.typing = nil, false
		o.refilter()
	case o.typing && isKey && !pressed.Is(keymap.Enter, keymap.Bind("up", "down"), keymap.PageUp, keymap.PageDown):
		o.search.Update(msg)
		o.refilter()
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keySearch), isClick && click.Zone == o.searchZone():
		o.typing = true
		if o.search == nil {
			o.search = widget.NewField("")
		}
	case pressed.Is(keyShowAll):
		o.filters, o.search = newFilters(o.window), nil
		o.refilter()
	case isClick && isRowZone(click.Zone):
		o.cursor = o.firstListed() + click.Zone
		return o.open(), nil
	case pressed.Is(keymap.Choose):
		return o.open(), nil
	default:
		o.offerFilter(msg)
		o.move(msg)
	}
	return nav.Stay, nil
}

// A click reports the number of the zone that it has hit. The rows that are drawn are the zones
// from 0 on. The filters, and after them the search field, have numbers far above any row's.

func isRowZone(zone int) bool       { return zone < firstOtherZone }
func filterZone(index int) int      { return firstFilterZone + index }
func (o *overview) searchZone() int { return filterZone(len(o.filters)) }

// endTyping gives the keys back to the list, and drops an empty search.
func (o *overview) endTyping() {
	o.typing = false
	if o.search != nil && strings.TrimSpace(o.search.Value()) == "" {
		o.search = nil
	}
}

// open leads to the table under the cursor, from which left and right reach the others that are shown.
func (o *overview) open() nav.Action {
	o.endTyping()
	if len(o.shown) == 0 {
		return nav.Stay
	}
	among := make([]store.TableID, len(o.shown))
	for i, t := range o.shown {
		among[i] = t.Best.Table
	}
	return nav.Push(nav.Scores{Table: among[o.cursor], Among: among})
}

// offerFilter opens the choices of the filter that a key or a click selects, if any.
func (o *overview) offerFilter(msg tea.Msg) {
	click, isClick := msg.(widget.ClickMsg)
	for i, f := range o.filters {
		if keymap.Pressed(msg).Is(f.key) || isClick && click.Zone == filterZone(i) {
			o.endTyping()
			items, cursor := f.choices(o.window, o.matching(f), o.refilter)
			o.question.Choose(o.window, o.window.Say(f.name), cursor, items)
		}
	}
}

// move moves the cursor by a key or the wheel. Left and right move it by half a window.
func (o *overview) move(msg tea.Msg) {
	step, _ := widget.StepOf(msg, o.window.Height/2, len(o.shown))
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Left):
		step = -o.window.Height / 2
	case pressed.Is(keymap.Right):
		step = o.window.Height / 2
	}
	o.moveTo(o.cursor + step)
}

func (o *overview) moveTo(i int) { o.cursor = max(0, min(i, len(o.shown)-1)) }

// firstListed returns the index of the first table that is drawn. Only a window's height of
// tables on each side of the cursor is laid out.
func (o *overview) firstListed() int { return max(0, o.cursor-o.window.Height) }
