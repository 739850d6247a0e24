package state

import "snake/game"

// twistState is the part of a state that only a game with twists (optional extra rules) has.
type twistState struct {
	Twists         []game.Twist        `json:"twists,omitzero"`
	Items          []itemState         `json:"items,omitzero"`
	Effects        map[game.Effect]int `json:"effects,omitempty"`
	Drift          []cell              `json:"drift,omitzero"`
	TurningToStone int                 `json:"turning_to_stone,omitzero"`
	Cause          game.Cause          `json:"cause,omitzero"`
}

// itemState is one entry of "items".
type itemState struct {
	Kind      game.ItemKind `json:"kind"`
	At        cell          `json:"at"`
	Pair      int           `json:"pair,omitzero"`
	Sides     []string      `json:"sides,omitzero"`
	Heading   string        `json:"heading,omitzero"`
	Effect    game.Effect   `json:"effect,omitzero"`
	MovesLeft int           `json:"moves_left,omitzero"`
}

// LastingEffects are the effects that last for some moves, which are those that a state lists.
var LastingEffects = []game.Effect{game.EffectSlow, game.EffectPass, game.EffectDouble, game.EffectPoison}

func twistStateOf(g *game.Game, seat int) twistState {
	twists, snake := g.Config().Twists, g.Snakes()[seat]
	if g.Mode().HasOwnLevels() {
		twists = g.Twists()
	}
	if twists == 0 {
		return twistState{}
	}
	s := twistState{
		Twists:         twists.List(),
		Items:          []itemState{},
		Effects:        effectsOf(snake),
		TurningToStone: g.TurningToStone(seat),
		Cause:          snake.Cause(),
	}
	for _, item := range g.Items() {
		s.Items = append(s.Items, itemState{
			Kind:      item.Kind,
			At:        cellOf(item.At),
			Pair:      item.Pair,
			Sides:     sideNames(item.Sides),
			Heading:   item.Heading.String(),
			Effect:    item.Effect,
			MovesLeft: item.MovesLeft,
		})
	}
	if twists.Has(game.TwistDrift) {
		s.Drift = []cell{}
		for _, food := range g.Food() {
			offset, _ := g.Drift(food)
			s.Drift = append(s.Drift, cellOf(offset))
		}
		// The remains of crashed snakes are at the end of "food", and do not drift.
		s.Drift = append(s.Drift, make([]cell, len(g.Remains()))...)
	}
	return s
}

// effectsOf returns the moves left of each effect that is in force.
func effectsOf(snake *game.Snake) map[game.Effect]int {
	effects := map[game.Effect]int{}
	for _, effect := range LastingEffects {
		if left := snake.MovesLeft(effect); left > 0 {
			effects[effect] = left
		}
	}
	return effects
}

func sideNames(sides game.Sides) (names []string) {
	for _, side := range sides.List() {
		names = append(names, side.String())
	}
	return names
}
