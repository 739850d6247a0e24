package setup

import (
	"strconv"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/describe"
)

// matchRows returns the number of snakes, a row for each seat (one snake, and who steers it), and the rounds.
func (s *screen) matchRows() []picker.Entry {
	w, lineup := s.window, s.settings.Lineup
	entries := []picker.Entry{{Item: nav.Item{
		Label: w.Say(text.SnakesRow.Name), Value: strconv.Itoa(lineup.Count), Detail: w.Say(text.SnakesRow.About),
		Adjust: func(step int) { changeLineup(s.settings, func(l *match.Lineup) { l.Resize(l.Count + step) }) },
	}}}
	for i, controls := range describe.Controls(w, lineup, &s.settings.Keys) {
		item := driverRow(w, s.settings, i)
		item.Icon, item.Label = board.ShortSwatch(w.Look, theme.Skin(lineup.Seats[i].Skin)), describe.Seat(w, lineup, i)
		if lineup.Seats[i].Driver == match.Human {
			item.Value = controls
		}
		item.Detail += " " + w.Say(text.AboutSeat)
		item.Choose = nav.Push(nav.Seat{Index: i}).Do
		entries = append(entries, picker.Entry{Item: item})
	}
	return append(entries, s.list.SettingRow(s.settings, prefs.Rounds, text.RoundsRow, game.Config{}))
}

// driverRow returns the row that chooses who steers a seat. It skips "human" once the keyboard has its maximum number
// of players.
func driverRow(w *widget.Window, settings *data.Settings, seat int) nav.Item {
	topic := text.Drivers[settings.Lineup.Seats[seat].Driver]
	return nav.Item{Label: w.Say(text.SeatDriver), Value: w.Say(topic.Name), Detail: w.Say(topic.About), Adjust: func(step int) {
		changeLineup(settings, func(l *match.Lineup) {
			driver := &l.Seats[seat].Driver
			*driver = prefs.Neighbour(match.Drivers, *driver, step)
			if len(l.Humans()) > match.MaxHumans {
				*driver = prefs.Neighbour(match.Drivers, *driver, step)
			}
		})
	}}
}

// changeLineup edits the lineup, and saves it in the settings.
func changeLineup(settings *data.Settings, edit func(*match.Lineup)) {
	settings.Edit(func(s *prefs.Settings) { edit(&s.Lineup) }, prefs.Players, prefs.Seats)
}

// skinsOf returns the skins for the preview of a match, or nil for any other game.
func skinsOf(settings *data.Settings) (skins []theme.Skin) {
	if settings.Draft.Mode == game.Versus {
		for _, seat := range settings.Lineup.Seats {
			skins = append(skins, theme.Skin(seat.Skin))
		}
	}
	return skins
}

// whyNot returns the reason why a config cannot be played. Too little room for the snakes gets a translated message
// of its own.
func whyNot(w *widget.Window, config game.Config, err error) string {
	// If the same board works for one snake, the number of snakes must be the problem.
	alone := config
	alone.Mode, alone.Players, alone.Rounds = game.Classic, 0, 0
	if config.Mode == game.Versus && alone.Validate() == nil {
		return w.Say(text.TooFewCells, config.Snakes(), game.MinSize(config.Snakes()))
	}
	return w.Sanitize(err.Error())
}
