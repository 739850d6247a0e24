package describe

import (
	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
)

// Seat returns the name of whoever steers the snake of a seat, which is a place in a match's lineup. A name that the
// player has given a seat is used only while a human has that seat.
func Seat(w *widget.Window, lineup match.Lineup, seat int) string {
	switch s := lineup.Seats[seat]; {
	case s.Label != "":
		return w.PlayerName(s.Label)
	case s.Driver == match.Human && s.Name != "":
		return w.Sanitize(s.Name)
	case s.Driver == match.Human, s.Driver == match.Guest:
		return w.Say(text.PlayerNumber, seat+1)
	case len(lineup.Humans())+len(lineup.SeatsOf(match.Guest)) == lineup.Count-1:
		// This is the only seat that no person has, so it needs no number.
		return w.Say(text.Computer)
	default:
		return w.Say(text.ComputerNumber, seat+1)
	}
}

// Steering returns a set of steering keys as the screen shows it, such as "wasd".
func Steering(w *widget.Window, keys keymap.Steering) string {
	return w.Hint(text.HintSteer, keymap.Ordered(keys)...).Help().Key
}

// Controls returns, for each seat, its human's keys or the computer's strength.
func Controls(w *widget.Window, lineup match.Lineup, keys *keymap.Keys) []string {
	controls, steering := make([]string, lineup.Count), keys.Steering(lineup)
	for i := range controls {
		controls[i] = w.Say(text.Drivers[lineup.Seats[i].Driver].Name)
	}
	for human, seat := range lineup.Humans() {
		controls[seat] = Steering(w, steering[human])
	}
	return controls
}
