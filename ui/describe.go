package ui

import (
	"fmt"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// levelName translates the name of a campaign level. Any other is shown as it is.
func (e *env) levelName(name string) string {
	if m, ok := text.LevelNames[name]; ok {
		return e.say(m)
	}
	return e.quote(name)
}

// titleOf names a game for its frame.
func (e *env) titleOf(g *game.Game) string { return e.title(g.Mode(), g.Level().Name) }

func (e *env) title(mode game.Mode, level string) string {
	if level == "" {
		return e.say(text.Modes[mode].Name)
	}
	return e.dotted(e.say(text.Modes[mode].Name), e.levelName(level))
}

// choice translates one of a setting's choices. Numbers and sizes need none.
func (e *env) choice(value string) string {
	if m, ok := text.Choices[value]; ok {
		return e.say(m)
	}
	return value
}

// describe names a score table.
func (e *env) describe(rules store.Rules, levelName string) string {
	parts := []string{e.title(rules.Mode, levelName)}
	switch {
	case rules.Mode == game.Daily:
		return e.dotted(append(parts, level.Day(rules.Seed).Format(time.DateOnly))...)
	case rules.Level == "":
		parts = append(parts, rules.Size.String())
	}
	if !rules.Mode.SetsRules() {
		parts = append(parts, e.choice(rules.Edges.String()), e.say(text.FoodCount, rules.Food))
	}
	if rules.Seeded {
		parts = append(parts, e.say(text.SeedIs, rules.Seed))
	}
	return e.dotted(parts...)
}

// bestNote is the best score as a menu shows it.
func (e *env) bestNote(score int) string {
	if score == 0 {
		return ""
	}
	return e.say(text.BestIs, score)
}

// boardNote is a board as the settings show it.
func (e *env) boardNote(b prefs.Board, size game.Size) string {
	if b.String() == size.String() {
		return size.String()
	}
	return fmt.Sprint(e.choice(b.String()), " ", size)
}
