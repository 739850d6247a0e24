package levels

import (
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
)

// firstPackLevelRow follows the rows that act on the whole pack: play, export, rename and remove.
const firstPackLevelRow = 4

// packScreen lists the levels of one installed pack.
type packScreen struct {
	window  *widget.Window
	list    picker.List
	client  *data.Client
	files   *data.Files
	resolve prefs.ConfigResolver

	folder string
	pack   levelfiles.Pack // pack is zero until it has been read.
	// pendingMove is the change that left or right has asked for. A row's Adjust cannot return it.
	pendingMove func() error
}

// NewPack returns the screen of the installed pack in a folder of the library.
func NewPack(list picker.List, client *data.Client, files *data.Files, resolve prefs.ConfigResolver, folder string) nav.Screen {
	return &packScreen{window: list.Window, list: list, client: client, files: files, resolve: resolve, folder: folder}
}

func (s *packScreen) Init() tea.Cmd { return s.client.FollowMyLevels() }

func (s *packScreen) loaded() bool { return len(s.pack.Files) > 0 }

func (s *packScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.MyLevelsMsg:
		return s.show(msg.Packs)
	case changedMsg:
		return msg.next(s.window, s.Init), nil
	case nav.Notice:
		return nav.Push(msg), nil
	}
	if !s.loaded() {
		return nav.Stay, nil
	}
	s.pendingMove = nil
	action, cmd := s.list.Update(msg, s.entries)
	if s.pendingMove != nil {
		action = change(s.client, s.pendingMove)
	}
	return action, cmd
}

// show replaces the pack with its newly loaded version, and keeps the cursor on its level. It closes the screen if the
// pack has gone.
func (s *packScreen) show(packs []levelfiles.Pack) (nav.Action, tea.Cmd) {
	i := slices.IndexFunc(packs, func(pack levelfiles.Pack) bool { return pack.Path == s.folder })
	if i < 0 {
		return nav.Pop, nil
	}
	s.list.Cursor = followRow(s.list.Cursor, firstPackLevelRow, pathsOf(s.pack), pathsOf(packs[i]))
	s.pack = packs[i]
	entries := s.entries()
	s.list.Cursor = min(s.list.Cursor, len(entries)-1)
	return nav.Stay, s.list.Start(entries)
}

func pathsOf(pack levelfiles.Pack) (paths []string) {
	for _, file := range pack.Files {
		paths = append(paths, file.Path)
	}
	return paths
}

func (s *packScreen) entries() []picker.Entry {
	w, pack := s.window, s.pack
	var rows []picker.Entry
	for i, file := range pack.Files {
		demo := s.resolve(prefs.GameRequest{Level: &file.Level})
		row := picker.LevelEntry(w, file.Level, demo, func() nav.Action { return s.openActions(i) })
		row.Value, row.Detail, row.Gap = strconv.Itoa(i+1), w.Say(text.AboutOrder), i == 0
		row.Adjust = func(step int) { s.requestMove(i, i+step) }
		rows = append(rows, row)
	}
	play := nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Pack: pack.Playable().Levels}}
	return append(picker.Beside(*rows[0].Demo,
		nav.Open(w, text.PlayPack, play),
		nav.Row(w, text.ExportPack, s.export),
		nav.Row(w, text.RenamePack, s.rename),
		nav.Row(w, text.RemovePack, s.remove),
	), rows...)
}

// requestMove sets pendingMove to swap two levels of the pack, unless to is out of range. Update then runs it.
func (s *packScreen) requestMove(from, to int) {
	if pack := s.pack; 0 <= to && to < len(pack.Files) {
		s.pendingMove = func() error { return s.files.Library.SwapInPack(pack.Ref, from, to) }
	}
}

// export writes the pack as a zip. The result arrives as a [nav.Notice], which Update opens.
func (s *packScreen) export() nav.Action {
	pack, now := s.pack.Playable(), s.list.Clock.Now()
	return nav.Run(s.client.Await(func() tea.Msg {
		path, err := s.files.Export(levelfiles.FileName(pack.Name)+".zip", levelfiles.Zip(pack, now))
		return nav.Exported(text.PackExported, path, err)
	}))
}

func (s *packScreen) rename() nav.Action {
	pack := s.pack
	return naming{
		window: s.window, question: &s.list.Question, client: s.client,
		title: text.RenamePack.Name, taken: text.PackNameIsTaken,
		apply: func(name string) error { return s.files.Library.RenamePack(pack.Ref, name) },
	}.ask(pack.Name, "")
}

func (s *packScreen) remove() nav.Action {
	w, pack := s.window, s.pack
	return s.confirm(w.Say(text.AskRemovePack, w.Sanitize(pack.Name)), func() error { return s.files.Library.RemovePack(pack.Ref) })
}

// openActions offers what can be done with one level of the pack.
func (s *packScreen) openActions(index int) nav.Action {
	w, pack := s.window, s.pack
	file := pack.Files[index]
	takeOut := func() nav.Action {
		question := w.Say(text.AskTakeOut, w.Sanitize(file.Name))
		return s.confirm(question, func() error { return s.files.Library.TakeOutOfPack(pack.Ref, index) })
	}
	return s.list.Question.Choose(w, w.Sanitize(file.Name), 0, []nav.Item{
		{Label: w.Say(text.EditLevel), Shortcut: keyEdit, Choose: nav.Push(editRoute(file)).Do},
		{Label: w.Say(text.TakeOut), Shortcut: keyRemove, Choose: takeOut},
	})
}

// confirm makes a change to the library if the player says yes.
func (s *packScreen) confirm(question string, work func() error) nav.Action {
	return s.list.Question.Confirm(s.window, question, func() nav.Action { return change(s.client, work) })
}

// View is blank until the pack has been read, so that nothing wrong flashes by.
func (s *packScreen) View() widget.Page {
	if !s.loaded() {
		return widget.Page{}
	}
	w := s.window
	hints := w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right))
	return s.list.Page(w.Sanitize(s.pack.Name), "", s.entries(), hints)
}
