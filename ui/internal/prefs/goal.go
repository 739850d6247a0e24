package prefs

import "snake/game"

// ToGoal returns the plan of playing one level until its goal is reached.
func ToGoal(l game.Level) Plan { return Plan{Mode: game.Campaign, Level: &l, Pack: []game.Level{l}} }
