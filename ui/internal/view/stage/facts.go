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

// Fact is one line of the panel, with a label on the left and a value on the right. It holds only plain values, so
// the panel can compare facts and skip drawing when none has changed. The zero Fact is a blank line.
type Fact struct {
	Label, Value string

	tone tone
	// part is the value as a number. If whole is set too, the panel draws a gauge of part out of whole.
	part, whole int
	// gain is shown beside the label as points just won or lost.
	gain int
	// swatch puts a short snake in skin before the label.
	swatch bool
	skin   theme.Skin
	rank   rank
	// faint mutes the label.
	faint bool
	// short replaces the label and the value in the status line, if it is set.
	short string
}

// tone is the style of a fact's value. The theme decides what each tone looks like.
type tone uint8

const (
	plain tone = iota
	strong
	good
	bad
	prize
	quiet
)

// rank is a fact's priority in the status line, which replaces the panel in a narrow window and has room for few
// facts.
type rank int8

const (
	rankFirst rank = iota - 1
	rankUsual
	rankLate
	rankHidden
)

// facts returns the lines of the panel from top to bottom, followed by more.
func (s *Stage) facts(more []Fact) []Fact {
	facts := make([]Fact, 0, minPanelHeight)
	facts = append(s.addScores(facts), Fact{})
	facts = s.addPace(facts)
	if s.Lineup.Count == 1 {
		facts = append(facts, Fact{})
	}
	return append(s.addEffects(s.addRecordFacts(s.addModeFacts(facts))), more...)
}

// addScores adds the score, the best score and the length, or in a match the seats.
func (s *Stage) addScores(facts []Fact) []Fact {
	w, g := s.window, s.Game()
	if len(g.Snakes()) > 1 {
		return s.addSeats(facts)
	}
	facts = append(facts, Fact{Label: w.Say(text.Score), Value: strconv.Itoa(g.Score()), tone: strong, part: g.Score(), gain: s.effects.gain.value, rank: rankFirst})
	if s.Steered && g.Mode().Ranked() {
		facts = append(facts, Fact{Label: w.Say(text.Best), Value: strconv.Itoa(max(s.Best, g.Score())), rank: rankLate})
	}
	facts = s.addSoloHealth(facts)
	return append(facts, Fact{Label: w.Say(text.Length), Value: strconv.Itoa(shownLength(g, g.Snakes()[0])), rank: rankLate})
}

// addPace adds the speed, or the moves where there is no clock, and what a food is worth.
func (s *Stage) addPace(facts []Fact) []Fact {
	w, g := s.window, s.Game()
	if g.Mode().Manual() {
		facts = append(facts, Fact{Label: w.Say(text.Moves), Value: strconv.Itoa(g.Moves()), rank: rankHidden})
	} else {
		facts = append(facts, Fact{Label: w.Say(text.Speed), Value: strconv.Itoa(g.Speed()), part: g.Speed(), whole: game.MaxSpeed, rank: rankLate})
	}
	if len(g.Snakes()) > 1 {
		return facts
	}
	return append(facts, Fact{Label: w.Say(text.FoodWorth), Value: strconv.Itoa(g.FoodWorth()), rank: rankHidden})
}

// addModeFacts adds whatever the game has beyond the classic rules.
func (s *Stage) addModeFacts(facts []Fact) []Fact {
	w, g := s.window, s.Game()
	if left, limited := g.TimeLeft(); limited {
		// The time is rounded up, so that 0:00 shows only when it has run out.
		fact := Fact{Label: w.Say(text.TimeLeft), Value: text.ClockTime(left + time.Second - 1), tone: strong}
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

// addEffects adds the power-ups and the poison that are active, each with the moves that it still lasts.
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
