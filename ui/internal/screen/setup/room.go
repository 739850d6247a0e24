package setup

import (
	"strconv"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
)

// roomChoice is what a room needs besides the rules of a game.
type roomChoice struct {
	computers int
	strength  match.Driver
}

// NewRoom returns New game as the screen that opens a room.
func NewRoom(list picker.List, client *data.Client, settings *data.Settings, planner prefs.ConfigResolver) nav.Screen {
	return &screen{recipeMenu: recipeMenu{list.Window, client, settings, planner, list}, room: &roomChoice{strength: match.Normal}}
}

func (c roomChoice) lineup() match.Lineup {
	lineup := match.LineupOf(max(match.MinSeats, 1+c.computers))
	for i := range c.computers {
		lineup.Seats[1+i].Driver = c.strength
	}
	return lineup
}

func (s *screen) roomRows(setup prefs.GameRequest, config game.Config) []picker.Entry {
	w, c := s.window, s.room
	open := s.startRow(text.OpenIt, config, nav.Replace(nav.Room{Request: setup}).Do)
	computers := nav.Item{
		Gap: true, Label: w.Say(text.ComputersRow.Name), Value: strconv.Itoa(c.computers), Detail: w.Say(text.ComputersRow.About),
		Adjust: func(step int) { c.computers = min(max(c.computers+step, 0), game.MaxSnakes-1) },
	}
	entries := []picker.Entry{open, {Item: computers}}
	if topic := text.Drivers[c.strength]; c.computers > 0 {
		entries = append(entries, picker.Entry{Item: nav.Item{
			Label: w.Say(text.StrengthRow), Value: w.Say(topic.Name), Detail: w.Say(topic.About),
			Adjust: func(step int) { c.strength = prefs.Neighbour(match.Drivers[match.Easy:], c.strength, step) },
		}})
	}
	return append(entries, s.list.SettingRow(s.settings, prefs.Rounds, text.RoundsRow, config))
}
