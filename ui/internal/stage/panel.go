package stage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/board"
	"snake/ui/internal/layout"
	"snake/ui/internal/match"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// The panel has one size, so that the board never shifts when a line comes or goes.
const (
	panelWidth  = 22
	panelHeight = 15
	panelGap    = 2
)

// Fact is a line of the panel. The zero Fact is a blank line.
type Fact struct {
	Label, Value string
	note, gauge  string // Only the panel has room for these.
	minor        bool   // The status line leaves minor facts out.
}

func (s *Stage) panel(more []Fact, keys []key.Binding) layout.Block {
	w, lines := s.window, []string{""}
	for _, f := range slices.Concat(s.scoreFacts(), []Fact{{}}, s.paceFacts(), []Fact{{}}, s.modeFacts(), more) {
		switch {
		case f == Fact{}:
			lines = append(lines, "")
		case f.gauge != "":
			lines = append(lines, w.Spread(f.Label+" "+f.Value, f.gauge, panelWidth))
		default:
			lines = append(lines, w.Spread(f.Label+f.note, f.Value, panelWidth))
		}
	}
	lines = append(lines, make([]string, max(0, panelHeight-len(keys)-len(lines)))...)
	for _, k := range keys {
		lines = append(lines, w.Muted.Render(ansi.Truncate(fmt.Sprintf("%-6s %s", k.Help().Key, k.Help().Desc), panelWidth, "")))
	}
	return layout.Block{Lines: lines[:panelHeight], Width: panelWidth}
}

// statusLine is the panel folded into one line.
func (s *Stage) statusLine(more []Fact) string {
	var line string
	facts := s.scoreFacts()
	for _, f := range slices.Concat(facts[:1], s.modeFacts(), more, facts[1:], s.paceFacts()) {
		if f.Label == "" || f.minor {
			continue
		}
		if longer := strings.TrimPrefix(line+"  "+f.Label+" "+f.Value, "  "); line == "" || ansi.StringWidth(longer) <= s.window.Width {
			line = longer
		}
	}
	return line
}

func (s *Stage) scoreFacts() []Fact {
	w, g := s.window, s.Game()
	if len(g.Snakes()) > 1 {
		return s.matchFacts()
	}
	facts := []Fact{{Label: w.Strong.Render(w.Say(text.Score)), Value: w.Strong.Render(strconv.Itoa(g.Score()))}}
	if gain := s.effects.gain(g); gain > 0 {
		facts[0].note = w.Prize.Render(fmt.Sprintf(" +%d", gain))
	}
	if _, played := s.source.(*match.Match); played && g.Mode().Ranked() {
		facts = append(facts, Fact{Label: w.Say(text.Best), Value: strconv.Itoa(max(s.Best, g.Score()))})
	}
	return append(facts, Fact{Label: w.Say(text.Length), Value: strconv.Itoa(g.Snakes()[0].Len())})
}

func (s *Stage) matchFacts() (facts []Fact) {
	w, g := s.window, s.Game()
	for i, snake := range g.Snakes() {
		won := g.Wins(i)
		stars := w.Prize.Render(strings.Repeat(w.Signs.Star, won)) +
			w.Muted.Render(strings.Repeat(w.Signs.Empty, game.RoundsToWin-won))
		facts = append(facts,
			Fact{Label: board.Swatch(w.Look, i) + " " + w.Strong.Render(s.Player(i)), Value: stars},
			Fact{Label: "   " + w.Say(text.Length), Value: strconv.Itoa(snake.Len()), minor: true})
	}
	return facts
}

func (s *Stage) paceFacts() []Fact {
	w, g := s.window, s.Game()
	pace := Fact{Label: w.Say(text.Speed), Value: strconv.Itoa(g.Speed()), gauge: w.Gauge(w.Logo, g.Speed(), game.MaxSpeed)}
	if g.Mode().Manual() {
		pace = Fact{Label: w.Say(text.Moves), Value: strconv.Itoa(g.Moves()), minor: true}
	}
	if len(g.Snakes()) > 1 {
		return []Fact{pace}
	}
	return []Fact{pace, {Label: w.Say(text.FoodWorth), Value: strconv.Itoa(g.FoodWorth()), minor: true}}
}

// modeFacts shows whatever the game has beyond the classic rules.
func (s *Stage) modeFacts() (facts []Fact) {
	w, g := s.window, s.Game()
	if left, limited := g.TimeLeft(); limited {
		style := w.Strong
		if left <= 10*time.Second {
			style = w.Danger
		}
		facts = append(facts, Fact{Label: w.Say(text.TimeLeft), Value: style.Render(text.Minutes(left + time.Second - 1))})
	}
	if g.Lives() > 0 {
		facts = append(facts, Fact{Label: w.Say(text.Lives), Value: w.Danger.Render(strings.Repeat(w.Signs.Heart, g.Lives()))})
	}
	if eaten, goal := g.Goal(); goal > 0 {
		facts = append(facts, Fact{Label: w.Say(text.Goal), Value: fmt.Sprintf("%d/%d", eaten, goal), gauge: w.Gauge(w.Logo, eaten, goal)})
	}
	if bonus, ok := g.Bonus(); ok {
		facts = append(facts, Fact{Label: w.Prize.Render(w.Say(text.Bonus)), Value: strconv.Itoa(bonus.Worth), gauge: w.Gauge(w.Prize, bonus.Left, bonus.Life)})
	}
	if s.ghost != nil {
		facts = append(facts, Fact{Label: w.Say(text.Ghost), Value: lead(w, g.Score()-s.ghost.Game().Score())})
	}
	return facts
}

func lead(w *widget.Window, points int) string {
	switch {
	case points > 0:
		return w.Accent.Render(w.Say(text.Ahead, points))
	case points < 0:
		return w.Danger.Render(w.Say(text.Behind, -points))
	default:
		return w.Say(text.Even)
	}
}
