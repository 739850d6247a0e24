package match

import (
	"fmt"
	"slices"
	"strings"

	"snake/game"
	"snake/game/plaintext"
	"snake/game/replay"
)

// Driver says who steers a snake.
type Driver uint8

// The drivers. Easy, Normal and Hard are the computer.
const (
	Human Driver = iota
	Easy
	Normal
	Hard
	Bot
	Guest // It is a person at another keyboard.
)

// Drivers lists those that a menu or a setting can choose.
var Drivers = []Driver{Human, Easy, Normal, Hard}

var allDriverNames = []string{Human: "human", Easy: "easy", Normal: "normal", Hard: "hard", Bot: "bot", Guest: "guest"}

// NamesWithBot adds the seat that only a command line can fill.
var NamesWithBot = slices.Clip(allDriverNames[:Bot+1])

// DriverNames spells each of Drivers as the command line does.
var DriverNames = slices.Clip(allDriverNames[:len(Drivers)])

func (d Driver) String() string { return allDriverNames[d] }

// A match has at least MinSeats snakes, and at most MaxHumans people at the keyboard.
const (
	MinSeats  = 2
	MaxHumans = 4
)

// Skin numbers one of the looks that tell the snakes of a match apart.
type Skin uint8

// SeatChoice is what has been chosen for one seat.
type SeatChoice struct {
	Driver Driver    `json:"-"`
	Label  string    `json:"-"` // It is the name of a bot or a guest.
	Skin   Skin      `json:"skin"`
	Name   string    `json:"name,omitzero"` // Without one, the seat goes by its number.
	Keys   [4]string `json:"keys,omitzero"` // They steer up, down, left and right. Without them, a human has the usual ones.
}

// Lineup is who plays a match. The seats beyond Count keep their choices for a larger one.
type Lineup struct {
	Count int
	Seats [game.MaxSnakes]SeatChoice
}

// LineupOf returns a lineup of humans, each in the skin of the seat.
func LineupOf(count int) Lineup {
	l := Lineup{Count: count}
	for i := range l.Seats {
		l.Seats[i].Skin = Skin(i)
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

// Humans returns the numbers of the seats that people sit in.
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
		if Easy <= seat.Driver && seat.Driver <= Hard {
			strengths = append(strengths, seat.Driver)
		}
	}
	return strengths
}

// HasBots reports whether a bot has a seat.
func (l Lineup) HasBots() bool { return len(l.SeatsOf(Bot)) > 0 }

// WithoutBots returns the lineup with hard in each bot's seat.
func (l Lineup) WithoutBots() Lineup {
	for _, i := range l.SeatsOf(Bot) {
		l.Seats[i].Driver = Hard
	}
	return l
}

// Unattended returns the lineup with the computer in each human's seat: hard in the first, and normal in any other.
func (l Lineup) Unattended() Lineup {
	for _, i := range l.Humans() {
		l.Seats[i].Driver = Normal
		if i == 0 {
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
func (l *Lineup) Wear(seat int, skin Skin) {
	holder := slices.IndexFunc(l.Seats[:], func(s SeatChoice) bool { return s.Skin == skin })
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

// UnmarshalText is Parse for a setting, which can name only one of Drivers.
func (l *Lineup) UnmarshalText(list []byte) error { return l.Parse(string(list), DriverNames) }

// Parse reads what String writes, in either case, and takes only the named drivers. It leaves the skins, names and keys.
func (l *Lineup) Parse(list string, allowed []string) error {
	read, words := *l, strings.Split(list, ",")
	read.Count = len(words)
	if read.Count < MinSeats || read.Count > len(l.Seats) {
		return fmt.Errorf("bad players %q: list %d to %d, such as human,hard,easy", list, MinSeats, len(l.Seats))
	}
	for i, word := range words {
		name := strings.ToLower(strings.TrimSpace(word))
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("unknown player %q: use %s", word, plaintext.OneOf(allowed))
		}
		read.Seats[i].Driver = Driver(slices.Index(allDriverNames, name))
	}
	if len(read.Humans()) > MaxHumans {
		return fmt.Errorf("bad players %q: at most %d can be human", list, MaxHumans)
	}
	*l = read
	return nil
}

// Opponent spells the drivers for a stored game. A human against one other is
// that other alone, as format 1 has it.
func (l Lineup) Opponent() string {
	if l.Count == MinSeats && l.Seats[0].Driver == Human {
		return l.Seats[1].Driver.String()
	}
	return l.String()
}

// Continuing returns the lineup of a stored game with so many snakes, from what Opponent spelled.
func (l Lineup) Continuing(opponent string, snakes int) Lineup {
	if snakes == 1 {
		return LineupOf(1)
	}
	if !strings.Contains(opponent, ",") {
		opponent = Human.String() + "," + opponent
	}
	_ = l.Parse(opponent, allDriverNames) // If a later release has other drivers, the present ones take over.
	l.Resize(snakes)
	if len(l.Humans()) == 0 {
		l.Seats[0].Driver = Human
	}
	return l
}

// Named returns the lineup with the names that a replay gives its seats.
func (l Lineup) Named(names replay.SeatNames) Lineup {
	for i, name := range names {
		if name != "" {
			l.Seats[i].Label = plaintext.Name(name)
		}
	}
	return l
}
