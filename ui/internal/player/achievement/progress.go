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

// Progress is all that the achievements measure.
type Progress struct {
	stats                      store.Stats
	byMode, byTwist            map[string]int // These are the best scores.
	levels, stars, levelsSaved int
	days, longestStreak        int

	unfinished map[store.GameID]store.Result // This is what has been counted of the games that go on.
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
		var rules store.TableID
		if rules.Mode.UnmarshalText([]byte(mode)) == nil {
			p.raise(rules, score) // A mode may stand for a twist.
		}
	}
	cleared, earned := s.Cleared(), record.Stars.Members(s)
	for _, key := range stars.Keys(level.Campaign()) {
		if _, ok := cleared[key]; ok {
			p.levels++
		}
	}
	for key := range cleared {
		p.stars += max(1, earned[key])
	}
	days := s.Days()
	p.days, p.longestStreak = len(days), longestStreak(days)
	for _, r := range s.Unfinished() {
		p.count(r)
	}
	return p
}

// count adds a game that goes on, or what it has gained since it was last counted.
func (p *Progress) count(r store.Result) {
	before := p.unfinished[r.ID]
	p.unfinished[r.ID] = r
	p.stats.Eaten += r.Eaten - before.Eaten
	p.stats.Elapsed += r.Elapsed - before.Elapsed
	p.stats.Longest = max(p.stats.Longest, r.Length)
	p.raise(r.Table, r.Score)
}

func (p *Progress) raise(rules store.TableID, score int) {
	p.byMode[rules.Mode.String()] = max(p.byMode[rules.Mode.String()], score)
	for _, twist := range (game.Config{Mode: rules.Mode, Twists: rules.Twists}).ActiveTwists().List() {
		p.byTwist[twist.String()] = max(p.byTwist[twist.String()], score)
	}
}

func longestStreak(days map[uint64]bool) (longest int) {
	upTo := map[int64]int{}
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
	// Earned lists them in the order in which they came.
	Earned []*Achievement

	progress Progress
	had      map[*Achievement]bool // It is nil until the first progress is known.
}

// Update takes the progress as it has been read. What the first one has earned is no news.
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

// Follow takes the game as it stands.
func (w *Watcher) Follow(r store.Result) {
	if w.had != nil {
		w.progress.count(r)
		w.check()
	}
}

func (w *Watcher) check() {
	for _, group := range Groups {
		for _, a := range group.Members {
			if !w.had[a] && a.IsEarned(w.progress) {
				w.had[a], w.Earned = true, append(w.Earned, a)
			}
		}
	}
}
