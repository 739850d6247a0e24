package tournament

import (
	"math"
	"slices"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/bot"
)

// Result is the outcome of one game, and one line of results.jsonl. Scripts rely on its JSON names.
type Result struct {
	// Game is the game's number in the schedule, counted from 0.
	Game  int          `json:"game"`
	Seed  uint64       `json:"seed"`
	Moves int          `json:"moves"`
	Seats []SeatResult `json:"seats"`
	// Replay is the path of the replay inside the tournament's folder.
	Replay string `json:"replay"`
}

// SeatResult is how one entrant did in one game. A seat is the place of one snake in that game.
type SeatResult struct {
	Name string `json:"name"`
	// Place counts from 1. Entrants who tie share the better place.
	Place int `json:"place"`
	// LastMove is the last move that the entrant was asked for, counted from 0.
	LastMove int `json:"last_move"`
	// Cause is what ended the snake, such as "edge" or "head-on". It is the name of a [game.Cause].
	Cause string `json:"cause,omitzero"`
	// Forfeit says in a few words why the entrant forfeited the game.
	Forfeit string `json:"forfeit,omitzero"`
	// Late and Failed count answers, as in [match.Timing].
	Late   int `json:"late,omitzero"`
	Failed int `json:"failed,omitzero"`
}

// playedGame is a finished game, with all that there is to keep of it.
type playedGame struct {
	Result
	// seated holds the number of the entrant in each seat.
	seated []int
	replay []byte
	bots   []*bot.Seat
}

// play plays one game of the schedule.
func (t *Tournament) play(number int) (playedGame, error) {
	seated, seedOffset := t.schedule.game(number)
	config := t.options.Config
	config.Seed += uint64(seedOffset)
	m, err := t.start(config, seated)
	if err != nil {
		return playedGame{}, err
	}
	seats := make([]SeatResult, len(seated))
	for snake, entrant := range seated {
		seats[snake].Name = t.entrants[entrant].Name
	}
	bots := bot.SeatsOf(m)
	playRound(m, bots, seats)
	assignPlaces(m.Game(), seats)
	for _, b := range bots {
		b.Wait() // Wait until the bot has been told of the end and has stopped, so that its log is complete.
		seats[b.Snake()].Late, seats[b.Snake()].Failed = b.Timing().Late, b.Timing().Failed
	}
	result := Result{Game: number, Seed: config.Seed, Moves: m.Game().Moves(), Seats: seats, Replay: replayPath(number)}
	return playedGame{Result: result, seated: seated, replay: m.Recording.Encode(), bots: bots}, nil
}

// start starts a match of the given entrants.
func (t *Tournament) start(config game.Config, seated []int) (*match.Match, error) {
	lineup := match.LineupOf(len(seated))
	var bots []bot.Bot
	for snake, number := range seated {
		entrant := t.entrants[number]
		lineup.Seats[snake].Driver, lineup.Seats[snake].Label = entrant.driver, entrant.Name
		if entrant.driver == match.Bot {
			bots = append(bots, entrant.bot)
		}
	}
	return t.roster.StartWith(bots, config, lineup)
}

// playRound plays until the first round is over, or until forfeits have left one entrant. It notes in seats how far
// each entrant got. The snake of one who has forfeited goes straight on while the others play.
func playRound(m *match.Match, bots []*bot.Seat, seats []SeatResult) {
	defer m.Quit() // After a draw, the match would go on with another round.
	g := m.Game()
	for playing := len(seats); playing > 1 && g.Status() == game.Playing && !g.BetweenRounds(); {
		move := g.Moves()
		m.Step()
		playing = 0
		for snake := range seats {
			seat := &seats[snake]
			if seat.isOut() {
				continue
			}
			seat.LastMove = move
			if failure := failureOf(bots, snake); failure != nil {
				seat.Forfeit = failure.Summary()
			} else if s := g.Snakes()[snake]; !s.Alive() {
				seat.Cause = s.Cause().String()
			} else {
				playing++
			}
		}
	}
}

func (s SeatResult) isOut() bool { return s.Forfeit != "" || s.Cause != "" }

func failureOf(bots []*bot.Seat, snake int) *bot.Failure {
	i := slices.IndexFunc(bots, func(b *bot.Seat) bool { return b.Snake() == snake })
	if i < 0 {
		return nil
	}
	return bots[i].Failure()
}

// assignPlaces ranks the seats by how long they lasted. Those who forfeited come last.
func assignPlaces(g *game.Game, seats []SeatResult) {
	// Several snakes can be alive at the end. If the round's time ran out, the rules rank them by length: the engine
	// has then either named a winner or, after a tie for the longest, is waiting to start another round. If the game
	// was cut short instead, as by the limit of moves, neither is the case, and the survivors tie.
	_, hasWinner := g.Winner()
	lengthBreaksTies := hasWinner || g.BetweenRounds()

	// A higher merit is a better place.
	merits := make([]int, len(seats))
	for snake, seat := range seats {
		const survived = math.MaxInt32 / 2 // This is above any move's number, so survivors beat all who crashed.
		switch {
		case seat.Forfeit != "":
			merits[snake] = -1
		case seat.Cause != "":
			merits[snake] = seat.LastMove
		case lengthBreaksTies:
			merits[snake] = survived + g.Snakes()[snake].Len()
		default:
			merits[snake] = survived
		}
	}
	for snake := range seats {
		seats[snake].Place = 1
		for _, merit := range merits {
			if merit > merits[snake] {
				seats[snake].Place++
			}
		}
	}
}
