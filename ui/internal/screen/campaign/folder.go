package campaign

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// levelExtensions tell how many levels a folder seems to hold, without a file being read.
var levelExtensions = []string{".level", ".nsnake", ".gnl"}

// folderMsg is what a folder holds.
type folderMsg struct {
	path    string
	folders []string
	levels  int
}

// addedMsg says that the folder is a pack now, or why not.
type addedMsg struct{ err error }

// browser walks through folders, and installs one as a pack.
type browser struct {
	list   picker.List
	store  *data.Client
	shelf  store.Shelf
	folder folderMsg
	err    error
	work   func() tea.Msg // It is what the chosen row has asked for.
}

// NewBrowser returns the screen that adds a folder. It starts in the working directory.
func NewBrowser(list picker.List, client *data.Client, shelf store.Shelf) nav.Screen {
	return &browser{list: list, store: client, shelf: shelf}
}

func (b *browser) Init() tea.Cmd { return b.store.Await(func() tea.Msg { return readFolder(".") }) }

// readFolder takes a folder that cannot be read for an empty one. Adding it tells the cause.
func readFolder(path string) folderMsg {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	folder := folderMsg{path: path}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		switch info, err := os.Stat(filepath.Join(path, entry.Name())); {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folder.folders = append(folder.folders, entry.Name())
		case slices.Contains(levelExtensions, strings.ToLower(filepath.Ext(entry.Name()))):
			folder.levels++
		}
	}
	return folder
}

func install(shelf store.Shelf, path string) tea.Msg {
	pack, _, err := store.ReadPack(path)
	if err == nil {
		_, _, err = shelf.InstallPack(pack, false)
	}
	return addedMsg{err}
}

func (b *browser) entries() []picker.Entry {
	w, here, shelf := b.list.Window, b.folder.path, b.shelf
	row := func(label string, work func() tea.Msg) picker.Entry {
		return picker.Entry{Item: nav.Item{Label: label, Detail: w.Quote(here), Choose: func() nav.Action {
			b.work = work
			return nav.Stay
		}}}
	}
	add := row(w.Say(text.UseFolder), func() tea.Msg { return install(shelf, here) })
	if add.Value = w.Say(text.LevelFiles, b.folder.levels); b.err != nil {
		add.Detail, add.Warns = w.Say(text.CannotAdd, w.Quote(b.err.Error())), true
	}
	entries := []picker.Entry{add, row(w.Say(text.FolderUp), func() tea.Msg { return readFolder(filepath.Dir(here)) })}
	entries[1].Gap = true
	for _, name := range b.folder.folders {
		entries = append(entries, row(w.Quote(name)+string(filepath.Separator), func() tea.Msg { return readFolder(filepath.Join(here, name)) }))
	}
	return entries
}

func (b *browser) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case folderMsg:
		b.folder, b.err, b.list.Menu = msg, nil, nav.Menu{}
		if msg.levels == 0 {
			b.list.Cursor = 1
		}
	case addedMsg:
		if b.err = msg.err; b.err == nil {
			return nav.Pop, nil
		}
	}
	if keymap.Pressed(msg).Is(keymap.Back) {
		return nav.Pop, nil
	}
	b.work = nil
	action, cmd := b.list.Update(msg, b.entries)
	if b.work != nil {
		cmd = b.store.Await(b.work)
	}
	return action, cmd
}

func (b *browser) View() widget.Page {
	if w := b.list.Window; b.folder.path != "" {
		return b.list.Page(w.Say(text.AddFolder.Name), "", b.entries(), w.BackHints())
	}
	return widget.Page{}
}
