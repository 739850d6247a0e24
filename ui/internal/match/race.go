package match

import (
	"cmp"

	"snake/game"
	"snake/game/replay"
)

// RaceConfig returns the game in which a replay is raced: its own, on a chosen seed.
func RaceConfig(ghost *replay.Recording) game.Config {
	config := ghost.Game().Config()
	config.SeedChosen = true
	return config
}

// RacePoints returns what a race is decided by: the score, or in versus the rounds that the first seat took.
func RacePoints(g *game.Game) int {
	if len(g.Snakes()) > 1 {
		return g.Wins(0)
	}
	return g.Score()
}

// RaceLead is positive if the player has more points than the ghost had at its end, and negative if fewer.
func (m *Match) RaceLead() int { return cmp.Compare(RacePoints(m.Game()), RacePoints(m.Ghost.Game())) }

// endZenRace gives a game that cannot be lost as many moves as its ghost had.
func (m *Match) endZenRace() {
	if g := m.Game(); m.Ghost != nil && g.Mode() == game.Zen && g.Moves() >= m.Ghost.Game().Moves() {
		m.Recording.Quit()
	}
}
