package match

import "slices"

// Driver says who steers a snake.
type Driver uint8

// The drivers.
const (
	// Human is a person at this keyboard.
	Human Driver = iota
	// Easy, Normal and Hard are the built-in computer player at its three strengths.
	Easy
	Normal
	Hard
	// Bot is a program or a Battlesnake server, which can be chosen only on the command line.
	Bot
	// Guest is a person who plays over SSH.
	Guest
)

// Drivers lists the drivers that a menu or a setting can choose.
var Drivers = []Driver{Human, Easy, Normal, Hard}

var allDriverNames = []string{Human: "human", Easy: "easy", Normal: "normal", Hard: "hard", Bot: "bot", Guest: "guest"}

// DriverNames holds the name of each of Drivers, as the command line spells it.
var DriverNames = slices.Clip(allDriverNames[:len(Drivers)])

// DriverNamesWithBot holds DriverNames and "bot", which are the names that --players accepts.
var DriverNamesWithBot = slices.Clip(allDriverNames[:Bot+1])

func (d Driver) String() string { return allDriverNames[d] }

// isComputer reports whether the driver is the built-in computer player.
func (d Driver) isComputer() bool { return d == Easy || d == Normal || d == Hard }
