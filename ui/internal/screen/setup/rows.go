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
	request := s.request()
	config := s.resolve(request)
	var entries []picker.Entry
	if s.room != nil {
		entries = s.roomRows(config)
	} else {
		entries = append(s.actions(request, config), s.modeRows()...)
	}
	entries = slices.Concat(entries, s.boardRows(request, config), s.twistRows(request.Level))
	for i := range entries {
		entries[i].Demo = &config
	}
	return entries
}

// startRow returns the row that starts the game. If the game cannot be played, the row is disabled and says why.
func (s *screen) startRow(label text.Message, config game.Config, start func() nav.Action) picker.Entry {
	w := s.window
	row := picker.Entry{Item: nav.Item{Label: w.Say(label), Value: describe.Short(w, config), Detail: describe.Planned(w, config), Shortcut: keyPlay, Choose: start}}
	if err := config.Validate(); err != nil {
		row.Detail, row.Warns, row.Choose = whyNot(w, config, err), true, nil
	}
	return row
}

// actions returns the rows at the top: Play, Surprise me and Watch.
func (s *screen) actions(request prefs.GameRequest, config game.Config) []picker.Entry {
	w := s.window
	play := s.startRow(text.Play, config, func() nav.Action {
		s.settings.Choose(prefs.LastGame, s.settings.Draft.String())
		return nav.Push(nav.Play{Request: request})
	})
	surprise := nav.Row(w, text.Surprise, s.surprise)
	surprise.Shortcut = keySurprise
	if s.surprised {
		surprise.Detail = describe.Planned(w, config)
	}
	watch := nav.Open(w, text.WatchGame, nav.Watch{Request: request})
	watch.Shortcut = keyWatch
	return []picker.Entry{play, {Item: surprise}, {Item: watch}, {Item: nav.Open(w, text.ArenaAlone, nav.Arena{})}}
}

// modeRows returns the row of the mode, and in versus those of the match.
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

// boardRows returns the rows of the level, board, edges, food and speed. Those that the level decides are disabled.
func (s *screen) boardRows(request prefs.GameRequest, config game.Config) []picker.Entry {
	w := s.window
	board := s.list.SettingRow(s.settings, prefs.BoardSize, text.SetBoard, config)
	edges := s.list.SettingRow(s.settings, prefs.Edges, text.SetEdges, config)
	fixed := func(label, value string) picker.Entry {
		return picker.Entry{Item: nav.Item{Label: label, Value: value, Detail: w.Say(text.SetByLevel)}}
	}
	if request.Level != nil {
		board = fixed(board.Label, config.Size.String())
		board.WarnUnlessFits(w, config)
	}
	if request.Level != nil && request.Level.Edges != 0 {
		edges = fixed(edges.Label, describe.Choice(w, config.Edges.String()))
	}
	return []picker.Entry{
		{Item: s.levelRow(request.Level)}, board, edges,
		s.list.SettingRow(s.settings, prefs.Food, text.SetFood, config), s.list.SettingRow(s.settings, prefs.Speed, text.SetSpeed, config),
	}
}

// levelRow returns the row on which left and right step through the levels, and Enter lists them.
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
			current := 1 + r.LevelIn(s.levels)
			next := (current + step + choices) % choices
			r.Level = prefs.LevelRef{}
			if next > 0 {
				r.Level = prefs.RefTo(s.levels[next-1])
			}
		})
	}
	return item
}

// twistRows returns the check boxes of the twists. Those of the chosen level are fixed.
func (s *screen) twistRows(chosen *game.Level) []picker.Entry {
	var fixed game.Twists
	if chosen != nil {
		fixed = chosen.Twists
	}
	return picker.TwistRows(s.window, s.settings.Draft.Twists, fixed, func(twists game.Twists) {
		s.change(func(r *prefs.RememberedGame) { r.Twists = twists })
	})
}
