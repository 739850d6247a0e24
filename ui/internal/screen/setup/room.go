package setup

import (
	"errors"
	"slices"
	"strconv"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/picker"
)

// roomChoice turns the "New game" screen into the form for the rules of a room, where players on a server meet for
// matches. It holds what that form needs beyond the settings.
type roomChoice struct {
	// computers has one element for each computer player in the room: its strength, Easy, Normal or Hard.
	computers []match.Driver
	seed      *uint64 // seed is nil unless the room was opened with one.

	title, submitLabel text.Message
	submit             func(game.Config) nav.Action
}

// NewRoom returns the screen that opens a room. It changes the settings that
// it is given, so those must be a copy which is not saved.
func NewRoom(list picker.List, client *data.Client, scratch *data.Settings, resolve prefs.ConfigResolver) nav.Screen {
	choice := &roomChoice{title: text.OpenRoom.Name, submitLabel: text.OpenIt}
	choice.submit = func(config game.Config) nav.Action {
		return nav.Replace(nav.Room{Request: prefs.RequestFor(config, choice.lineup())})
	}
	return choice.screen(list, client, scratch, resolve)
}

// NewRoomRules is like [NewRoom], but changes the rules of the room that the visitor is in. The form is prefilled with
// that room's current rules, which it writes into scratch.
func NewRoomRules(list picker.List, client *data.Client, scratch *data.Settings, resolve prefs.ConfigResolver, visitor *room.Visitor) nav.Screen {
	options := visitor.Status().Options
	current := prefs.RequestFor(options.Config, match.Lineup{})
	scratch.GameOptions = current.Or(scratch.GameOptions)
	scratch.Draft = prefs.RememberedGame{Twists: options.Config.Twists}
	if current.Level != nil {
		scratch.Draft.Level = prefs.RefTo(*current.Level)
	}

	choice := &roomChoice{computers: slices.Clone(options.Computers), seed: current.Seed, title: text.RoomRules, submitLabel: text.UseRules}
	choice.submit = func(config game.Config) nav.Action {
		switch err := visitor.SetRules(config, choice.computers); {
		case errors.Is(err, room.ErrNotOpener):
			return nav.Replace(nav.Notice{Title: text.RoomRules, Lead: list.Window.Say(text.NotOpener)})
		case err != nil:
			return nav.Push(nav.Notice{Title: text.CannotPlay, Details: err.Error()})
		}
		return nav.Pop
	}
	return choice.screen(list, client, scratch, resolve)
}

// screen returns the form. It sets the mode in scratch to Versus, the only one that a room plays.
func (c *roomChoice) screen(list picker.List, client *data.Client, scratch *data.Settings, resolve prefs.ConfigResolver) nav.Screen {
	scratch.Draft.Mode = game.Versus
	s := newScreen(list, client, scratch, resolve)
	s.room = c
	return s
}

// lineup returns the smallest match that the room can have: one person and the computers, but at least match.MinSeats
// snakes.
func (c *roomChoice) lineup() match.Lineup {
	lineup := match.LineupOf(max(match.MinSeats, 1+len(c.computers)))
	for i, strength := range c.computers {
		lineup.Seats[1+i].Driver = strength
	}
	return lineup
}

// adjustComputerCount adds a computer player for a positive step, and removes the last one for a negative step. A new
// one is as strong as the last, or Normal if it is the first. One snake is always left for a person.
func (c *roomChoice) adjustComputerCount(step int) {
	switch count := len(c.computers); {
	case step < 0:
		c.computers = c.computers[:max(0, count-1)]
	case count == 0:
		c.computers = append(c.computers, match.Normal)
	case count < game.MaxSnakes-1:
		c.computers = append(c.computers, c.computers[count-1])
	}
}

// adjustStrength steps to the next (+1) or previous (-1) strength, and gives it to all computer players. It starts from
// the first computer's strength, which is the one that the form shows.
func (c *roomChoice) adjustStrength(step int) {
	strengths := match.Drivers[match.Easy:] // This skips Human, and leaves Easy, Normal and Hard.
	strength := prefs.Neighbour(strengths, c.computers[0], step)
	c.computers = slices.Repeat([]match.Driver{strength}, len(c.computers))
}

// roomRows returns the rows that come before those of the board.
func (s *screen) roomRows(config game.Config) []picker.Entry {
	w, c := s.window, s.room
	entries := []picker.Entry{
		s.startRow(c.submitLabel, config, func() nav.Action { return c.submit(config) }),
		{Item: nav.Item{
			Gap:    true,
			Label:  w.Say(text.ComputersRow.Name),
			Value:  strconv.Itoa(len(c.computers)),
			Detail: w.Say(text.ComputersRow.About),
			Adjust: c.adjustComputerCount,
		}},
	}
	if len(c.computers) > 0 {
		strength := text.Drivers[c.computers[0]]
		entries = append(entries, picker.Entry{Item: nav.Item{
			Label:  w.Say(text.StrengthRow),
			Value:  w.Say(strength.Name),
			Detail: w.Say(strength.About),
			Adjust: c.adjustStrength,
		}})
	}
	return append(entries, s.list.SettingRow(s.settings, prefs.Rounds, text.RoundsRow, config))
}
