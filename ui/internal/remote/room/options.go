package room

import (
	"slices"
	"strings"

	"snake/game"
	"snake/game/match"
)

// Options are the choices of whoever opens a room.
type Options struct {
	Name string

	// Config is the game. Each match sets the number of snakes, and also the seed unless that is chosen.
	Config game.Config

	// Computers has the strength of each computer that plays in every match.
	Computers []match.Driver
}

// computerNames are given to a match's computers in this order. There is one for each
// seat, so enough are left when people in the match have taken some of them.
var computerNames = [game.MaxSnakes]string{"Viper", "Cobra", "Mamba", "Adder", "Krait", "Taipan"}

// seatsForPeople returns how many people the board has room for beside
// the computers, or why not even the smallest match can be played on it.
func (o Options) seatsForPeople() (int, error) {
	fewestSnakes := max(match.MinSeats, len(o.Computers)+1)
	config := o.Config
	for config.Players = game.MaxSnakes; config.Players > fewestSnakes; config.Players-- {
		if config.Validate() == nil {
			return config.Players - len(o.Computers), nil
		}
	}
	config.Players = fewestSnakes
	return fewestSnakes - len(o.Computers), config.Validate()
}

// lineup returns the seats of a match: first the people, then the computers. Every person's driver is [match.Guest].
func (o Options) lineup(people []*member) match.Lineup {
	lineup := match.LineupOf(len(people) + len(o.Computers))
	freeNames := slices.Clone(computerNames[:])
	for i, person := range people {
		lineup.Seats[i].Driver = match.Guest
		lineup.Seats[i].Label = person.player.Name
		if taken := slices.IndexFunc(freeNames, func(name string) bool { return strings.EqualFold(name, person.player.Name) }); taken >= 0 {
			freeNames = slices.Delete(freeNames, taken, taken+1)
		}
	}
	for i, strength := range o.Computers {
		seat := &lineup.Seats[len(people)+i]
		seat.Driver = strength
		seat.Label = freeNames[i]
	}
	return lineup
}
