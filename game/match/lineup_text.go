package match

import (
	"fmt"
	"slices"
	"strings"

	"snake/game/plaintext"
)

// String lists the drivers as --players takes them, such as "human,hard,easy".
func (l Lineup) String() string {
	var drivers []string
	for _, seat := range l.Seats[:l.Count] {
		drivers = append(drivers, seat.Driver.String())
	}
	return strings.Join(drivers, ",")
}

// UnmarshalText reads a lineup from a saved setting, which can name only [Drivers].
func (l *Lineup) UnmarshalText(list []byte) error { return l.Parse(string(list), DriverNames) }

// Parse sets the number of seats and their drivers from a list that String wrote, in upper or lower case. It accepts
// only the allowed names. Skins, names and keys stay as they are. After an error, l is unchanged.
func (l *Lineup) Parse(list string, allowed []string) error {
	words := strings.Split(list, ",")
	if len(words) < MinSeats || len(words) > len(l.Seats) {
		return fmt.Errorf("bad players %q: list %d to %d, such as human,hard,easy", list, MinSeats, len(l.Seats))
	}
	parsed := *l
	parsed.Count = len(words)
	for i, word := range words {
		name := strings.ToLower(strings.TrimSpace(word))
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("unknown player %q: use %s", word, plaintext.OneOf(allowed))
		}
		parsed.Seats[i].Driver = Driver(slices.Index(allDriverNames, name))
	}
	if len(parsed.Humans()) > MaxHumans {
		return fmt.Errorf("bad players %q: at most %d can be human", list, MaxHumans)
	}
	*l = parsed
	return nil
}

// Opponent returns the drivers in the form that results and saved games store. For a human against one opponent,
// that is the opponent's name alone, such as "hard". Any other lineup is stored as String writes it.
func (l Lineup) Opponent() string {
	if l.Count == MinSeats && l.Seats[0].Driver == Human {
		return l.Seats[1].Driver.String()
	}
	return l.String()
}

// ForStoredGame returns the lineup for a stored game with the given number of snakes. The drivers come from opponent,
// which Opponent wrote, and the skins, names and keys from l.
func (l Lineup) ForStoredGame(opponent string, snakes int) Lineup {
	if snakes == 1 {
		return LineupOf(1)
	}
	if !strings.Contains(opponent, ",") {
		opponent = Human.String() + "," + opponent
	}
	// The error is ignored, because a later release may have stored an unknown driver. l then keeps its own drivers.
	_ = l.Parse(opponent, allDriverNames)
	l.Resize(snakes)
	if len(l.Humans()) == 0 {
		l.Seats[0].Driver = Human
	}
	return l
}
