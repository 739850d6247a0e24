// Package describe puts games, score tables and results into words, so that every screen names them alike. Its
// functions take the window for its language, and make names from players and files safe to show.
package describe

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
)

// Level translates the name of a campaign level. Any other is shown as it is.
func Level(w *widget.Window, name string) string {
	if m, ok := text.LevelNames[name]; ok {
		return w.Say(m)
	}
	if topic, ok := text.TwistsPack[name]; ok {
		return w.Say(topic.Name)
	}
	return w.Sanitize(name)
}

// Pack translates the name of a built-in pack. Any other is shown as it is.
func Pack(w *widget.Window, name string) string {
	if topic, ok := text.Packs[name]; ok {
		return w.Say(topic.Name)
	}
	return w.Sanitize(name)
}

// LevelName returns the name of a config's first level, or "" for an open board.
func LevelName(config game.Config) string {
	if len(config.Levels) == 0 {
		return ""
	}
	return config.Levels[0].Name
}

// These limit how many twists a title lists by name. If there are more, it gives their number.
const (
	shortTwists = 1
	allTwists   = math.MaxInt
)

// Game returns the title for a game's frame. It names every twist if that fits the width, and counts them otherwise.
func Game(w *widget.Window, g *game.Game, width int) string {
	if g.Rules().IsBattlesnake() {
		return w.Say(text.BattlesnakeRules[g.Rules()])
	}
	twists := g.Config().Twists
	if whole := title(w, g.Mode(), twists, allTwists, g.Level().Name); twists == 0 || ansi.StringWidth(whole) <= width {
		return whole
	}
	return title(w, g.Mode(), twists, shortTwists, g.Level().Name)
}

// Short names the mode and the twists of a config, briefly enough for the value of a menu row.
func Short(w *widget.Window, config game.Config) string {
	return title(w, config.Mode, config.Twists, shortTwists, "")
}

// Planned describes the game that a config would start: its mode, twists, board, edges and food.
func Planned(w *widget.Window, config game.Config) string {
	parts := []string{title(w, config.Mode, config.Twists, allTwists, LevelName(config))}
	if len(config.Levels) == 0 {
		parts = append(parts, w.Say(text.OnBoard, config.Size.Width, config.Size.Height))
	}
	if config.Edges == game.Wrap {
		parts = append(parts, w.Say(text.EdgesWrap))
	} else {
		parts = append(parts, w.Say(text.EdgesKill))
	}
	if config.Food > 1 {
		parts = append(parts, w.Say(text.FoodsAtOnce, config.Food))
	}
	return w.Dotted(parts...)
}

// Played is like Short, for a stored result.
func Played(w *widget.Window, r store.Result) string {
	return title(w, r.Table.Mode, r.Table.Twists, shortTwists, "")
}

// title names a mode, then its twists and its level if it has any. With more than maxNamed twists, it gives their
// number.
func title(w *widget.Window, mode game.Mode, twists game.Twists, maxNamed int, levelName string) string {
	parts := []string{w.Say(text.Modes[mode].Name)}
	var names []string
	for _, twist := range twists.List() {
		names = append(names, w.Say(text.Twists[twist].Name))
	}
	switch {
	case len(names) > maxNamed:
		parts = append(parts, w.Say(text.TwistCount, len(names)))
	case len(names) > 0:
		parts = append(parts, strings.Join(names, " + "))
	}
	if levelName != "" {
		parts = append(parts, Level(w, levelName))
	}
	return w.Dotted(parts...)
}

// Choice translates one of a setting's choices. Numbers and sizes need none.
func Choice(w *widget.Window, value string) string {
	if m, ok := text.Choices[value]; ok {
		return w.Say(m)
	}
	return value
}

// Table returns the full name of a score table.
func Table(w *widget.Window, table store.TableID, levelName string) string {
	return w.Dotted(tableParts(w, table, allTwists, levelName)...)
}

