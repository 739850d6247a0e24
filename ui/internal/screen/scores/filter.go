package scores

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"

	"snake/game"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/view/describe"
)

// filter narrows the overview to the high-score tables that have a chosen value, such as one mode.
type filter struct {
	key    key.Binding
	name   text.Message
	values func(*store.TableSummary) []string // values returns a table's values, as the screen shows them.
	chosen string                             // chosen is "" while the filter is off.
}

// newFilters returns the filters by mode, twist and player, with nothing chosen.
func newFilters(w *widget.Window) []*filter {
	return []*filter{
		{key: keymap.Bind("m"), name: text.FilterMode, values: func(t *store.TableSummary) []string {
			return []string{w.Say(text.Modes[t.Best.Table.Mode].Name)}
		}},
		{key: keymap.Bind("t"), name: text.FilterTwist, values: func(t *store.TableSummary) (names []string) {
			twists := game.Config{Mode: t.Best.Table.Mode, Twists: t.Best.Table.Twists}.ActiveTwists()
			if twists == 0 {
				return []string{w.Say(text.WithoutTwist)}
			}
			for _, twist := range twists.List() {
				names = append(names, w.Say(text.Twists[twist].Name))
			}
			return names
		}},
		{key: keymap.Bind("p"), name: text.FilterPlayer, values: func(t *store.TableSummary) (names []string) {
			for _, name := range t.Players {
				names = append(names, w.PlayerName(name))
			}
			return names
		}},
	}
}

// matches reports whether a table has the chosen value, or none is chosen.
func (f *filter) matches(t *store.TableSummary) bool {
	return f.chosen == "" || slices.Contains(f.values(t), f.chosen)
}

// choices returns an item for all tables, and then one for each value that they have, the commonest first. chosen is
// the index of the current choice. Choosing an item calls changed.
func (f *filter) choices(w *widget.Window, tables []*store.TableSummary, changed func()) (items []nav.Item, chosen int) {
	counts := map[string]int{}
	for _, t := range tables {
		for _, value := range f.values(t) {
			counts[value]++
		}
	}
	add := func(label, value string, count int) {
		if value == f.chosen {
			chosen = len(items)
		}
		items = append(items, nav.Item{Label: label, Value: strconv.Itoa(count), Choose: nav.Staying(func() {
			f.chosen = value
			changed()
		})})
	}
	add(w.Say(text.FilterAny), "", len(tables))
	commonestFirst := func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }
	for _, value := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		add(value, value, counts[value])
	}
	return items, chosen
}

// searchText returns the text that a search looks through for one table. It has the
// English names of the mode and the twists too, so that these are found in any language.
func searchText(w *widget.Window, t *store.TableSummary, zone *time.Location) string {
	table := t.Best.Table
	parts := []string{describe.Table(w, table, t.Best.LevelName), t.Best.LevelName, table.Mode.String(), t.Latest.In(zone).Format(time.DateOnly)}
	if table.Twists != 0 {
		parts = append(parts, table.Twists.String())
	}
	return strings.ToLower(strings.Join(append(parts, t.Players...), " "))
}

// containsAll reports whether each of the words is in s.
func containsAll(s string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(s, word) })
}
