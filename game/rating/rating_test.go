package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

type playedGame struct{ players, places []int }

// spacedRatings returns the true ratings of players who are gap points apart, weakest first.
func spacedRatings(players int, gap float64) []float64 {
	ratings := make([]float64, players)
	for i := range ratings {
		ratings[i] = Average + gap*(float64(i)-float64(players-1)/2)
	}
	return ratings
}

// simulate plays games of fewest to most players. Each performs at their strength plus Gumbel noise, which makes
// the chances within every pair exactly those of the Bradley–Terry model.
func simulate(random *rand.Rand, ratings []float64, games, fewest, most int) []playedGame {
	played := make([]playedGame, games)
	for g := range played {
		seats := fewest + random.IntN(most-fewest+1)
		var players []int
		var performances []float64
		for len(players) < seats {
			if player := random.IntN(len(ratings)); !slices.Contains(players, player) {
				players = append(players, player)
				performances = append(performances, ratings[player]/pointsPerStrength-math.Log(random.ExpFloat64()))
			}
		}
		places := make([]int, seats)
		for i, own := range performances {
			for _, other := range performances {
				if other >= own {
					places[i]++
				}
			}
		}
		played[g] = playedGame{players, places}
	}
	return played
}

func fitOf(games []playedGame) *Fit[int] {
	var results Results[int]
	for _, g := range games {
		results.Add(g.players, g.places)
	}
	return results.Fit()
}

func repeat(times int, players, places []int) []playedGame {
	return slices.Repeat([]playedGame{{players, places}}, times)
}

func TestRecoversTheOrderOfKnownStrengths(t *testing.T) {
	truth := spacedRatings(12, 60)
	fit := fitOf(simulate(rand.New(rand.NewPCG(1, 1)), truth, 4000, 2, 6))
	for player, want := range truth {
		got := fit.Rating(player)
		if math.Abs(float64(got)-want) > 30 {
			t.Errorf("player %d is rated %d, want about %.0f", player, got, want)
		}
		if player > 0 && got <= fit.Rating(player-1) {
			t.Errorf("player %d is rated no higher than the weaker player before", player)
		}
	}
}

func TestIntervalsCoverTheTruth95TimesIn100(t *testing.T) {
	for _, seats := range [][2]int{{2, 2}, {4, 4}, {6, 6}, {2, 6}} {
		random := rand.New(rand.NewPCG(2, 2))
		truth := spacedRatings(8, 50)
		covered, intervals := 0, 0
		for range 300 {
			fit := fitOf(simulate(random, truth, 200, seats[0], seats[1]))
			for player, want := range truth {
				intervals++
				if low, high := fit.Interval(player); float64(low) <= want && want <= float64(high) {
					covered++
				}
			}
		}
		share := float64(covered) / float64(intervals)
		t.Logf("games of %d to %d: %.3f", seats[0], seats[1], share)
		if share < 0.93 || share > 0.975 {
			t.Errorf("in games of %d to %d, %.3f of the intervals cover the truth", seats[0], seats[1], share)
		}
	}
}

func TestOddsOfTenToOneAre400Points(t *testing.T) {
	fit := fitOf(append(repeat(10000, []int{0, 1}, []int{1, 2}), repeat(1000, []int{0, 1}, []int{2, 1})...))
	if fit.Rating(0) != Average+200 || fit.Rating(1) != Average-200 {
		t.Errorf("ratings are %d and %d", fit.Rating(0), fit.Rating(1))
	}
}

func TestPerfectRecordsStayFiniteAndInOrder(t *testing.T) {
	// Players 1 and 2 tie with each other in every game, which binds them far more tightly than anything else does.
	fit := fitOf(repeat(100000, []int{0, 1, 2, 3}, []int{1, 2, 2, 4}))
	if fit.Rating(0) <= Average || fit.Rating(1) != Average || fit.Rating(2) != Average || fit.Rating(3) >= Average {
		t.Errorf("ratings are %d, %d, %d and %d", fit.Rating(0), fit.Rating(1), fit.Rating(2), fit.Rating(3))
	}
	for player := range 4 {
		low, high := fit.Interval(player)
		if rating := fit.Rating(player); low < -2000 || low >= rating || high <= rating || high > 5000 {
			t.Errorf("player %d is rated %d, from %d to %d", player, rating, low, high)
		}
	}
}

func TestBeatingAStrongPlayerCountsForMore(t *testing.T) {
	const strong, weak, beatStrong, beatWeak = 0, 1, 2, 3
	fit := fitOf(slices.Concat(
		repeat(10, []int{strong, weak}, []int{1, 2}),
		repeat(1, []int{beatStrong, strong}, []int{1, 2}),
		repeat(1, []int{beatWeak, weak}, []int{1, 2}),
	))
	if fit.Rating(beatStrong) <= fit.Rating(beatWeak) {
		t.Errorf("ratings are %d and %d", fit.Rating(beatStrong), fit.Rating(beatWeak))
	}
}

func TestTheOrderOfGamesDoesNotMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	games := simulate(random, spacedRatings(20, 30), 500, 2, 6)
	before := fitOf(games)
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	if after := fitOf(games); !slices.Equal(before.model.strengths, after.model.strengths) {
		t.Errorf("strengths changed from %v to %v", before.model.strengths, after.model.strengths)
	}
}

func TestAPlayerWithoutOpponentsIsAverageAndUncertain(t *testing.T) {
	fit := fitOf(repeat(3, []int{7}, []int{1}))
	low, high := fit.Interval(7)
	if fit.Rating(7) != Average || low > Average-500 || high < Average+500 {
		t.Errorf("rated %d, from %d to %d", fit.Rating(7), low, high)
	}
}

func TestMoreGamesOfKnownPlayersTakeNoMemory(t *testing.T) {
	var results Results[int]
	players, places := []int{0, 1, 2, 3, 4, 5}, []int{1, 2, 2, 4, 5, 6}
	if allocations := testing.AllocsPerRun(1000, func() { results.Add(players, places) }); allocations > 0 {
		t.Errorf("a game takes %v allocations", allocations)
	}
}

func BenchmarkThousandPlayers(b *testing.B) {
	games := simulate(rand.New(rand.NewPCG(4, 4)), spacedRatings(1000, 1), 100000, 2, 6)
	b.Run("ratings", func(b *testing.B) {
		for b.Loop() {
			fitOf(games)
		}
	})
	b.Run("one interval", func(b *testing.B) {
		fit := fitOf(games)
		for b.Loop() {
			fit.Interval(0)
		}
	})
}
