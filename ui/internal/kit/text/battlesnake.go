package text

import "snake/game"

// BattlesnakeRules names each of Battlesnake's rule sets.
var BattlesnakeRules = map[game.Rules]Message{
	game.BattlesnakeRules: {"Battlesnake", "Battlesnake 规则"},
	game.RoyaleRules:      {"Royale", "缩圈"},
	game.ConstrictorRules: {"Constrictor", "无限生长"},
}

// The lines of the panel beside the board, in a game by Battlesnake's rules.
var (
	Health       = Message{"Health", "生命值"}
	HazardDrains = Message{"Hazard: drains health", "危险区：消耗生命值"}
)
