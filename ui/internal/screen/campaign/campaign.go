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
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/record"
	"snake/ui/internal/player/stars"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// pack is a set of levels, and how far the player has come in it.
type pack struct {
	level.Pack
	folder   string // folder is the ID of an installed pack, and "" for a built-in one.
	progress stars.Progress
}

// packsMsg holds every pack, the built-in ones first.
type packsMsg struct {
	packs      []pack
	lastPlayed int // lastPlayed is an index into packs.
}

// screen shows one pack at a time. Its first row chooses the pack, and the levels follow.
type screen struct {
	picker.Screen[packsMsg]
	settings prefs.Settings
	files    *data.Files // files is nil for a guest, who cannot add a pack.
	shown    int         // shown is the index of the pack on the screen.
}

// New returns the Campaign screen.
func New(list picker.List, client *data.Client, files *data.Files, settings prefs.Settings) nav.Screen {
	s := &screen{settings: settings, files: files}
	s.Screen = picker.Screen[packsMsg]{
		List: list, Store: client, Title: text.Modes[game.Campaign].Name, Entries: s.entries,
		Query: func(stored store.Snapshot, _ time.Time) packsMsg { return readPacks(stored, client.ReadLibrary()) },
		Note: func(result packsMsg) string {
			w, progress := list.Window, result.packs[s.shown].progress
			earned, most := progress.Total(), stars.Most*len(progress)
			return w.Gauge(w.Prize, earned, most) + fmt.Sprintf(" %d/%d ", earned, most) + w.Prize.Render(w.Signs.Star)
		},
	}
	return s
}

func readPacks(stored store.Snapshot, installed levelfiles.Contents) packsMsg {
	var packs []pack
	add := func(p level.Pack, folder string) {
		p.Levels = level.WithGoals(p.Levels)
		packs = append(packs, pack{Pack: p, folder: folder, progress: stars.ProgressOf(stored, p.Levels)})
	}
	for _, builtIn := range level.Packs() {
		add(builtIn, "")
	}
	for _, own := range installed.Packs {
		add(own.Playable(), own.Path)
	}
	return packsMsg{packs: packs, lastPlayed: lastPlayedPack(stored, packs)}
}

// lastPlayedPack returns the index of the pack that holds the level of the player's last campaign
// game. If several packs hold that level, it is the one that the player has started last.
func lastPlayedPack(stored store.Snapshot, packs []pack) int {
	var last store.Result
	for _, r := range slices.Concat(stored.Unfinished(), stored.History()) {
		if r.Table.Mode == game.Campaign && r.Date.After(last.Date) {
			last = r
		}
	}
	wasPlayed := func(l game.Level) bool { return l.Name == last.LevelName && l.ID() == last.Table.Level }
	startTimes := record.PacksStarted.Members(stored)
	found, foundStart := 0, -1
	for i, p := range packs {
		if !slices.ContainsFunc(p.Levels, wasPlayed) {
			continue
		}
		if start := startTimes[level.PackDigest(p.Levels)]; start > foundStart {
			found, foundStart = i, start
		}
	}
	return found
}

// Update lets left and right change the pack on any row.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	switch result, isResult := msg.(packsMsg); {
	case isResult:
		s.choosePack(result)
	case len(s.Answer.packs) == 0 || s.List.Cursor == 0:
		// No packs have been read yet, or the cursor is on the pack's row, which handles left and right itself.
	case pressed.Is(keymap.Left):
		s.switchPack(-1)
	case pressed.Is(keymap.Right):
		s.switchPack(+1)
	}
	return s.Screen.Update(msg)
}

// choosePack decides which pack to show when the packs have been read. At first that is the one that
// was played last. Later it is one that has just been added, or else the same as before. In the first two cases, the
// cursor goes to the furthest unlocked level.
func (s *screen) choosePack(result packsMsg) {
	known := s.Answer.packs
	added := slices.IndexFunc(result.packs, func(p pack) bool { return !slices.ContainsFunc(known, p.isSamePack) })
	switch {
	case len(known) == 0:
		s.shown = result.lastPlayed
	case added >= 0:
		s.shown = added
	default:
		s.shown = max(0, slices.IndexFunc(result.packs, known[s.shown].isSamePack))
		return
	}
	s.List.Cursor = 1 + result.packs[s.shown].progress.Reached()
}

// isSamePack reports whether two values are the same pack, even if it was edited or played between the two reads.
func (p pack) isSamePack(other pack) bool {
	return p.folder == other.folder && (p.folder != "" || p.Name == other.Name)
}

// switchPack shows the next pack, or with a step of -1 the one before.
func (s *screen) switchPack(step int) {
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

func (s *screen) entries(result packsMsg) []picker.Entry {
	w, p := s.List.Window, result.packs[s.shown]
	chooser := nav.Item{Label: w.Say(text.Pack), Value: describe.Pack(w, p.Name), Detail: w.Say(text.OwnPack, len(p.Levels)), Adjust: s.switchPack}
	if p.folder == "" {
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

// demo returns the game that the autopilot plays beside a level's row.
func (s *screen) demo(l game.Level) *game.Config {
	settings := s.settings
	settings.Food, settings.Edges = 1, game.Solid
	return new(prefs.GameRequest{Level: &l}.Config(settings, prefs.StartContext{}))
}

// levelItem returns the row of a pack's level, which is locked until the one before it is cleared.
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
		facts = append(facts, w.Say(text.ClearedIn, text.ClockTime(best.Time)), describe.NextStar(w, best))
	}
	item.Detail = w.Dotted(facts...)
	item.Choose = nav.Push(nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Pack: p.Levels, Level: &l}}).Do
	return item
}
