package levels

import (
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
)

// putInPack offers the player's packs, and a new one, for a copy of a level.
func (s *screen) putInPack(file levelfiles.LevelFile) nav.Action {
	w := s.window
	var items []nav.Item
	for _, pack := range s.ownPacks() {
		items = append(items, nav.Item{Label: w.Quote(pack.Name), Choose: func() nav.Action {
			return s.change(func() error {
				old := s.files.PackFiles(pack.Name)
				return s.files.Arrange(pack.Name, old, append(slices.Clip(old), file))
			})
		}})
	}
	create := func(name string) (nav.Action, bool) {
		if prefs.LevelWord(name) == "" {
			return nav.Stay, false
		}
		return s.change(func() error {
			_, _, err := s.files.InstallPack(level.Pack{Name: name, Levels: []game.Level{file.Level}}, false)
			return err
		}), true
	}
	items = append(items, nav.Item{Label: w.Say(text.NewPack), Choose: func() nav.Action {
		return s.list.Question.Ask(widget.NewPrompt(w.Say(text.NewPack), "", widget.DialogWidth), create)
	}})
	return s.list.Question.Choose(w, w.Say(text.PutInPack), 0, items)
}

func (s *screen) ownPacks() []level.Pack { return s.known.Packs[len(level.Packs()):] }

// packScreen lists the levels of one pack.
type packScreen struct {
	list    picker.List
	store   *data.Client
	files   *data.Files
	planner prefs.ConfigResolver
	name    string
	levels  []levelfiles.LevelFile
	moved   []levelfiles.LevelFile // Left and right have asked for this order.
}

// packMsg holds the pack's files after a change, and why that has failed if it has.
type packMsg struct {
	levels []levelfiles.LevelFile
	err    error
}

// NewPack returns the screen of an installed pack.
func NewPack(list picker.List, client *data.Client, files *data.Files, planner prefs.ConfigResolver, name string) nav.Screen {
	return &packScreen{list: list, store: client, files: files, planner: planner, name: name}
}

func (s *packScreen) Init() tea.Cmd {
	return s.store.Await(func() tea.Msg { return packMsg{levels: s.files.PackFiles(s.name)} })
}

func (s *packScreen) arrange(wanted []levelfiles.LevelFile) tea.Cmd {
	old := s.levels
	return s.store.Await(func() tea.Msg {
		err := s.files.Arrange(s.name, old, wanted)
		return packMsg{s.files.PackFiles(s.name), err}
	})
}

func (s *packScreen) entries() []picker.Entry {
	w, pack := s.list.Window, level.Pack{Name: s.name}
	var rows []picker.Entry
	for i, file := range s.levels {
		pack.Levels = append(pack.Levels, file.Level)
		row := picker.LevelEntry(w, file.Level, s.planner(prefs.GameRequest{Level: &file.Level}), func() nav.Action { return s.offer(i) })
		row.Value, row.Detail, row.Gap = strconv.Itoa(i+1), w.Say(text.AboutOrder), i == 0
		row.Adjust = func(step int) { s.move(i, step) }
		rows = append(rows, row)
	}
	export := nav.Row(w, text.ExportPack, nav.Awaiting(s.store, func() tea.Msg {
		path, err := s.files.Export(s.name+".zip", data.Zip(pack))
		return nav.Exported(text.PackExported, path, err)
	}))
	play := nav.Open(w, text.PlayPack, nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Pack: pack.Levels}})
	return append(picker.Beside(*rows[0].Demo, play, export), rows...)
}

func (s *packScreen) move(i, step int) {
	if to := i + step; 0 <= to && to < len(s.levels) {
		s.moved = slices.Clone(s.levels)
		s.moved[i], s.moved[to] = s.moved[to], s.moved[i]
		s.list.Cursor += step
	}
}

func (s *packScreen) offer(i int) nav.Action {
	w, file := s.list.Window, s.levels[i]
	takeOut := func() nav.Action { return nav.Run(s.arrange(slices.Delete(slices.Clone(s.levels), i, i+1))) }
	return s.list.Question.Choose(w, w.Quote(file.Name), 0, []nav.Item{
		{Label: w.Say(text.EditLevel), Shortcut: keyEdit, Choose: nav.Push(nav.Edit{Level: &file.Level, Path: file.Path}).Do},
		{Label: w.Say(text.TakeOut), Shortcut: keyRemove, Choose: func() nav.Action {
			return s.list.Question.Confirm(w, w.Say(text.AskTakeOut, w.Quote(file.Name)), takeOut)
		}},
	})
}

func (s *packScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case nav.Notice:
		return nav.Push(msg), nil
	case packMsg:
		s.levels = msg.levels
		if msg.err != nil {
			return nav.Push(nav.Notice{Title: text.CannotChange, Details: msg.err.Error()}), nil
		} else if len(s.levels) == 0 {
			return nav.Pop, nil
		}
		return nav.Stay, s.list.Start(s.entries())
	}
	if len(s.levels) == 0 {
		return nav.Stay, nil
	}
	s.moved = nil
	action, cmd := s.list.Update(msg, s.entries)
	if s.moved != nil {
		action = nav.Run(s.arrange(s.moved))
	}
	return action, cmd
}

func (s *packScreen) View() widget.Page {
	w := s.list.Window
	if len(s.levels) == 0 {
		return widget.Page{}
	}
	return s.list.Page(w.Quote(s.name), "", s.entries(), w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right)))
}
