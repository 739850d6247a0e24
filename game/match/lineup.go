package match

import (
	"slices"

	"snake/game"
	"snake/game/plaintext"
	"snake/game/replay"
)

// A match has at least MinSeats snakes, and at most MaxHumans people at the keyboard.
const (
	MinSeats  = 2
	MaxHumans = 4
)

// Skin is the index of a snake's colours and pattern, which tell the snakes of a match apart.
type Skin uint8

// SeatChoice says who steers one snake of a match, and how it looks. A seat is a snake's place in the lineup.
// The JSON form is a saved setting.
type SeatChoice struct {
	Driver Driver `json:"-"`
	// Label is the name of the bot or guest (SSH player) who has the seat in this match. Replays record it.
	Label string `json:"-"`
	Skin  Skin   `json:"skin"`
	// Name is the name that the player gave the seat in the menu. A seat without one is called by its number.
	Name string `json:"name,omitzero"`
	// Keys steer up, down, left and right. A human without them has the default keys.
	Keys [4]string `json:"keys,omitzero"`
}

// Lineup says who plays a match. Only the first Count seats play. The others keep their choices, in case the player
// adds a seat again.
type Lineup struct {
	Count int
	Seats [game.MaxSnakes]SeatChoice
}

// LineupOf returns a lineup of humans, in which each seat has a skin of its own.
func LineupOf(count int) Lineup {
	l := Lineup{Count: count}
	for i := range l.Seats {
		l.Seats[i].Skin = Skin(i)
	}
	return l
}

// AgainstComputers returns a lineup with a human in the first seat, and the Normal computer in all others.
func AgainstComputers(count int) Lineup {
	l := LineupOf(count)
	for i := 1; i < len(l.Seats); i++ {
		l.Seats[i].Driver = Normal
	}
	return l
}

// Humans returns the numbers of the seats that people at this keyboard have.
func (l Lineup) Humans() []int { return l.SeatsOf(Human) }

// SeatsOf returns the numbers of the seats that a driver has.
func (l Lineup) SeatsOf(driver Driver) (seats []int) {
	for i, seat := range l.Seats[:l.Count] {
		if seat.Driver == driver {
			seats = append(seats, i)
		}
	}
	return seats
}

// Computers returns the strength of each seat that the computer has.
func (l Lineup) Computers() (strengths []Driver) {
	for _, seat := range l.Seats[:l.Count] {
		if seat.Driver.isComputer() {
			strengths = append(strengths, seat.Driver)
		}
	}
	return strengths
}

// HasBots reports whether a bot has a seat.
func (l Lineup) HasBots() bool { return len(l.SeatsOf(Bot)) > 0 }

// WithoutBots returns the lineup with the Hard computer in each bot's seat.
func (l Lineup) WithoutBots() Lineup {
	for _, i := range l.SeatsOf(Bot) {
		l.Seats[i].Driver = Hard
	}
	return l
}

// WithoutHumans returns the lineup with the computer in each human's seat: Hard in the first, and Normal in any other.
func (l Lineup) WithoutHumans() Lineup {
	for _, i := range l.Humans() {
		l.Seats[i].Driver = Normal
		if i == 0 {
			l.Seats[i].Driver = Hard
		}
	}
	return l
}

// Resize sets the number of seats. Humans beyond MaxHumans are replaced by the computer.
func (l *Lineup) Resize(count int) {
	l.Count = min(max(count, MinSeats), len(l.Seats))
	for i, seat := range l.Humans() {
		if i >= MaxHumans {
			l.Seats[seat].Driver = Normal
		}
	}
}

// SetSkin gives a seat a skin. The seat that had that skin gets the old one in exchange, so no two look alike.
func (l *Lineup) SetSkin(seat int, skin Skin) {
	holder := slices.IndexFunc(l.Seats[:], func(s SeatChoice) bool { return s.Skin == skin })
	l.Seats[holder].Skin, l.Seats[seat].Skin = l.Seats[seat].Skin, skin
}

// WithSeatNames returns the lineup with the seat names of a replay as its labels.
func (l Lineup) WithSeatNames(names replay.SeatNames) Lineup {
	for i, name := range names {
		if name != "" {
			l.Seats[i].Label = plaintext.Name(name)
		}
	}
	return l
}
