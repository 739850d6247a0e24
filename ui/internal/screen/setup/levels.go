package setup

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
)

// levelScreen lists every level for the new game, each with a preview of that game on it.
type levelScreen struct {
	draftMenu
	// entries is nil until the levels have been read.
	entries []picker.Entry
}

// NewLevelList returns the screen that Enter opens on the row Level.
func NewLevelList(list picker.List, client *data.Client, settings *data.Settings, resolve prefs.ConfigResolver) nav.Screen {
	list.Skins = skinsOf(settings)
	return &levelScreen{draftMenu: draftMenu{list.Window, client, settings, resolve, list}}
}

// distinct removes the levels that are identical to an earlier one, because a [prefs.LevelRef] could not tell them
// apart.
func distinct(all data.AllLevelsMsg) data.AllLevelsMsg {
	listed := map[string]bool{}
	repeated := func(l game.Level) bool {
		id := level.Digest(l)
		twice := listed[id]
		listed[id] = true
		return twice
	}
	for i, pack := range all.Packs {
		all.Packs[i].Levels = slices.DeleteFunc(pack.Levels, repeated)
	}
	all.Own = slices.DeleteFunc(all.Own, repeated)
	return all
}

// fill makes the entries, and puts the cursor on the chosen level. It runs once, because hashing every level is too
// slow for each frame of the preview.
func (s *levelScreen) fill(all data.AllLevelsMsg) {
	w := s.window
	openBoard := nav.Row(w, text.NoLevel, s.choose(prefs.LevelRef{}))
	var listed []game.Level
	levels := picker.LevelGroups(w, all, func(l game.Level) picker.Entry {
		ref := prefs.RefTo(l)
		listed = append(listed, l)
		l.Goal = 0 // The goal is hidden, because it counts only in a campaign.
		return picker.LevelEntry(w, l, s.gameOn(ref, l), s.choose(ref))
	})
	s.entries = append(picker.Beside(s.gameOn(prefs.LevelRef{}), openBoard), levels...)
	s.list.Cursor = 1 + s.settings.Draft.LevelIn(listed) // Row 0 is the open board, for which LevelIn returns -1.
}

// gameOn returns the config of the chosen game on a level, or on an open board if none is given.
func (s *levelScreen) gameOn(ref prefs.LevelRef, known ...game.Level) game.Config {
	draft := s.settings.Draft
	draft.Level = ref
	return s.resolve(draft.Request(known))
}

// choose returns the Choose function that picks a level and goes back.
func (s *levelScreen) choose(ref prefs.LevelRef) func() nav.Action {
	return func() nav.Action {
		s.change(func(r *prefs.RememberedGame) { r.Level = ref })
		return nav.Pop
	}
}

// Update takes the levels when they have been read, and passes input to the list.
func (s *levelScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if all, answered := msg.(data.AllLevelsMsg); answered {
		s.fill(distinct(all))
		return nav.Stay, s.list.Start(s.entries)
	}
	return s.list.Update(msg, func() []picker.Entry { return s.entries })
}

func (s *levelScreen) View() widget.Page {
	if s.entries == nil {
		return widget.Page{}
	}
	return s.list.Page(s.window.Say(text.LevelRow.Name), "", s.entries, s.window.BackHints())
}
