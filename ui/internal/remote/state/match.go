package state

import "snake/game"

// matchState is the part of a state that only a game of several snakes has.
type matchState struct {
	Rival        []cell       `json:"rival,omitzero"`
	Rounds       []int        `json:"rounds,omitzero"`
	Snakes       []snakeState `json:"snakes,omitzero"`
	Round        int          `json:"round,omitzero"`
	RoundsNeeded int          `json:"rounds_to_win,omitzero"`
	Remains      []cell       `json:"remains,omitzero"`
	Seat         *int         `json:"seat,omitzero"`
	Winner       *int         `json:"winner,omitzero"`
}

// snakeState is one entry of "snakes".
type snakeState struct {
	Cells   []cell              `json:"cells"`
	Alive   bool                `json:"alive"`
	Rounds  int                 `json:"rounds"`
	Score   int                 `json:"score"`
	Heading string              `json:"heading"`
	Health  *int                `json:"health,omitzero"`
	Cause   game.Cause          `json:"cause,omitzero"`
	Effects map[game.Effect]int `json:"effects,omitempty"`
}

func matchStateOf(g *game.Game, seat int) (s matchState) {
	if len(g.Snakes()) == 1 {
		return s
	}
	rival := 0 // The rival is the first snake that is not the seat's own.
	if seat == 0 {
		rival = 1
	}
	s.Seat, s.Rival = &seat, bodyOf(g, rival)
	s.Round, s.RoundsNeeded = g.Round(), g.Config().RoundsNeeded()
	for i, snake := range g.Snakes() {
		s.Rounds = append(s.Rounds, g.Wins(i))
		s.Snakes = append(s.Snakes, snakeState{
			Cells:   bodyOf(g, i),
			Alive:   snake.Alive(),
			Rounds:  g.Wins(i),
			Score:   g.Standing(i).Score,
			Heading: snake.Heading().String(),
			Health:  healthOf(g, i),
			Cause:   snake.Cause(),
			Effects: effectsOf(snake),
		})
	}
	if remains := g.Remains(); len(remains) > 0 {
		s.Remains = cellsOf(remains)
	}
	if champion, decided := g.Champion(); decided {
		s.Winner = &champion
	}
	return s
}
