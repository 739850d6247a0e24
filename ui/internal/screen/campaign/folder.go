package campaign

import (
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/screen/picker"
)

// addedMsg says that the folder is a pack now, or why not.
type addedMsg struct{ err error }

// browser walks through folders, and installs one as a pack.
type browser struct {
	list   picker.List
	store  *data.Client
	files  *data.Files
	folder data.Folder
	err    error
}

// NewBrowser returns the screen that adds a folder. It starts in the working directory.
func NewBrowser(list picker.List, client *data.Client, files *data.Files) nav.Screen {
	return &browser{list: list, store: client, files: files}
}

func (b *browser) Init() tea.Cmd {
	return b.store.Await(func() tea.Msg { return b.files.ReadFolder(".") })
}

func (b *browser) entries() []picker.Entry {
	w, here := b.list.Window, b.folder.Path
	row := func(label string, work func() tea.Msg) picker.Entry {
		return picker.Entry{Item: nav.Item{Label: label, Detail: w.Quote(here), Choose: nav.Awaiting(b.store, work)}}
	}
	add := row(w.Say(text.UseFolder), func() tea.Msg { return addedMsg{b.files.AddPack(here)} })
	add.Value = w.Say(text.LevelFiles, b.folder.Levels)
	if b.err != nil {
		add.Detail, add.Warns = w.Say(text.CannotAdd, w.Quote(b.err.Error())), true
	}
	entries := []picker.Entry{add, row(w.Say(text.FolderUp), func() tea.Msg { return b.files.ReadFolder(filepath.Dir(here)) })}
	entries[1].Gap = true
	for _, name := range b.folder.Folders {
		entries = append(entries, row(w.Quote(name)+string(filepath.Separator), func() tea.Msg { return b.files.ReadFolder(filepath.Join(here, name)) }))
	}
	for _, name := range b.folder.Zips {
		entry := row(w.Quote(name), func() tea.Msg { return addedMsg{b.files.AddPack(filepath.Join(here, name))} })
		if b.err != nil {
			entry.Detail, entry.Warns = add.Detail, true
		}
		entries = append(entries, entry)
	}
	return entries
}

func (b *browser) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.Folder:
		b.folder, b.err, b.list.Menu = msg, nil, nav.Menu{}
		if msg.Levels == 0 {
			b.list.Cursor = 1
		}
	case addedMsg:
		b.err = msg.err
		if b.err == nil {
			return nav.Pop, nil
		}
	}
	return b.list.Update(msg, b.entries)
}

func (b *browser) View() widget.Page {
	if w := b.list.Window; b.folder.Path != "" {
		return b.list.Page(w.Say(text.AddFolder.Name), "", b.entries(), w.BackHints())
	}
	return widget.Page{}
}
