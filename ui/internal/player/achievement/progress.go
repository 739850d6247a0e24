package achievement

import (
	"maps"
	"slices"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/player/record"
	"snake/ui/internal/player/stars"
)

// Progress holds all that the achievements measure about one player.
type Progress struct {
	stats store.Stats
	// byMode and byTwist hold the best score with each mode and twist, by name.
	byMode, byTwist map[string]int
	// classicLevelsCleared counts the cleared levels of the classic campaign.
	classicLevelsCleared int
	// stars counts the stars earned in all packs, and levelsSaved the levels saved in the editor.
	stars, levelsSaved int
	// dailyGamesFinished counts the days whose daily game the player has finished, and longestStreak is the most
	// days in a row on which they played that day's game.
	dailyGamesFinished, longestStreak int

	// unfinished holds each unfinished game as it was when it was last counted.
	unfinished map[store.GameID]store.Result
}

// Read returns the progress of a snapshot's player. Unfinished games count, so that nothing earned in one seems lost.
func Read(s store.Snapshot) Progress {
	p := Progress{
		stats:       s.Stats(),
		byMode:      record.ModeScores.Members(s),
		byTwist:     record.TwistScores.Members(s),
		levelsSaved: record.LevelsSaved.Value(s),
		unfinished:  map[store.GameID]store.Result{},
	}
	for mode, score := range maps.Clone(p.byMode) {
		var table store.TableID
		if table.Mode.UnmarshalText([]byte(mode)) == nil {
			p.raise(table, score) // Some modes, such as Portal, imply a twist, so the score counts for that too.
		}
	}
	cleared, earned := s.Cleared(), record.Stars.Members(s)
	for _, key := range stars.Keys(level.Campaign()) {
		if _, ok := cleared[key]; ok {
			p.classicLevelsCleared++
		}
	}
	for key := range cleared {
		p.stars += max(1, earned[key]) // A cleared level has at least one star, even if none was stored.
	}
	days := s.Days()
	p.dailyGamesFinished, p.longestStreak = len(days), longestStreak(days)
	for _, r := range s.Unfinished() {
		p.addUnfinished(r)
	}
	return p
}

// addUnfinished adds an unfinished game, or what it has gained since it was last counted.
func (p *Progress) addUnfinished(r store.Result) {
	before := p.unfinished[r.ID]
	p.unfinished[r.ID] = r
	p.stats.Eaten += r.Eaten - before.Eaten
	p.stats.Elapsed += r.Elapsed - before.Elapsed
	p.stats.Longest = max(p.stats.Longest, r.Length)
	p.raise(r.Table, r.Score)
}

// raise records a score for the mode and the twists of its table, where it beats their best.
func (p *Progress) raise(table store.TableID, score int) {
	p.byMode[table.Mode.String()] = max(p.byMode[table.Mode.String()], score)
	for _, twist := range (game.Config{Mode: table.Mode, Twists: table.Twists}).ActiveTwists().List() {
		p.byTwist[twist.String()] = max(p.byTwist[twist.String()], score)
	}
}

// longestStreak returns the most days in a row on which the daily game was played. days holds the seed of each
// finished game, and whether it was played on its own day.
func longestStreak(days map[uint64]bool) (longest int) {
	upTo := map[int64]int{} // upTo holds the length of the streak that ends on each day.
	for _, seed := range slices.Sorted(maps.Keys(days)) {
		if day := level.Day(seed); days[seed] {
			upTo[day.Unix()] = upTo[day.AddDate(0, 0, -1).Unix()] + 1
			longest = max(longest, upTo[day.Unix()])
		}
	}
	return longest
}

// Watcher finds the achievements that one game earns. Its zero value is ready for use.
type Watcher struct {
	// Earned lists the achievements that the game has earned, in order.
	Earned []*Achievement

	progress Progress
	// had holds every achievement that the player has. It is nil until the first Update.
	had map[*Achievement]bool
}

// Update sets the progress that has been read from the store. The first call sets the baseline, and adds nothing to
// Earned.
func (w *Watcher) Update(p Progress) {
	first := w.had == nil
	if first {
		w.had = map[*Achievement]bool{}
	}
	w.progress = p
	w.check()
	if first {
		w.Earned = nil
	}
}

// Follow adds the current result of the game to the progress, so that an achievement is noticed without reading the
// store.
func (w *Watcher) Follow(r store.Result) {
	if w.had != nil {
		w.progress.addUnfinished(r)
		w.check()
	}
}

// check adds the achievements that the progress has newly reached to Earned.
func (w *Watcher) check() {
	for _, group := range Groups {
		for _, a := range group.Members {
			if !w.had[a] && a.IsEarned(w.progress) {
				w.had[a] = true
				w.Earned = append(w.Earned, a)
			}
		}
	}
}
