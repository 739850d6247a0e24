// Package levels is the My levels screen: the installed levels and the editor's drafts, and what can be done with each.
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

// firstLevelRow follows the rows that make a new level.
const firstLevelRow = 2

type screen struct {
	window  *widget.Window
	list    picker.List
	store   *data.Client
	files   *data.Files
	planner prefs.ConfigResolver

	known   data.AllLevelsMsg
	shelved filesMsg
	stored  storedMsg
	loaded  bool

	copying bool // The list is that of all levels, to start from a copy of one.
}

type filesMsg struct {
	installed []levelfiles.LevelFile
	skipped   []error
}

type storedMsg struct {
	drafts []data.Draft
	best   []int // Each installed level has its best score here.
}

// New returns the screen.
func New(list picker.List, client *data.Client, files *data.Files, planner prefs.ConfigResolver) nav.Screen {
	return &screen{window: list.Window, list: list, store: client, files: files, planner: planner}
}

// Init reads everything each time, since the editor or a game may have changed it.
func (s *screen) Init() tea.Cmd { return s.store.LoadAllLevels() }

func (s *screen) readFiles() tea.Cmd {
	return s.store.Await(func() tea.Msg {
		installed, skipped := s.files.Files()
		return filesMsg{installed, skipped}
	})
}

func (s *screen) readStore(files filesMsg) tea.Cmd {
	var configs []game.Config
	for _, file := range files.installed {
		configs = append(configs, s.planner(prefs.GameRequest{Level: &file.Level}))
	}
	return s.store.Ask(func(stored store.Snapshot) tea.Msg {
		return loadedMsg{files, storedMsg{data.ReadDrafts(stored), data.BestScores(stored, configs)}}
	})
}

// loadedMsg brings the files and their scores together, so that no frame shows one without the other.
type loadedMsg struct {
	files  filesMsg
	stored storedMsg
}

// show takes what has been read. The cursor goes to a file that is new, or else stays.
func (s *screen) show(msg loadedMsg) tea.Cmd {
	fresh := slices.IndexFunc(msg.files.installed, func(file levelfiles.LevelFile) bool {
		return !slices.ContainsFunc(s.shelved.installed, func(old levelfiles.LevelFile) bool { return old.Path == file.Path })
	})
	s.shelved, s.stored = msg.files, msg.stored
	if fresh >= 0 && !s.copying {
		s.list.Cursor = firstLevelRow + len(s.stored.drafts) + fresh
	}
	s.list.Cursor, s.loaded = min(s.list.Cursor, len(s.entries())-1), true
	return s.list.Start(s.entries())
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.AllLevelsMsg:
		s.known = msg
		return nav.Stay, s.readFiles()
	case filesMsg:
		return nav.Stay, s.readStore(msg)
	case loadedMsg:
		return nav.Stay, s.show(msg)
	case changedMsg:
		return s.afterChange(msg)
	}
	if !s.loaded {
		return nav.Stay, nil
	}
	pressed, actions := keymap.Pressed(msg), s.actions()
	switch shortcut := slices.IndexFunc(actions, func(it nav.Item) bool { return pressed.Is(it.Shortcut) }); {
	case s.list.Question.IsOpen():
	case shortcut >= 0:
		return actions[shortcut].Choose(), nil
	case pressed.Is(keymap.Back) && s.copying:
		s.copying, s.list.Cursor = false, 1
		return nav.Stay, s.list.Animate(msg, s.entries)
	}
	return s.list.Update(msg, s.entries)
}

func (s *screen) entries() []picker.Entry {
	if s.copying {
		return s.originals()
	}
	w, open := s.window, game.DefaultConfig()
	open.Size = picker.SmallBoard
	create := nav.Open(w, text.NewLevel, nav.Edit{})
	create.Shortcut = keymap.Bind("n")
	entries := picker.Beside(open, create, nav.Row(w, text.NewFromCopy, nav.Staying(func() { s.copying, s.list.Menu = true, nav.Menu{} })))
	group := func(title text.Message, first int) {
		if first < len(entries) {
			entries[first].Heading = w.Say(title)
		}
	}
	for _, d := range s.stored.drafts {
		entries = append(entries, s.entry(d.Level, s.openActions))
	}
	group(text.GroupDrafts, firstLevelRow)
	for i, file := range s.shelved.installed {
		entry := s.entry(file.Level, s.openActions)
		entry.Value = describe.Best(w, s.stored.best[i])
		entries = append(entries, entry)
	}
	for _, err := range s.shelved.skipped {
		entries = append(entries, picker.Entry{Item: nav.Item{Label: "! " + w.Say(text.BadLevel), Detail: w.Quote(err.Error())}, Warns: true})
	}
	group(text.GroupOwn, firstLevelRow+len(s.stored.drafts))
	firstPack := len(entries)
	for _, pack := range s.ownPacks() {
		entry := s.entry(pack.Levels[0], nav.Push(nav.Pack{Name: pack.Name}).Do)
		entry.Label, entry.Value, entry.Detail = w.Quote(pack.Name), strconv.Itoa(len(pack.Levels)), w.Say(text.OwnPack, len(pack.Levels))
		entries = append(entries, entry)
	}
	group(text.GroupPacks, firstPack)
	return entries
}

// originals lists every level, for the editor to open a copy of.
func (s *screen) originals() []picker.Entry {
	return picker.LevelGroups(s.window, s.known, func(l game.Level) picker.Entry {
		return s.entry(l, func() nav.Action {
			l.Name = describe.Level(s.window, l.Name)
			l.Name = data.FreeName(l.Name, append(s.known.Levels(), l))
			s.copying, s.list.Cursor = false, 1
			return nav.Push(nav.Edit{Level: &l})
		})
	})
}

func (s *screen) entry(l game.Level, choose func() nav.Action) picker.Entry {
	return picker.LevelEntry(s.window, l, s.planner(prefs.GameRequest{Level: &l}), choose)
}

// View is blank until all has been read, so that nothing wrong flashes by.
func (s *screen) View() widget.Page {
	if !s.loaded {
		return widget.Page{}
	}
	w := s.window
	if s.copying {
		return s.list.Page(w.Say(text.NewFromCopy.Name), "", s.entries(), w.BackHints())
	}
	return s.list.Page(w.Say(text.MyLevels.Name), "", s.entries(), w.BackHints())
}
