package ui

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
	"snake/ui/internal/text"
)

// The panel has one size, so that the board never shifts when a line comes or goes.
const (
	panelWidth  = 22
	panelHeight = 15
	panelGap    = 2
)

// fact is a line of the panel. The zero fact is a blank line.
type fact struct {
	label, value string
	note, gauge  string // only the panel has room for these
	minor        bool   // left out of the status line
}

func (s *stage) panel(more []fact, keys []key.Binding) layout.Block {
	e, lines := s.env, []string{""}
	for _, f := range slices.Concat(s.scoreFacts(), []fact{{}}, s.paceFacts(), []fact{{}}, s.modeFacts(), more) {
		switch {
		case f == fact{}:
			lines = append(lines, "")
		case f.gauge != "":
			lines = append(lines, e.spread(f.label+" "+f.value, f.gauge, panelWidth))
		default:
			lines = append(lines, e.spread(f.label+f.note, f.value, panelWidth))
		}
	}
	lines = append(lines, make([]string, max(0, panelHeight-len(keys)-len(lines)))...)
	for _, k := range keys {
		lines = append(lines, e.look.Muted.Render(ansi.Truncate(fmt.Sprintf("%-6s %s", k.Help().Key, k.Help().Desc), panelWidth, "")))
	}
	return layout.Block{Lines: lines[:panelHeight], Width: panelWidth}
}

// statusLine is the panel folded into one line.
func (s *stage) statusLine(more []fact) string {
	var line string
	facts := s.scoreFacts()
	for _, f := range slices.Concat(facts[:1], s.modeFacts(), more, facts[1:], s.paceFacts()) {
		if f.label == "" || f.minor {
			continue
		}
		if longer := strings.TrimPrefix(line+"  "+f.label+" "+f.value, "  "); line == "" || ansi.StringWidth(longer) <= s.env.width {
			line = longer
		}
	}
	return line
}

func (s *stage) scoreFacts() []fact {
	e, g := s.env, s.game()
	if len(g.Snakes()) > 1 {
		return s.matchFacts()
	}
	facts := []fact{{label: e.look.Strong.Render(e.say(text.Score)), value: e.look.Strong.Render(strconv.Itoa(g.Score()))}}
	if gain := s.effects.gain(g); gain > 0 {
		facts[0].note = e.look.Prize.Render(fmt.Sprintf(" +%d", gain))
	}
	if _, played := s.source.(*session); played && g.Mode().Ranked() {
		facts = append(facts, fact{label: e.say(text.Best), value: strconv.Itoa(max(s.best, g.Score()))})
	}
	return append(facts, fact{label: e.say(text.Length), value: strconv.Itoa(g.Snakes()[0].Len())})
}

func (s *stage) matchFacts() (facts []fact) {
	e, g := s.env, s.game()
	for i, snake := range g.Snakes() {
		won := g.Wins(i)
		stars := e.look.Prize.Render(strings.Repeat(e.look.Signs.Star, won)) +
			e.look.Muted.Render(strings.Repeat(e.look.Signs.Empty, game.RoundsToWin-won))
		facts = append(facts,
			fact{label: board.Swatch(e.look, i) + " " + e.look.Strong.Render(e.say(s.players[i])), value: stars},
			fact{label: "   " + e.say(text.Length), value: strconv.Itoa(snake.Len()), minor: true})
	}
	return facts
}

func (s *stage) paceFacts() []fact {
	e, g := s.env, s.game()
	pace := fact{label: e.say(text.Speed), value: strconv.Itoa(g.Speed()), gauge: e.gauge(e.look.Logo, g.Speed(), game.MaxSpeed)}
	if g.Mode().Manual() {
		pace = fact{label: e.say(text.Moves), value: strconv.Itoa(g.Moves()), minor: true}
	}
	if len(g.Snakes()) > 1 {
		return []fact{pace}
	}
	return []fact{pace, {label: e.say(text.FoodWorth), value: strconv.Itoa(g.FoodWorth()), minor: true}}
}

// modeFacts shows whatever the game has beyond the classic rules.
func (s *stage) modeFacts() (facts []fact) {
	e, g := s.env, s.game()
	if left, limited := g.TimeLeft(); limited {
		style := e.look.Strong
		if left <= 10*time.Second {
			style = e.look.Danger
		}
		facts = append(facts, fact{label: e.say(text.TimeLeft), value: style.Render(text.Minutes(left + time.Second - 1))})
	}
	if g.Lives() > 0 {
		facts = append(facts, fact{label: e.say(text.Lives), value: e.look.Danger.Render(strings.Repeat(e.look.Signs.Heart, g.Lives()))})
	}
	if eaten, goal := g.Goal(); goal > 0 {
		facts = append(facts, fact{label: e.say(text.Goal), value: fmt.Sprintf("%d/%d", eaten, goal), gauge: e.gauge(e.look.Logo, eaten, goal)})
	}
	if bonus, ok := g.Bonus(); ok {
		facts = append(facts, fact{label: e.look.Prize.Render(e.say(text.Bonus)), value: strconv.Itoa(bonus.Worth), gauge: e.gauge(e.look.Prize, bonus.Left, bonus.Life)})
	}
	if s.ghost != nil {
		facts = append(facts, fact{label: e.say(text.Ghost), value: e.lead(g.Score() - s.ghost.Game().Score())})
	}
	return facts
}

func (e *env) lead(points int) string {
	switch {
	case points > 0:
		return e.look.Accent.Render(e.say(text.Ahead, points))
	case points < 0:
		return e.look.Danger.Render(e.say(text.Behind, -points))
	default:
		return e.say(text.Even)
	}
}
