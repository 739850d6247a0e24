package prefs

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/ui/internal/kit/theme"
)

// defaultLineup returns the lineup of a first match: two humans. Any seat that is added gets the computer.
func defaultLineup() match.Lineup {
	l := match.AgainstComputers(match.MinSeats)
	l.Seats[1].Driver = match.Human
	return l
}

// seatChoices is the text form of the seats' skins, names and keys, as JSON. Who steers each seat is a separate
// field.
type seatChoices struct{ *match.Lineup }

func (c seatChoices) String() string {
	spelled, _ := json.Marshal(c.Seats) // The error is ignored, because numbers and strings always marshal.
	return string(spelled)
}

// UnmarshalText reads what String writes, and keeps the drivers that the lineup has.
func (c seatChoices) UnmarshalText(spelled []byte) error {
	var read [game.MaxSnakes]match.SeatChoice
	if err := json.Unmarshal(spelled, &read); err != nil {
		return err
	}
	for i := range read {
		seat := &read[i]
		if seat.Skin >= theme.Skins || slices.ContainsFunc(read[:i], func(other match.SeatChoice) bool { return other.Skin == seat.Skin }) {
			return errors.New("bad seats: each needs a skin of its own")
		}
		seat.Driver, seat.Name = c.Seats[i].Driver, plaintext.Name(seat.Name)
	}
	c.Seats = read
	return nil
}

// The fields of a match.
var (
	// Rival is the field of --opponent, a short way to set up one human against one other player.
	Rival = &Field{
		Name: "opponent", Choices: match.DriverNames,
		Get: func(s *Settings) string { return s.Lineup.Seats[1].Driver.String() },
		Set: func(s *Settings, driver string) error {
			if strings.Contains(driver, ",") || s.Lineup.UnmarshalText([]byte(match.Human.String()+","+driver)) != nil {
				return fmt.Errorf("unknown opponent %q: use %s", driver, plaintext.OneOf(match.DriverNames))
			}
			return nil
		},
	}
	Players = parsed("players", nil, func(s *Settings) textValue { return &s.Lineup })
	Seats   = parsed("seats", nil, func(s *Settings) textValue { return seatChoices{&s.Lineup} })
	Rounds  = number("rounds", 1, game.MaxRounds, func(s *Settings) *int { return &s.Rounds })
)
