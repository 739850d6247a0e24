// Package campaign lists the levels of each pack with their stars, and adds a folder as a pack.
package campaign

import (
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/stars"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// pack is a set of levels, and how far the player has come in it.
type pack struct {
	level.Pack
	builtIn  bool
	progress stars.Progress
}

// packsMsg is what the store and the shelf know of the packs.
type packsMsg struct {
	packs  []pack
	latest int // It is the pack that was played last.
}

type screen struct {
	picker.Screen[packsMsg]
	settings prefs.Settings
	files    *data.Files
	shown    int
}

// New returns the list of levels.
func New(list picker.List, client *data.Client, files *data.Files, settings prefs.Settings) nav.Screen {
	s := &screen{settings: settings, files: files}
	s.Screen = picker.Screen[packsMsg]{
		List: list, Store: client, Title: text.Modes[game.Campaign].Name, Entries: s.entries,
		Query: func(stored store.Snapshot, _ time.Time) packsMsg { return readPacks(stored, client.Packs()) },
		Note: func(answer packsMsg) string {
			w, progress := list.Window, answer.packs[s.shown].progress
			earned, most := progress.Total(), stars.Most*len(progress)
			return w.Gauge(w.Prize, earned, most) + fmt.Sprintf(" %d/%d ", earned, most) + w.Prize.Render(w.Signs.Star)
		},
	}
	return s
}

func readPacks(stored store.Snapshot, packs []level.Pack) (answer packsMsg) {
	for i, p := range packs {
		p.Levels = level.WithGoals(p.Levels)
		answer.packs = append(answer.packs, pack{p, i < len(level.Packs()), stars.ProgressOf(stored, p.Levels)})
	}
	var latest store.Result
	for _, r := range slices.Concat(stored.Unfinished(), stored.History()) {
		if r.Table.Mode == game.Campaign && r.Date.After(latest.Date) {
			latest = r
		}
	}
	answer.latest = max(0, slices.IndexFunc(answer.packs, func(p pack) bool {
		return slices.ContainsFunc(p.Levels, func(l game.Level) bool { return l.Name == latest.LevelName && l.ID() == latest.Table.Level })
	}))
	return answer
}

// Update lets left and right change the pack on any row.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	switch answer, answered := msg.(packsMsg); {
	case answered:
		s.follow(answer)
	case len(s.Answer.packs) == 0 || s.List.Cursor == 0:
	case pressed.Is(keymap.Left):
		s.turn(-1)
	case pressed.Is(keymap.Right):
		s.turn(+1)
	}
	return s.Screen.Update(msg)
}

// follow opens on the pack that was played last, and moves to one that has just been added.
func (s *screen) follow(answer packsMsg) {
	known := s.Answer.packs
	added := slices.IndexFunc(answer.packs, func(p pack) bool {
		return !slices.ContainsFunc(known, func(old pack) bool { return old.Name == p.Name })
	})
	switch {
	case len(known) == 0:
		s.shown = answer.latest
	case added >= 0:
		s.shown = added
	default:
		s.shown = min(s.shown, len(answer.packs)-1)
		return
	}
	s.List.Cursor = 1 + answer.packs[s.shown].progress.Reached()
}

func (s *screen) turn(step int) {
	packs := s.Answer.packs
	s.shown = (s.shown + step + len(packs)) % len(packs)
	if s.List.Cursor > 0 {
		s.List.Cursor = 1 + packs[s.shown].progress.Reached()
	}
}

func (s *screen) View() widget.Page {
	w := s.List.Window
	return s.Page(w.BackHints(w.Hint(text.HintPack, keymap.Bind("left"), keymap.Bind("right"))))
}

func (s *screen) entries(answer packsMsg) []picker.Entry {
	w, p := s.List.Window, answer.packs[s.shown]
	chooser := nav.Item{Label: w.Say(text.Pack), Value: describe.Pack(w, p.Name), Detail: w.Say(text.OwnPack, len(p.Levels)), Adjust: s.turn}
	if p.builtIn {
		chooser.Detail = w.Say(text.Packs[p.Name].About)
	}
	entries := []picker.Entry{{Item: chooser, Demo: s.demo(p.Levels[p.progress.Reached()])}}
	for i, l := range p.Levels {
		entries = append(entries, picker.Entry{Item: levelItem(w, p, i), Demo: s.demo(l)})
	}
	entries[1].Gap = true
	if s.files == nil {
		return entries
	}
	add := nav.Open(w, text.AddFolder, nav.AddFolder)
	add.Gap = true
	return append(entries, picker.Entry{Item: add})
}

func (s *screen) demo(l game.Level) *game.Config {
	settings := s.settings
	settings.Food, settings.Edges = 1, game.Solid
	return new(prefs.GameRequest{Level: &l}.Config(settings, prefs.StartContext{}))
}

func levelItem(w *widget.Window, p pack, i int) nav.Item {
	l, best := p.Levels[i], p.progress[i]
	item := nav.Item{Label: fmt.Sprintf("%2d %s", i+1, describe.Level(w, l.Name))}
	if i > p.progress.Reached() {
		item.Value, item.Detail = w.Say(text.Locked), w.Say(text.ClearToUnlock, i)
		return item
	}
	facts := []string{w.Say(text.GoalIs, l.Goal)}
	for _, twist := range l.Twists.List() {
		facts = append(facts, w.Say(text.Twists[twist].Name))
	}
	if l.Speed > 0 {
		facts = append(facts, w.Say(text.SpeedIs, l.Speed))
	}
	if l.Edges != 0 {
		facts = append(facts, describe.Choice(w, l.Edges.String()))
	}
	item.Value = describe.Stars(w, best, "")
	if best.Stars > 0 {
		item.Value = w.Prize.Render(item.Value)
		facts = append(facts, w.Say(text.ClearedIn, text.Minutes(best.Time)), describe.NextStar(w, best))
	}
	item.Detail = w.Dotted(facts...)
	item.Choose = nav.Push(nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Pack: p.Levels, Level: &l}}).Do
	return item
}
