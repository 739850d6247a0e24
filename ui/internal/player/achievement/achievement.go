// Package achievement defines the achievements, and measures how far a player has come toward each.
//
// No achievement is stored. Each is computed from the player's records ([Read]), so games from before it existed,
// merged players and imports all count. During a game, a [Watcher] finds the ones that are newly earned.
package achievement

import (
	"snake/game"
	"snake/ui/internal/kit/text"
)

// Achievement is earned once a measure of the player's progress reaches its goal.
type Achievement struct {
	text.Topic
	// Goal is the value that measure has to reach. Its unit is the measure's: foods, points, levels and so on.
	Goal int
	// measure returns the player's current value.
	measure func(Progress) int
}

// ProgressCount returns a count, not a yes or no: how much of the goal the player has reached so far, such as 7 of 10 foods.
// It is capped at Goal. Use [Achievement.IsEarned] to ask whether the goal is met.
func (a *Achievement) ProgressCount(p Progress) int { return min(a.measure(p), a.Goal) }

// IsEarned reports whether the goal has been reached.
func (a *Achievement) IsEarned(p Progress) bool { return a.ProgressCount(p) == a.Goal }

// Group is the achievements of one part of the game, easiest first.
type Group struct {
	Name    text.Message
	Members []*Achievement
}

// Groups lists all achievements, in the order in which the screen shows them. Each entry is a name with its
// description, the goal, and the measure that has to reach the goal.
var Groups = []Group{
	{text.GoalsBasics, []*Achievement{
		{text.Appetite, 10, foodsEaten},
		{text.GrassSnake, 30, longestSnake},
		{text.Regular, 25, func(p Progress) int { return p.stats.Games }},
		{text.Marathon, 60, func(p Progress) int { return int(p.stats.Elapsed.Minutes()) }},
		{text.Feast, 1000, foodsEaten},
		{text.Python, 100, longestSnake},
	}},
	{text.GoalsModes, []*Achievement{
		{text.InnerPeace, 200, scoreIn(game.Zen)},
		{text.Sprinter, 200, scoreIn(game.Timed)},
		{text.HighRoller, 400, scoreIn(game.Arcade)},
		{text.OldSchool, 500, scoreIn(game.Classic)},
		// The goal is a score above 0 in any 6 different modes.
		{text.Explorer, 6, func(p Progress) int { return countScored(p.byMode) }},
	}},
	{text.GoalsTwists, []*Achievement{
		{text.PlotTwist, 100, bestWithATwist},
		{text.Curious, 5, twistsScoredWith},
		{text.SeenItAll, len(game.AllTwists()), twistsScoredWith},
	}},
	{text.GoalsLevels, []*Achievement{
		// The classic campaign has 24 levels, so 12 is half of it and 24 is all of it.
		{text.OnTheRoad, 3, classicLevelsCleared},
		{text.Halfway, 12, classicLevelsCleared},
		{text.Conqueror, 24, classicLevelsCleared},
		{text.Stargazer, 50, func(p Progress) int { return p.stars }},
		{text.Architect, 1, func(p Progress) int { return p.levelsSaved }},
	}},
	{text.GoalsDaily, []*Achievement{
		{text.DailyBread, 3, func(p Progress) int { return p.dailyGamesFinished }},
		{text.FullWeek, 7, func(p Progress) int { return p.longestStreak }},
	}},
	{text.GoalsVersus, []*Achievement{
		{text.Duelist, 1, winsAgainstComputer},
		{text.Veteran, 10, winsAgainstComputer},
		{text.GiantSlayer, 1, func(p Progress) int { return p.stats.Matches["hard"].Won }},
	}},
}

// These are the measures that several achievements share.
func foodsEaten(p Progress) int           { return p.stats.Eaten }
func longestSnake(p Progress) int         { return p.stats.Longest }
func classicLevelsCleared(p Progress) int { return p.classicLevelsCleared }
func twistsScoredWith(p Progress) int     { return countScored(p.byTwist) }

// winsAgainstComputer counts the matches won against the computer.
func winsAgainstComputer(p Progress) int {
	return p.stats.Matches["easy"].Won + p.stats.Matches["normal"].Won + p.stats.Matches["hard"].Won
}

// scoreIn returns a measure of the best score in a mode.
func scoreIn(mode game.Mode) func(Progress) int {
	return func(p Progress) int { return p.byMode[mode.String()] }
}

// bestWithATwist returns the best score in any game with a twist.
func bestWithATwist(p Progress) (best int) {
	for _, score := range p.byTwist {
		best = max(best, score)
	}
	return best
}

// countScored counts the best scores that are above 0.
func countScored(best map[string]int) (count int) {
	for _, score := range best {
		if score > 0 {
			count++
		}
	}
	return count
}
