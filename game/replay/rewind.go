package replay

// Rewound returns a new recording of the same game as it was after an earlier move. It leaves r as it is.
// The game is played again from its start, so the cost grows with the number of moves.
func (r *Recording) Rewound(move int) *Recording {
	earlier, _ := Start(r.game.Config()) // The error is ignored, because r started from this config.
	earlier.credit, earlier.seats, earlier.limits = r.credit, r.seats, r.limits
	inputs := runReader{snakes: len(r.game.Snakes()), text: r.text, chunks: [][]byte{r.last.appendTo(nil)}}
	for earlier.game.Moves() < move {
		next, err := inputs.next()
		if err != nil {
			break // The game has fewer moves.
		}
		turns := next.input.turns()
		for done := 0; done < next.count && earlier.game.Moves() < move; done++ {
			if next.input.isMove() {
				earlier.Step(turns[:]...)
			} else {
				earlier.control(next.input)
			}
		}
	}
	return earlier
}
