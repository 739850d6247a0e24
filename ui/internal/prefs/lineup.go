package prefs

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/game"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
)

// Driver says who steers a snake.
type Driver uint8

// The drivers. Those after Human are the computer.
const (
	Human Driver = iota
	Easy
	Normal
	Hard
)

// Drivers lists them all.
var Drivers = []Driver{Human, Easy, Normal, Hard}

func (d Driver) String() string {
	return [...]string{Human: "human", Easy: "easy", Normal: "normal", Hard: "hard"}[d]
}

// A match has at least MinSeats snakes, and at most MaxHumans people at the keyboard.
const (
	MinSeats  = 2
	MaxHumans = 4
)

// Seat is one snake's place in a match.
type Seat struct {
	Driver Driver     `json:"-"`
	Skin   theme.Skin `json:"skin"`
	Name   string     `json:"name,omitzero"` // Without one, the seat goes by its number.
	Keys   Steering   `json:"keys,omitzero"` // Without them, a human has the usual ones.
}

// Lineup is who plays a match. The seats beyond Count keep their choices for a larger one.
type Lineup struct {
	Count int
	Seats [game.MaxSnakes]Seat
}

// LineupOf returns a lineup of humans, each in the skin of the seat.
func LineupOf(count int) Lineup {
	l := Lineup{Count: count}
	for i := range l.Seats {
		l.Seats[i].Skin = theme.Skin(i)
	}
	return l
}

// AgainstComputers returns a lineup with a human in the first seat, and normal in all others.
func AgainstComputers(count int) Lineup {
	l := LineupOf(count)
	for i := 1; i < len(l.Seats); i++ {
		l.Seats[i].Driver = Normal
	}
	return l
}

func defaultLineup() Lineup {
	l := AgainstComputers(MinSeats)
	l.Seats[1].Driver = Human
	return l
}

// Humans returns the numbers of the seats that people sit in.
func (l Lineup) Humans() (seats []int) {
	for i, seat := range l.Seats[:l.Count] {
		if seat.Driver == Human {
			seats = append(seats, i)
		}
	}
	return seats
}

// Unattended returns the lineup with the computer in each human's seat: hard in the first, and normal in any other.
func (l Lineup) Unattended() Lineup {
	for _, i := range l.Humans() {
		if l.Seats[i].Driver = Normal; i == 0 {
			l.Seats[i].Driver = Hard
		}
	}
	return l
}

// Resize sets the number of seats. A human for whom there are no keys left gives way to the computer.
func (l *Lineup) Resize(count int) {
	l.Count = min(max(count, MinSeats), len(l.Seats))
	for i, seat := range l.Humans() {
		if i >= MaxHumans {
			l.Seats[seat].Driver = Normal
		}
	}
}

// Wear gives a seat a skin, and its old one to whoever had that.
func (l *Lineup) Wear(seat int, skin theme.Skin) {
	holder := slices.IndexFunc(l.Seats[:], func(s Seat) bool { return s.Skin == skin })
	l.Seats[holder].Skin, l.Seats[seat].Skin = l.Seats[seat].Skin, skin
}

// String lists the drivers, as --players takes them.
func (l Lineup) String() string {
	var drivers []string
	for _, seat := range l.Seats[:l.Count] {
		drivers = append(drivers, seat.Driver.String())
	}
	return strings.Join(drivers, ",")
}

// UnmarshalText reads what String writes, in either case. It leaves the skins, names and keys.
func (l *Lineup) UnmarshalText(list []byte) error {
	read, words := *l, strings.Split(string(list), ",")
	if read.Count = len(words); read.Count < MinSeats || read.Count > len(l.Seats) {
		return fmt.Errorf("bad players %q: list %d to %d, such as human,hard,easy", list, MinSeats, len(l.Seats))
	}
	for i, word := range words {
		driver := slices.Index(names(Drivers...), strings.ToLower(strings.TrimSpace(word)))
		if driver < 0 {
			return fmt.Errorf("unknown player %q: use %s", word, text.OneOf(names(Drivers...)))
		}
		read.Seats[i].Driver = Drivers[driver]
	}
	if len(read.Humans()) > MaxHumans {
		return fmt.Errorf("bad players %q: at most %d can be human", list, MaxHumans)
	}
	*l = read
	return nil
}

// Opponent spells the drivers for a stored game. A human against one other is
// that other alone, which is how the first release reads it.
func (l Lineup) Opponent() string {
	if l.Count == MinSeats && l.Seats[0].Driver == Human {
		return l.Seats[1].Driver.String()
	}
	return l.String()
}

// Continuing returns the lineup of a stored game with so many snakes, from what Opponent spelled.
func (l Lineup) Continuing(opponent string, snakes int) Lineup {
	if !strings.Contains(opponent, ",") {
		opponent = Human.String() + "," + opponent
	}
	_ = l.UnmarshalText([]byte(opponent)) // If a later release has other drivers, the present ones take over.
	l.Resize(snakes)
	if len(l.Humans()) == 0 {
		l.Seats[0].Driver = Human
	}
	return l
}

// seatChoices is the part of a lineup that is stored apart from its drivers.
type seatChoices struct{ *Lineup }

func (c seatChoices) String() string {
	spelled, _ := json.Marshal(c.Seats) // Numbers and strings cannot fail.
	return string(spelled)
}

func (c seatChoices) UnmarshalText(spelled []byte) error {
	var read [game.MaxSnakes]Seat
	if err := json.Unmarshal(spelled, &read); err != nil {
		return err
	}
	for i := range read {
		seat := &read[i]
		if seat.Skin >= theme.Skins || slices.ContainsFunc(read[:i], func(other Seat) bool { return other.Skin == seat.Skin }) {
			return errors.New("bad seats: each needs a skin of its own")
		}
		seat.Driver, seat.Name = c.Seats[i].Driver, text.Name(seat.Name)
	}
	c.Seats = read
	return nil
}

// The fields of a match.
var (
	// Rival is the short way to seat a human against one other.
	Rival = &Field{
		Name: "opponent", Choices: names(Drivers...),
		Get: func(s *Settings) string { return s.Lineup.Seats[1].Driver.String() },
		Set: func(s *Settings, driver string) error {
			if strings.Contains(driver, ",") || s.Lineup.UnmarshalText([]byte(Human.String()+","+driver)) != nil {
				return fmt.Errorf("unknown opponent %q: use %s", driver, text.OneOf(names(Drivers...)))
			}
			return nil
		},
	}
	Players = parsed("players", nil, func(s *Settings) textValue { return &s.Lineup })
	Seats   = parsed("seats", nil, func(s *Settings) textValue { return seatChoices{&s.Lineup} })
	Rounds  = number("rounds", 1, game.MaxRounds, func(s *Settings) *int { return &s.Rounds })
)
