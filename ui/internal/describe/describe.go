// Package describe puts games, rules and results into words, alike on every screen.
package describe

import (
	"fmt"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// Level translates the name of a campaign level. Any other is shown as it is.
func Level(w *widget.Window, name string) string {
	if m, ok := text.LevelNames[name]; ok {
		return w.Say(m)
	}
	return w.Quote(name)
}

// Game names a game for its frame.
func Game(w *widget.Window, g *game.Game) string { return Title(w, g.Mode(), g.Level().Name) }

// Title names a mode, and its level if it has one.
func Title(w *widget.Window, mode game.Mode, levelName string) string {
	if levelName == "" {
		return w.Say(text.Modes[mode].Name)
	}
	return w.Dotted(w.Say(text.Modes[mode].Name), Level(w, levelName))
}

// Choice translates one of a setting's choices. Numbers and sizes need none.
func Choice(w *widget.Window, value string) string {
	if m, ok := text.Choices[value]; ok {
		return w.Say(m)
	}
	return value
}

// Rules names a score table.
func Rules(w *widget.Window, rules store.Rules, levelName string) string {
	parts := []string{Title(w, rules.Mode, levelName)}
	switch {
	case rules.Mode == game.Daily:
		return w.Dotted(append(parts, level.Day(rules.Seed).Format(time.DateOnly))...)
	case rules.Level == "":
		parts = append(parts, rules.Size.String())
	}
	if !rules.Mode.SetsRules() {
		parts = append(parts, Choice(w, rules.Edges.String()), w.Say(text.FoodCount, rules.Food))
	}
	if rules.Seeded {
		parts = append(parts, w.Say(text.SeedIs, rules.Seed))
	}
	return w.Dotted(parts...)
}

// Best returns the best score as a menu shows it.
func Best(w *widget.Window, score int) string {
	if score == 0 {
		return ""
	}
	return w.Say(text.BestIs, score)
}

// Board returns a board as the settings show it.
func Board(w *widget.Window, b prefs.Board, size game.Size) string {
	if b.String() == size.String() {
		return size.String()
	}
	return fmt.Sprint(Choice(w, b.String()), " ", size)
}

// Date returns when a game was last played, in the time zone of now.
func Date(r store.Result, now time.Time) string {
	return r.Date.In(now.Location()).Format(text.DateLayout)
}

// SavedGame returns the title of an unfinished game, and a line about it.
func SavedGame(w *widget.Window, g data.SavedGame, now time.Time) (title, detail string) {
	if g.Err != nil {
		return Title(w, g.Rules.Mode, g.LevelName), w.Quote(g.Err.Error())
	}
	position := g.Recording.Game()
	title = Game(w, position)
	return title, w.Dotted(title, w.Say(text.PointCount, g.Score), w.Say(text.LengthIs, position.Snakes()[0].Len()), text.Minutes(g.Elapsed), Date(g.Result, now))
}

// ShareLine returns a daily result in plain text for a chat, or "" if it has no points.
func ShareLine(w *widget.Window, d data.Daily) string {
	if d.Score == 0 {
		return ""
	}
	return w.Say(text.ShareLine, level.Day(d.Rules.Seed).Format(time.DateOnly), d.Score, d.Length, d.Streak)
}
