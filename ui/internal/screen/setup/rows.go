package setup

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

var (
	keyPlay     = keymap.Bind("p")
	keySurprise = keymap.Bind("r")
	keyWatch    = keymap.Bind("v")
)

// entries returns the rows, group by group. Beside each, the autopilot plays the chosen game.
func (s *screen) entries() []picker.Entry {
	setup := s.plan()
	config := s.planner(setup)
	var entries []picker.Entry
	if s.room != nil {
		entries = s.roomRows(config)
	} else {
		entries = append(s.actions(setup, config), s.modeRows()...)
	}
	entries = slices.Concat(entries, s.boardRows(setup, config), s.twistRows(setup.Level))
	for i := range entries {
		entries[i].Demo = &config
	}
	return entries
}

// startRow returns the first row, which says why if the game cannot be played.
func (s *screen) startRow(label text.Message, config game.Config, start func() nav.Action) picker.Entry {
	w := s.window
	row := picker.Entry{Item: nav.Item{Label: w.Say(label), Value: describe.Short(w, config), Detail: describe.Planned(w, config), Shortcut: keyPlay, Choose: start}}
	if err := config.Validate(); err != nil {
		row.Detail, row.Warns, row.Choose = whyNot(w, config, err), true, nil
	}
	return row
}

func (s *screen) actions(setup prefs.GameRequest, config game.Config) []picker.Entry {
	w := s.window
	play := s.startRow(text.Play, config, func() nav.Action {
		s.settings.Choose(prefs.LastGame, s.settings.Draft.String())
		return nav.Push(nav.Play{Request: setup})
	})
	surprise := nav.Row(w, text.Surprise, s.surprise)
	surprise.Shortcut = keySurprise
	if s.surprised {
		surprise.Detail = describe.Planned(w, config)
	}
	watch := nav.Open(w, text.WatchGame, nav.Watch{Request: setup})
	watch.Shortcut = keyWatch
	return []picker.Entry{play, {Item: surprise}, {Item: watch}}
}

// modeRows returns the mode, and what only that mode needs.
func (s *screen) modeRows() []picker.Entry {
	w, mode := s.window, s.settings.Draft.Mode
	entries := []picker.Entry{{Item: nav.Item{
		Gap: true, Label: w.Say(text.ModeLabel), Value: w.Say(text.Modes[mode].Name), Detail: w.Say(text.Modes[mode].About),
		Adjust: func(step int) {
			s.change(func(r *prefs.RememberedGame) { r.Mode = prefs.Neighbour(prefs.RememberedModes(), mode, step) })
		},
	}}}
	if mode.Snakes() > 1 {
		entries = append(entries, s.matchRows()...)
	}
	return entries
}

func (s *screen) boardRows(setup prefs.GameRequest, config game.Config) []picker.Entry {
	w := s.window
	board, edges := s.list.SettingRow(s.settings, prefs.BoardSize, text.SetBoard, config), s.list.SettingRow(s.settings, prefs.Edges, text.SetEdges, config)
	fixed := func(label, value string) picker.Entry {
		return picker.Entry{Item: nav.Item{Label: label, Value: value, Detail: w.Say(text.SetByLevel)}}
	}
	if setup.Level != nil {
		board = fixed(board.Label, config.Size.String())
		board.WarnUnlessFits(w, config)
	}
	if setup.Level != nil && setup.Level.Edges != 0 {
		edges = fixed(edges.Label, describe.Choice(w, config.Edges.String()))
	}
	return []picker.Entry{
		{Item: s.levelRow(setup.Level)}, board, edges,
		s.list.SettingRow(s.settings, prefs.Food, text.SetFood, config), s.list.SettingRow(s.settings, prefs.Speed, text.SetSpeed, config),
	}
}

func (s *screen) levelRow(chosen *game.Level) nav.Item {
	const nameWidth = 16
	w := s.window
	item := nav.Item{Label: w.Say(text.LevelRow.Name), Value: w.Say(text.OpenBoard), Detail: w.Say(text.LevelRow.About), Choose: nav.Push(nav.LevelList).Do}
	if s.room != nil {
		item.Choose = nav.Push(nav.RoomLevels{Scratch: s.settings}).Do
	}
	if chosen != nil {
		name := describe.Level(w, chosen.Name)
		item.Value, item.Detail = ansi.Truncate(name, nameWidth, w.Signs.Ellipsis), w.Dotted(name, chosen.Size.String())
	}
	item.Adjust = func(step int) {
		choices := 1 + len(s.levels) // The open board comes first.
		s.change(func(r *prefs.RememberedGame) {
			next := (1 + r.LevelIn(s.levels) + step + choices) % choices
			r.Level = prefs.LevelRef{}
			if next > 0 {
				r.Level = prefs.RefTo(s.levels[next-1])
			}
		})
	}
	return item
}

func (s *screen) twistRows(chosen *game.Level) []picker.Entry {
	var fixed game.Twists
	if chosen != nil {
		fixed = chosen.Twists
	}
	return picker.TwistRows(s.window, s.settings.Draft.Twists, fixed, func(twists game.Twists) {
		s.change(func(r *prefs.RememberedGame) { r.Twists = twists })
	})
}
