package stage

import (
	"fmt"
	"strconv"

	"snake/game"
	"snake/ui/internal/kit/text"
)

// lowHealth is the health at and below which the panel warns of it.
const lowHealth = 25

// hasHealth reports whether snakes can starve in a game.
func hasHealth(g *game.Game) bool {
	return g.Rules() == game.BattlesnakeRules || g.Rules() == game.RoyaleRules
}

// shownLength returns a snake's length as the game's rules count it.
func shownLength(g *game.Game, snake *game.Snake) int {
	if g.Rules().IsBattlesnake() {
		return snake.FullLen()
	}
	return snake.Len()
}

// healthOf returns a snake's health, which is 0 once it is out of the round.
func healthOf(snake *game.Snake) int {
	if !snake.Alive() {
		return 0
	}
	return snake.Health()
}

// healthGauge returns the line of the panel with a snake's health as a number and as a gauge.
func healthGauge(label string, snake *game.Snake) Fact {
	health := healthOf(snake)
	fact := Fact{Label: label, Value: strconv.Itoa(health), part: health, whole: game.MaxHealth}
	if health <= lowHealth {
		fact.tone = bad
	}
	return fact
}

// addSoloHealth adds the health of the only snake, in a game that has health.
func (s *Stage) addSoloHealth(facts []Fact) []Fact {
	if g := s.Game(); hasHealth(g) {
		return append(facts, healthGauge(s.window.Say(text.Health), g.Snakes()[0]))
	}
	return facts
}

// seatHealthGauge returns the line below a seat's name that shows its health.
func (s *Stage) seatHealthGauge(snake *game.Snake) Fact {
	fact := healthGauge("     "+s.window.Signs.Heart, snake)
	fact.rank = rankHidden // The status line has the health in the seat's own fact.
	return fact
}

// shortHealth writes a snake's health in four columns, for where a gauge has no room.
func (s *Stage) shortHealth(snake *game.Snake) string {
	return fmt.Sprintf("%s%-3d", s.window.Signs.Heart, healthOf(snake))
}
