// Package levels holds two screens. The one titled "My levels" lists the installed levels and packs and the editor's
// drafts (levels with unsaved changes), and offers what can be done with each. The pack screen does the same within one
// pack.
//
// Both pick up what other windows change. Each action passes on the [levelfiles.Ref] that the player was shown, so the
// library refuses it if the level or pack has changed while a question was open.
package levels

import (
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// The list begins with two rows that create a level: from an empty board, and from a copy of another level.
const (
	fromCopyRow    = 1 // fromCopyRow is the second of those.
	firstListedRow = 2 // The drafts, level files, file problems and packs follow from here, in that order.
)

// screen is the "My levels" screen.
type screen struct {
	window  *widget.Window
	list    picker.List
	client  *data.Client
	library levelfiles.Library
	resolve prefs.ConfigResolver

	shown  loadedMsg
	loaded bool
	// choosingOriginal is true while the list shows all levels, including the built-in ones, so that the player can pick
	// one to copy.
	choosingOriginal bool
	// expectsNewLevel is true from Init until the levels have been loaded. Init runs after the player's own actions, such
	// as duplicating a level or leaving the editor, so the cursor should move to any level that this load adds.
	expectsNewLevel bool
}

// loadedMsg brings the levels and their scores together, so that no frame shows one without the other.
type loadedMsg struct {
	data.MyLevelsMsg
	bestScores []int // bestScores has one score for each of Files.
}

// New returns the "My levels" screen.
func New(list picker.List, client *data.Client, files *data.Files, resolve prefs.ConfigResolver) nav.Screen {
	return &screen{window: list.Window, list: list, client: client, library: files.Library, resolve: resolve}
}

// Init reads everything each time, since the editor or a game may have changed it.
func (s *screen) Init() tea.Cmd {
	s.expectsNewLevel = true
	return s.client.FollowMyLevels()
}

// loadScores reads the best score on each level. The result arrives as a loadedMsg.
func (s *screen) loadScores(levels data.MyLevelsMsg) tea.Cmd {
	var configs []game.Config
	for _, file := range levels.Files {
		configs = append(configs, s.resolve(prefs.GameRequest{Level: &file.Level}))
	}
	dataFile := s.client.Store
	return s.client.Await(func() tea.Msg {
		// The error is ignored, because FollowMyLevels has just read the same data file. If that is unreadable, the page
		// already shows a warning.
		best, _ := store.Query(dataFile, func(stored store.Snapshot) []int { return data.BestScores(stored, configs) })
		return loadedMsg{levels, best}
	})
}

// rowIDs returns an ID for each row from firstListedRow on. Renaming a level or a pack does not change its ID.
func (m loadedMsg) rowIDs() (ids []string) {
	for _, d := range m.Drafts {
		ids = append(ids, "draft "+d.Stored.ID)
	}
	for _, file := range m.Files {
		ids = append(ids, "level "+file.Path)
	}
	for _, problem := range m.Problems {
		ids = append(ids, "problem "+problem.Error())
	}
	for _, pack := range m.Packs {
		ids = append(ids, "pack "+pack.Path)
	}
	return ids
}

// show replaces the list with newly loaded data, and keeps the cursor on its level, pack or draft.
func (s *screen) show(msg loadedMsg) tea.Cmd {
	old := s.shown
	s.shown, s.loaded = msg, true
	if !s.choosingOriginal {
		s.list.Cursor = followRow(s.list.Cursor, firstListedRow, old.rowIDs(), msg.rowIDs())
	}
	// After the player's own action, the cursor goes to a level that is new. It must not jump when
	// another window adds one, since the key that is about to be handled was meant for the old row.
	if added := firstAdded(old.Files, msg.Files); added >= 0 && s.expectsNewLevel && !s.choosingOriginal {
		s.list.Cursor = firstListedRow + len(msg.Drafts) + added
	}
	s.expectsNewLevel = false
	entries := s.entries()
	s.list.Cursor = min(s.list.Cursor, len(entries)-1)
	return s.list.Start(entries)
}

// followRow returns the new index of the cursor's row in a list that has changed. The IDs are those
// of the rows from first on. The cursor stays where it is if its row has gone.
func followRow(cursor, first int, oldIDs, newIDs []string) int {
	if row := cursor - first; 0 <= row && row < len(oldIDs) {
		if moved := slices.Index(newIDs, oldIDs[row]); moved >= 0 {
			return first + moved
		}
	}
	return cursor
}

// firstAdded returns the index of the first file that is not among the old ones, or -1.
func firstAdded(old, files []levelfiles.LevelFile) int {
	return slices.IndexFunc(files, func(file levelfiles.LevelFile) bool {
		return !slices.ContainsFunc(old, func(other levelfiles.LevelFile) bool { return other.Path == file.Path })
	})
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.MyLevelsMsg:
		return nav.Stay, s.loadScores(msg)
	case loadedMsg:
		return nav.Stay, s.show(msg)
	case changedMsg:
		return msg.next(s.window, s.Init), nil
	}
	if !s.loaded {
		return nav.Stay, nil
	}
	pressed, actions := keymap.Pressed(msg), s.actions()
	shortcut := slices.IndexFunc(actions, func(it nav.Item) bool { return pressed.Is(it.Shortcut) })
	switch {
	case s.list.Question.IsOpen():
		// An open dialog gets all input, through s.list.Update below, so the other cases must not apply.
	case shortcut >= 0:
		return actions[shortcut].Choose(), nil
	case pressed.Is(keymap.Back) && s.choosingOriginal:
		s.choosingOriginal, s.list.Cursor = false, fromCopyRow
		return nav.Stay, s.list.Animate(msg, s.entries)
	}
	return s.list.Update(msg, s.entries)
}

