package campaign

import (
	"errors"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/level"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/screen/picker"
)

// browser walks through folders, and installs a folder or a zip as a pack.
type browser struct {
	window  *widget.Window
	list    picker.List
	client  *data.Client
	library levelfiles.Library

	folder levelfiles.Listing
	err    error // err is why the last try to add a pack failed.
	// leftOut is set once a pack has been added without some of its files. The list then shows those.
	leftOut []levelfiles.LeftOut
}

// installMsg is the outcome of a try to install a pack.
type installMsg struct {
	pack    level.Pack
	leftOut []levelfiles.LeftOut
	err     error
}

// NewBrowser returns the screen that adds a pack. It starts in the working directory.
func NewBrowser(list picker.List, client *data.Client, files *data.Files) nav.Screen {
	return &browser{window: list.Window, list: list, client: client, library: files.Library}
}

func (b *browser) Init() tea.Cmd { return b.enter(".").Cmd }

// enter lists a folder. The result arrives as a [levelfiles.Listing].
func (b *browser) enter(folder string) nav.Action {
	return nav.Run(b.client.Await(func() tea.Msg { return levelfiles.List(folder) }))
}

// add reads a folder or a zip, and installs it unless its name is taken.
func (b *browser) add(path string) nav.Action {
	return nav.Run(b.client.Await(func() tea.Msg {
		var msg installMsg
		msg.pack, msg.leftOut, msg.err = levelfiles.ReadPack(path)
		if msg.err == nil {
			_, msg.err = b.library.InstallPack(msg.pack, levelfiles.Ref{})
		}
		return msg
	}))
}

// retry installs the pack of an earlier try, in place of the one that the player has agreed to lose, if any.
func (b *browser) retry(msg installMsg, overwrite levelfiles.Ref) nav.Action {
	return nav.Run(b.client.Await(func() tea.Msg {
		_, msg.err = b.library.InstallPack(msg.pack, overwrite)
		return msg
	}))
}

// afterInstall handles the outcome of an install. It asks about a missing or taken name, shows an error or the files
// that were left out, or else closes the screen.
func (b *browser) afterInstall(msg installMsg) nav.Action {
	w := b.window
	askName := func(note text.Message) nav.Action {
		return b.list.Question.AskLevelName(w, text.NameThePack, msg.pack.Name, w.Say(note), func(name string) nav.Action {
			msg.pack.Name = name
			return b.retry(msg, levelfiles.Ref{})
		})
	}
	rename := func() nav.Action { return askName(text.PackNameIsTaken) }
	b.err = nil
	switch taken, isTaken := errors.AsType[*levelfiles.NameTakenError](msg.err); {
	case errors.Is(msg.err, levelfiles.ErrNoName):
		return askName(text.PackNameUnreadable)
	case isTaken && taken.BuiltIn():
		return rename()
	case isTaken:
		replace := func() nav.Action { return b.retry(msg, taken.Holder) }
		return b.list.Question.ConfirmOr(w, w.Say(text.AskToReplacePack, w.Sanitize(taken.Name)), replace, rename)
	case msg.err != nil:
		b.err = msg.err
		if len(msg.leftOut) == 1 { // With only one file, its own error is more useful than "no levels".
			b.err = msg.leftOut[0].Err
		}
		return nav.Stay
	case len(msg.leftOut) > 0:
		b.leftOut, b.list.Menu = msg.leftOut, nav.Menu{}
		return nav.Stay
	}
	return nav.Pop
}

func (b *browser) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case levelfiles.Listing:
		b.folder, b.err, b.list.Menu = msg, nil, nav.Menu{}
		if msg.Levels == 0 {
			b.list.Cursor = 1 // Skip the first row, which adds this folder, since it has no levels.
		}
	case installMsg:
		return b.afterInstall(msg), nil
	}
	return b.list.Update(msg, b.entries)
}

func (b *browser) entries() []picker.Entry {
	if b.leftOut != nil {
		return b.leftOutEntries()
	}
	w, here := b.window, b.folder.Path
	addHere := b.addEntry(w.Say(text.UseFolder), here)
	addHere.Value = w.Say(text.LevelFiles, b.folder.Levels)
	up := b.folderEntry(w.Say(text.FolderUp), filepath.Dir(here))
	up.Gap = true
	entries := []picker.Entry{addHere, up}
	for _, name := range b.folder.Folders {
		entries = append(entries, b.folderEntry(w.Sanitize(name)+string(filepath.Separator), filepath.Join(here, name)))
	}
	for _, name := range b.folder.Zips {
		entries = append(entries, b.addEntry(w.Sanitize(name), filepath.Join(here, name)))
	}
	return entries
}

// folderEntry returns a row that leads into a folder.
func (b *browser) folderEntry(label, path string) picker.Entry {
	enter := func() nav.Action { return b.enter(path) }
	return picker.Entry{Item: nav.Item{Label: label, Detail: b.window.Sanitize(b.folder.Path), Choose: enter}}
}

// addEntry returns a row that installs a folder or a zip, and that says why the last try failed.
func (b *browser) addEntry(label, path string) picker.Entry {
	w := b.window
	add := func() nav.Action { return b.add(path) }
	entry := picker.Entry{Item: nav.Item{Label: label, Detail: w.Sanitize(b.folder.Path), Choose: add}}
	if b.err != nil {
		entry.Detail, entry.Warns = w.Say(text.CannotAdd, w.Sanitize(b.err.Error())), true
	}
	return entry
}

// leftOutEntries names each file that was left out of the pack, and says why.
func (b *browser) leftOutEntries() []picker.Entry {
	w := b.window
	entries := []picker.Entry{{Item: nav.Item{Label: w.Say(text.OK), Detail: w.Say(text.AboutLeftOut), Choose: nav.Pop.Do}}}
	for _, file := range b.leftOut {
		item := nav.Item{Label: w.Sanitize(file.Path), Detail: w.Sanitize(file.Reason()), Choose: nav.Pop.Do}
		entries = append(entries, picker.Entry{Item: item, Warns: file.Faulty})
	}
	entries[1].Heading = w.Say(text.LeftOut, len(b.leftOut))
	return entries
}

// View is blank until the first folder has been read.
func (b *browser) View() widget.Page {
	if b.folder.Path == "" {
		return widget.Page{}
	}
	title := text.AddFolder.Name
	if b.leftOut != nil {
		title = text.PackAdded
	}
	return b.list.Page(b.window.Say(title), "", b.entries(), b.window.BackHints())
}
