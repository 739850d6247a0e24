// Package rating turns the places in games into ratings on the Elo scale. Tournaments of bots and a server's
// standings both use it.
//
// The model is Bradley–Terry: each player has one strength, and a lead of 400 points means odds of ten to one.
// Unlike Elo's running update, the fit looks at all games at once, so their order does not matter.
//
//	var results rating.Results[string]
//	results.Add([]string{"ann", "bob", "cy"}, []int{1, 2, 2})
//	fit := results.Fit()
//	fit.Rating("ann")
//	fit.Interval("ann")
package rating

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Average is the mean rating of the players in a fit, and the rating of a player who has no games.
const Average = 1500

const (
	// pointsPerStrength converts a strength, which is the natural logarithm of odds, to the Elo scale.
	pointsPerStrength = 400 / math.Ln10
	// errorsPerInterval is the number of standard errors on each side of a 95% interval.
	errorsPerInterval = 1.959964
	// unitsPerDuel is the weight of a game of two. Weights are whole numbers, so that their sums do not depend on
	// the order of the games. With this number, pairWeight and its half are exact for games of two to six.
	unitsPerDuel = 840
)

// Results collects games. P is whatever identifies a player. The zero value is ready to use.
//
// Results keeps one sum for each pair of players who have met, so its memory does not grow with the number of games.
type Results[P cmp.Ordered] struct {
	// numbers gives each player a number, in the order in which they first appeared.
	numbers map[P]int32
	scores  map[pair]pairScore
}

// pair holds the numbers of two players. The first player is the one whose P sorts first.
type pair struct{ first, second int32 }

// pairScore is the weight of the games that each player of a pair has won. A tie gives half to each.
type pairScore struct{ first, second int64 }

// Add records one game, in which players[i] finished in places[i]. A lower place is better, and equal places are a
// tie. The game counts as one comparison for each pair of its players. A game with a single player is ignored.
func (r *Results[P]) Add(players []P, places []int) {
	if len(players) < 2 {
		return
	}
	if r.numbers == nil {
		r.numbers = map[P]int32{}
		r.scores = map[pair]pairScore{}
	}
	numbers := make([]int32, 0, 8)
	for _, player := range players {
		if _, known := r.numbers[player]; !known {
			r.numbers[player] = int32(len(r.numbers))
		}
		numbers = append(numbers, r.numbers[player])
	}
	weight := pairWeight(len(players))
	for i := range players {
		for j := range players {
			if players[i] < players[j] {
				r.compare(pair{numbers[i], numbers[j]}, places[i], places[j], weight)
			}
		}
	}
}

// compare credits weight to whichever player of the pair has the better place.
func (r *Results[P]) compare(players pair, firstPlace, secondPlace int, weight int64) {
	score := r.scores[players]
	switch {
	case firstPlace < secondPlace:
		score.first += weight
	case firstPlace > secondPlace:
		score.second += weight
	default:
		score.first += weight / 2
		score.second += weight / 2
	}
	r.scores[players] = score
}

// pairWeight returns how much one comparison counts in a game of n players.
//
// The comparisons of one game are not independent: whoever crashes at once loses them all. Among equal players, the
// number of opponents that one beats has a variance of (n²-1)/12, where independent games would have (n-1)/4.
// Weighting by their ratio, 3/(n+1), keeps the intervals from being too narrow.
func pairWeight(n int) int64 {
	return int64(3 * unitsPerDuel / (n + 1))
}

// Fit returns the ratings that best explain the games added so far. More games may be added afterwards.
func (r *Results[P]) Fit() *Fit[P] {
	// Players and pairs are put in a fixed order, so that even rounding errors are the same for the same games.
	positions := make(map[P]int, len(r.numbers))
	positionOf := make([]int32, len(r.numbers))
	for position, player := range slices.Sorted(maps.Keys(r.numbers)) {
		positions[player] = position
		positionOf[r.numbers[player]] = int32(position)
	}
	opponents := make([][]opponent, len(positions))
	for players, score := range r.scores {
		first := positionOf[players.first]
		opponents[first] = append(opponents[first], opponent{
			player: positionOf[players.second],
			games:  float64(score.first+score.second) / unitsPerDuel,
			beaten: float64(score.first) / unitsPerDuel,
		})
	}
	for _, list := range opponents {
		slices.SortFunc(list, func(a, b opponent) int { return cmp.Compare(a.player, b.player) })
	}
	return &Fit[P]{positions: positions, model: fitModel(opponents)}
}

// Fit holds the ratings of a set of players. It never changes, and is safe for concurrent use.
type Fit[P cmp.Ordered] struct {
	// positions gives each player's index in the model.
	positions map[P]int
	model     *model
}

// Rating returns a player's rating, in whole points. It is finite even for a player who won or lost every game.
func (f *Fit[P]) Rating(player P) int {
	position, known := f.positions[player]
	if !known {
		return Average
	}
	return toRating(f.model.lead(position))
}

// Interval returns the 95% interval of a player's rating, which is measured against the average of all players.
// Each call reads all pairs of players a few times over, so ask only for the intervals that are shown.
func (f *Fit[P]) Interval(player P) (low, high int) {
	lead, standardError := 0.0, priorError
	if position, known := f.positions[player]; known {
		lead, standardError = f.model.lead(position), f.model.standardError(position)
	}
	margin := errorsPerInterval * standardError
	return toRating(lead - margin), toRating(lead + margin)
}

// toRating converts a lead in strength over the average player to a rating.
func toRating(lead float64) int {
	return Average + int(math.Round(lead*pointsPerStrength))
}
