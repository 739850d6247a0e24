package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/bot"
)

// maxListedSeeds is how many seeds of failed games the text names. JSON names them all.
const maxListedSeeds = 50

// benchSummary sums up games. It only adds whole numbers, so the order of the games does not matter. Scripts rely on
// its JSON names.
type benchSummary struct {
	// Games counts the games that were played to their end. The figures leave out those in which a bot failed.
	Games     int     `json:"games"`
	Won       int     `json:"won"`
	MeanMoves float64 `json:"mean_moves"`
	MeanScore float64 `json:"mean_score"`
	// Seed is the first game's seed.
	Seed uint64 `json:"seed"`
	// Wins counts, in versus, the matches that each seat (each snake of the lineup) won.
	Wins []int `json:"wins,omitzero"`

	// The remaining fields appear only with bots. Late and FailedAnswers have a count for each bot.
	Late          []int    `json:"late,omitzero"`
	FailedAnswers []int    `json:"failed_answers,omitzero"`
	WorstSeed     *uint64  `json:"worst_seed,omitzero"`
	FailedSeeds   []uint64 `json:"failed_seeds,omitzero"`
	// Autopilot is how the autopilot did on the seeds of a bot that plays alone.
	Autopilot *benchSummary `json:"autopilot,omitzero"`

	totalMoves, totalScore int64
	worst                  benchResult
	// firstFailure and firstFailedAnswer are the examples that are shown, each from the lowest seed that has one.
	firstFailure, firstFailedAnswer seedError
}

// benchResult is how the first bot did in one game.
type benchResult struct {
	rounds, score int
	// game counts from the first seed. It breaks ties, so that the worst game does not depend on the order.
	game uint64
}

func (r benchResult) worseThan(other benchResult) bool {
	return cmp.Or(cmp.Compare(r.rounds, other.rounds), cmp.Compare(r.score, other.score), cmp.Compare(r.game, other.game)) < 0
}

// seedError is what went wrong in the game of one seed.
type seedError struct {
	seed uint64
	err  error
}

// keepLowest replaces the error if there is none yet, or if the new one has a lower seed.
func (e *seedError) keepLowest(seed uint64, err error) {
	if e.err == nil || seed < e.seed {
		*e = seedError{seed, fmt.Errorf("seed %d: %w", seed, err)}
	}
}

func newBenchSummary(config game.Config, lineup match.Lineup) *benchSummary {
	s := &benchSummary{Seed: config.Seed}
	if lineup.Count > 1 {
		s.Wins = make([]int, lineup.Count)
	}
	if bots := len(lineup.SeatsOf(match.Bot)); bots > 0 {
		s.Late = make([]int, bots)
		if config.Rules.IsBattlesnake() {
			s.FailedAnswers = make([]int, bots)
		}
	}
	return s
}

// add counts a match that is over. If this is the first game to end, and a bot was unavailable or never answered, add
// returns that failure, since further games would fail too.
func (s *benchSummary) add(m *match.Match) error {
	g, seed := m.Game(), m.Game().Config().Seed
	if failure, failed := errors.AsType[*bot.Failure](m.Err); failed {
		if s.played() == 0 && (failure.Unavailable() || errors.Is(failure, bot.ErrSilent)) {
			return failure
		}
		position, _ := slices.BinarySearch(s.FailedSeeds, seed)
		s.FailedSeeds = slices.Insert(s.FailedSeeds, position, seed)
		s.firstFailure.keepLowest(seed, failure)
		return nil
	}

	s.Games++
	if champion, decided := g.Champion(); decided {
		s.Wins[champion]++
		s.Won++
	} else if g.Status() == game.Won {
		s.Won++
	}
	s.totalMoves += int64(g.Moves())
	s.totalScore += int64(g.Score())
	s.MeanMoves = float64(s.totalMoves) / float64(s.Games)
	s.MeanScore = float64(s.totalScore) / float64(s.Games)
	if bots := bot.SeatsOf(m); len(bots) > 0 {
		s.addBots(g, bots)
	}
	return nil
}

func (s *benchSummary) addBots(g *game.Game, bots []*bot.Seat) {
	seed := g.Config().Seed
	for i, b := range bots {
		s.Late[i] += b.Timing().Late
		if failure := b.FirstFailedAnswer(); failure != nil {
			s.FailedAnswers[i] += b.Timing().Failed
			s.firstFailedAnswer.keepLowest(seed, failure)
		}
	}
	first := bots[0].Snake()
	result := benchResult{rounds: g.Wins(first), score: g.Standing(first).Score, game: seed - s.Seed}
	if s.WorstSeed == nil || result.worseThan(s.worst) {
		s.worst, s.WorstSeed = result, &seed
	}
}

// played counts the games that are over, with those that a failure ended.
func (s *benchSummary) played() int { return s.Games + len(s.FailedSeeds) }

// describe returns the summary as lines of text.
func (s *benchSummary) describe(lineup match.Lineup) string {
	lines := fmt.Sprintf("won %d of %d games from seed %d, mean %.1f moves, mean score %.1f\n", s.Won, s.Games, s.Seed, s.MeanMoves, s.MeanScore)
	if s.Wins != nil {
		lines = fmt.Sprintf("%s won %s of %d matches from seed %d, mean %.1f moves\n", lineup, joinNumbers(s.Wins), s.Games, s.Seed, s.MeanMoves)
	}
	if s.Autopilot != nil {
		lines = "bot        " + lines + "autopilot  " + s.Autopilot.describe(lineup)
	}
	if s.WorstSeed != nil {
		lines += fmt.Sprintf("late answers: %s\n", joinNumbers(s.Late))
		if s.firstFailedAnswer.err != nil {
			lines += fmt.Sprintf("failed answers: %s\n", joinNumbers(s.FailedAnswers))
		}
		lines += fmt.Sprintf("worst game: --seed %d\n", *s.WorstSeed)
	}
	if len(s.FailedSeeds) > 0 {
		lines += fmt.Sprintf("failed games, left out of the figures: %s\n", listSeeds(s.FailedSeeds))
	}
	return lines
}

func listSeeds(seeds []uint64) string {
	var flags []string
	for _, seed := range seeds[:min(len(seeds), maxListedSeeds)] {
		flags = append(flags, fmt.Sprint("--seed ", seed))
	}
	if more := len(seeds) - maxListedSeeds; more > 0 {
		flags = append(flags, fmt.Sprintf("and %d more, which --json lists", more))
	}
	return strings.Join(flags, ", ")
}
