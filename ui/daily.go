package ui

import (
	"strconv"
	"time"

	"github.com/charmbracelet/bubbles/key"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// daily is a result in a daily game, and the run of days up to it.
type daily struct {
	result store.Result
	streak int
}

func dailyOf(s *store.Store, result store.Result) daily {
	streak, _ := s.Streak(level.Day(result.Rules.Seed))
	return daily{result, streak}
}

// todaysDaily has today's best result, with score 0 if there is none.
func todaysDaily(s *store.Store, now time.Time) daily {
	rules := store.RulesOf(level.Daily(now))
	best := bestOf(s, rules)
	best.Rules = rules
	return dailyOf(s, best)
}

// shareLine is a result in plain text, for a chat.
func (e *env) shareLine(d daily) string {
	if d.result.Score == 0 {
		return ""
	}
	day := level.Day(d.result.Rules.Seed).Format(time.DateOnly)
	return e.say(text.ShareLine, day, d.result.Score, d.result.Length, d.streak)
}

// dailyNote is today's best and the streak, as the welcome screen shows them.
func (e *env) dailyNote(d daily) string {
	switch {
	case d.result.Score > 0:
		return e.dotted(e.bestNote(d.result.Score), e.say(text.StreakIs, d.streak))
	case d.streak > 0:
		return e.say(text.StreakIs, d.streak)
	default:
		return ""
	}
}

func (e *env) copyHint(copied bool) key.Binding {
	if copied {
		return e.hint(text.HintCopied, keyCopy)
	}
	return e.hint(text.HintCopy, keyCopy)
}

// newDailyPicker shows today's game.
func newDailyPicker(e *env, back screen) screen {
	plan, now := prefs.Plan{Mode: game.Daily}, e.clock.now()
	config := level.Daily(now)
	p := &picker[daily]{
		env: e, back: back, title: text.Modes[game.Daily].Name,
		read:  func(s *store.Store) daily { return todaysDaily(s, now) },
		share: e.shareLine,
	}
	p.items = func(d daily) []item {
		detail := e.shareLine(d)
		if detail == "" {
			detail = e.say(text.Modes[game.Daily].Rule)
		}
		items := []item{
			{label: e.say(text.Play), value: now.UTC().Format(time.DateOnly), open: func() screen { return newGame(e, e.config(plan)) }},
			{label: e.say(text.HighScores), open: func() screen { return newScores(e, p, d.result.Rules) }},
			{label: e.say(text.TodaysLevel), value: e.levelName(config.Levels[0].Name)},
			{label: e.say(text.TodaysBest), value: strconv.Itoa(d.result.Score)},
			{label: e.say(text.Streak), value: strconv.Itoa(d.streak)},
		}
		for i := range items {
			items[i].detail, items[i].preview = detail, e.levelDemo(config.Levels[0])
		}
		return items
	}
	return p
}