func (s *screen) entries() []picker.Entry {
	if s.choosingOriginal {
		return s.originalEntries()
	}
	return slices.Concat(
		s.newLevelEntries(),
		s.group(text.GroupDrafts, s.draftEntries()),
		s.group(text.GroupOwn, s.fileEntries()),
		s.group(text.GroupPacks, s.packEntries()),
	)
}

// group puts a heading above entries, if there are any.
func (s *screen) group(heading text.Message, entries []picker.Entry) []picker.Entry {
	if len(entries) > 0 {
		entries[0].Heading = s.window.Say(heading)
	}
	return entries
}

func (s *screen) newLevelEntries() []picker.Entry {
	emptyBoard := game.DefaultConfig()
	emptyBoard.Size = picker.SmallBoard
	create := nav.Open(s.window, text.NewLevel, nav.Edit{})
	create.Shortcut = keymap.Bind("n")
	fromCopy := nav.Row(s.window, text.NewFromCopy, nav.Staying(func() {
		s.choosingOriginal = true
		s.list.Menu = nav.Menu{} // The list now has other rows, so the cursor starts again at the top.
	}))
	return picker.Beside(emptyBoard, create, fromCopy)
}

func (s *screen) draftEntries() (entries []picker.Entry) {
	for _, d := range s.shown.Drafts {
		entries = append(entries, s.entry(d.Level, s.openActions))
	}
	return entries
}

// fileEntries lists the installed levels, and after them what is wrong with any file.
func (s *screen) fileEntries() (entries []picker.Entry) {
	w := s.window
	for i, file := range s.shown.Files {
		entry := s.entry(file.Level, s.openActions)
		entry.Value = describe.Best(w, s.shown.bestScores[i])
		entries = append(entries, entry)
	}
	for _, problem := range s.shown.Problems {
		item := nav.Item{Label: "! " + w.Say(text.FileProblem), Detail: w.Sanitize(problem.Error())}
		entries = append(entries, picker.Entry{Item: item, Warns: true})
	}
	return entries
}

func (s *screen) packEntries() (entries []picker.Entry) {
	w := s.window
	for _, pack := range s.shown.Packs {
		entry := s.entry(pack.Files[0].Level, nav.Push(nav.Pack{Folder: pack.Path}).Do)
		entry.Label = w.Sanitize(pack.Name)
		entry.Value = strconv.Itoa(len(pack.Files))
		entry.Detail = w.Say(text.OwnPack, len(pack.Files))
		entries = append(entries, entry)
	}
	return entries
}

// originalEntries lists every level, for the editor to open a copy of.
func (s *screen) originalEntries() []picker.Entry {
	all := data.AllLevelsOf(s.shown.Contents)
	return picker.LevelGroups(s.window, all, func(l game.Level) picker.Entry {
		return s.entry(l, func() nav.Action {
			// The copy starts with the name that the player sees, which for a built-in level is translated.
			l.Name = describe.Level(s.window, l.Name)
			// Counting l itself makes the translated name taken too, so the copy always gets a number.
			taken := append(all.Levels(), l)
			l.Name = levelfiles.FreeName(l.Name, taken)
			s.choosingOriginal, s.list.Cursor = false, fromCopyRow
			return nav.Push(nav.Edit{Level: &l})
		})
	})
}

func (s *screen) entry(l game.Level, choose func() nav.Action) picker.Entry {
	return picker.LevelEntry(s.window, l, s.resolve(prefs.GameRequest{Level: &l}), choose)
}

// View is blank until all has been read, so that nothing wrong flashes by.
func (s *screen) View() widget.Page {
	if !s.loaded {
		return widget.Page{}
	}
	title := text.MyLevels.Name
	if s.choosingOriginal {
		title = text.NewFromCopy.Name
	}
	return s.list.Page(s.window.Say(title), "", s.entries(), s.window.BackHints())
}