// TableWithin returns a name of a score table that fits a width. It always leaves out solid edges and a single food.
// As far as necessary it then drops the default board size, the names of the twists, and parts from the end.
func TableWithin(w *widget.Window, table store.TableID, levelName string, width int) string {
	omitted := []string{Choice(w, game.Solid.String()), w.Say(text.FoodCount, 1)}
	var parts []string

	// Try the whole name, then without the default size, and then with the twists only counted.
	for _, maxNamed := range []int{allTwists, allTwists, shortTwists} {
		parts = slices.DeleteFunc(tableParts(w, table, maxNamed, levelName), func(part string) bool { return slices.Contains(omitted, part) })
		if name := w.Dotted(parts...); ansi.StringWidth(name) <= width {
			return name
		}
		omitted = append(omitted, game.DefaultConfig().Size.String())
	}
	for ; len(parts) > 0; parts = parts[:len(parts)-1] {
		if name := w.Dotted(parts...); ansi.StringWidth(name) <= width {
			return name
		}
	}
	return w.Say(text.Modes[table.Mode].Name)
}

// tableParts returns the parts of a score table's name, the most important first. It names up to maxNamed twists.
func tableParts(w *widget.Window, table store.TableID, maxNamed int, levelName string) []string {
	parts := []string{title(w, table.Mode, table.Twists, maxNamed, levelName)}
	switch {
	// The seed of a daily game is its date, which decides everything else.
	case table.Mode == game.Daily:
		day := level.Day(table.Seed)
		return []string{w.Say(text.Modes[table.Mode].Name), day.Format(time.DateOnly), Level(w, cmp.Or(levelName, LevelName(level.Daily(day))))}
	case table.Level == "":
		parts = append(parts, table.Size.String())
	}
	if !table.Mode.HasOwnLevels() {
		parts = append(parts, Choice(w, table.Edges.String()), w.Say(text.FoodCount, table.Food))
	}
	if table.Seeded {
		parts = append(parts, w.Say(text.SeedIs, table.Seed))
	}
	return parts
}

// Best returns the best score as a menu shows it, or "" if there is none.
func Best(w *widget.Window, score int) string {
	if score == 0 {
		return ""
	}
	return w.Say(text.BestIs, score)
}

// BestFor is like Best, but names the holder if that is another player.
func BestFor(w *widget.Window, player string, best store.Result) string {
	if best.Score == 0 || strings.EqualFold(best.Name, player) {
		return Best(w, best.Score)
	}
	return w.Say(text.BestBy, w.PlayerName(best.Name), best.Score)
}

// Board returns the board setting with the size that it results in, such as a preset's name followed by its cells.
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

// SavedGame returns a short name for an unfinished game, and a line that says all about it.
func SavedGame(w *widget.Window, g data.SavedGame, now time.Time) (name, detail string) {
	mode, twists, levelName := g.Table.Mode, g.Table.Twists, g.LevelName
	if g.Err != nil {
		detail = w.Sanitize(g.Err.Error())
	} else {
		position := g.Recording.Game()
		levelName = position.Level().Name
		detail = w.Dotted(title(w, mode, twists, allTwists, levelName), w.Say(text.PointCount, g.Score),
			w.Say(text.LengthIs, position.Snakes()[0].Len()), text.ClockTime(g.Elapsed), Date(g.Result, now))
	}
	if twists != 0 {
		levelName = "" // A menu has no room for both.
	}
	return title(w, mode, twists, shortTwists, levelName), detail
}

// ShareLine returns a daily result in plain text for a chat, or "" if it has no points.
func ShareLine(w *widget.Window, d data.Daily) string {
	if d.Score == 0 {
		return ""
	}
	line := w.Say(text.ShareLine, level.Day(d.Table.Seed).Format(time.DateOnly), d.Score, d.Length, d.Speed)
	if d.Streak > 0 {
		line += w.Say(text.ShareStreak, d.Streak)
	}
	return line
}
