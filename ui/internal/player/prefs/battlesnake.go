package prefs

import "snake/game"

// defaultsFor returns the options that a rule set brings. They override the player's
// settings, so that a game by Battlesnake's rules is the one that its bots expect.
func defaultsFor(rules game.Rules) GameOptions {
	if !rules.IsBattlesnake() {
		return GameOptions{}
	}
	return GameOptions{
		Board: Board{Width: game.BattlesnakeSide, Height: game.BattlesnakeSide},
		Edges: game.Solid,
		Food:  1,
		Start: StartChoice{game.Center, true},
	}
}

// TakesBattlesnakeRules reports whether the request could be played by
// Battlesnake's rules: it asks for no mode, level, twist, start or board that they do not support.
func (s GameRequest) TakesBattlesnakeRules() bool {
	s.Rules = game.BattlesnakeRules
	usual := RequestFor(game.DefaultConfig(), s.Lineup)
	settings := Settings{GameOptions: usual.GameOptions}
	return s.Config(settings, StartContext{Fit: game.Size(usual.Board)}).Validate() == nil
}
