package stage

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
)

// Fact is a line of the panel, in plain values that are cheap to compare. The zero Fact is a blank line.
type Fact struct {
	Label, Value string

	tone        tone
	part, whole int  // part is the value as a number. With a whole, the panel adds a gauge.
	gain        int  // The panel shows these points beside the label.
	swatch      bool // The label follows a snake in the skin.
	skin        theme.Skin
	rank        rank
	faint       bool   // The label is muted.
	short       string // The status line shows this after a bit of the swatch, if it is set.
}

type tone uint8

const (
	plain tone = iota
	strong
	good
	bad
	prize
	quiet
)

// rank is a fact's place in the status line, which has room for few.
type rank int8

const (
	first rank = iota - 1
	usual
	late
	never
)

func (s *Stage) facts(more []Fact) []Fact {
	facts := make([]Fact, 0, minPanelHeight)
	facts = append(s.addScores(facts), Fact{})
	facts = s.addPace(facts)
	if s.Lineup.Count == 1 {
		facts = append(facts, Fact{})
	}
	return append(s.addEffects(s.addRecordFacts(s.addModeFacts(facts))), more...)
}

func (s *Stage) addScores(facts []Fact) []Fact {
	w, g := s.window, s.Game()
	if len(g.Snakes()) > 1 {
		return s.addSeats(facts)
	}
	facts = append(facts, Fact{Label: w.Say(text.Score), Value: strconv.Itoa(g.Score()), tone: strong, part: g.Score(), gain: s.effects.gain.value, rank: first})
	if s.Steered && g.Mode().Ranked() {
		facts = append(facts, Fact{Label: w.Say(text.Best), Value: strconv.Itoa(max(s.Best, g.Score())), rank: late})
	}
	facts = s.addSoloHealth(facts)
	return append(facts, Fact{Label: w.Say(text.Length), Value: strconv.Itoa(shownLength(g, g.Snakes()[0])), rank: late})
}

func (s *Stage) addPace(facts []Fact) []Fact {
	w, g := s.window, s.Game()
	if g.Mode().Manual() {
		facts = append(facts, Fact{Label: w.Say(text.Moves), Value: strconv.Itoa(g.Moves()), rank: never})
	} else {
		facts = append(facts, Fact{Label: w.Say(text.Speed), Value: strconv.Itoa(g.Speed()), part: g.Speed(), whole: game.MaxSpeed, rank: late})
	}
	if len(g.Snakes()) > 1 {
		return facts
	}
	return append(facts, Fact{Label: w.Say(text.FoodWorth), Value: strconv.Itoa(g.FoodWorth()), rank: never})
}

// addModeFacts adds whatever the game has beyond the classic rules.
func (s *Stage) addModeFacts(facts []Fact) []Fact {
	w, g := s.window, s.Game()
	if left, limited := g.TimeLeft(); limited {
		fact := Fact{Label: w.Say(text.TimeLeft), Value: text.Minutes(left + time.Second - 1), tone: strong}
		if left <= 10*time.Second {
			fact.tone = bad
		}
		facts = append(facts, fact)
	}
	if g.Lives() > 0 {
		facts = append(facts, Fact{Label: w.Say(text.Lives), Value: strings.Repeat(w.Signs.Heart, g.Lives()), tone: bad})
	}
	if eaten, goal := g.Goal(); goal > 0 {
		facts = append(facts, Fact{Label: w.Say(text.Goal), Value: fmt.Sprintf("%d/%d", eaten, goal), part: eaten, whole: goal})
	}
	if bonus, ok := g.Bonus(); ok {
		facts = append(facts, Fact{Label: w.Say(text.Bonus), Value: strconv.Itoa(bonus.Worth), tone: prize, part: bonus.Left, whole: bonus.Life})
	}
	if s.ghost != nil {
		facts = append(facts, ghostFact(w, match.RacePoints(g)-match.RacePoints(s.ghost.Game())))
	}
	return facts
}

// ghostFact says where the ghost is, given the player's lead in points. The line reads "Ghost  2 behind" when the
// player leads by 2.
func ghostFact(w *widget.Window, playerLead int) Fact {
	fact := Fact{Label: w.Say(text.Ghost), Value: w.Say(text.Even)}
	switch {
	case playerLead > 0:
		fact.Value, fact.tone = w.Say(text.Behind, playerLead), good
	case playerLead < 0:
		fact.Value, fact.tone = w.Say(text.Ahead, -playerLead), bad
	}
	return fact
}

// addEffects adds the powers and the poison that are in force, each with the moves that it still lasts.
func (s *Stage) addEffects(facts []Fact) []Fact {
	w, snakes := s.window, s.Game().Snakes()
	for i, snake := range snakes {
		for _, effect := range [...]game.Effect{game.EffectPoison, game.EffectSlow, game.EffectPass, game.EffectDouble} {
			if left := snake.MovesLeft(effect); left > 0 {
				fact := Fact{Label: w.Say(text.Effects[effect]), Value: strconv.Itoa(left), tone: good, swatch: len(snakes) > 1, skin: s.Skin(i)}
				if effect == game.EffectPoison {
					fact.tone = bad
				}
				facts = append(facts, fact)
			}
		}
	}
	return facts
}
