package stage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/stars"
	"snake/ui/internal/view/describe"
)

const (
	// linesBesideSeats is how many lines of the panel a match needs for other things.
	linesBesideSeats = 8
	// crashReading is how much longer the end of a round shows for each crash after the first.
	crashReading = 500 * time.Millisecond
)

// SeatName returns the name of whoever steers a snake in a match. A seat is one snake's place in the match's lineup,
// and has the same index as the snake.
func (s *Stage) SeatName(snake int) string { return describe.Seat(s.window, s.Lineup, snake) }

// Skin returns a snake's colours: the player's choice for a lone snake, and the seat's in a match.
func (s *Stage) Skin(snake int) theme.Skin {
	if s.Lineup.Count == 1 {
		return s.window.Choice.Skin
	}
	return theme.Skin(s.Lineup.Seats[snake].Skin)
}

// controls returns, for each seat, its keys or the computer's strength. The strings are all empty for someone who only
// watches a match of humans.
func (s *Stage) controls() []string {
	if s.Steered || len(s.Lineup.Humans()) == 0 {
		return describe.Controls(s.window, s.Lineup, &s.settings.Keys)
	}
	return make([]string, s.Lineup.Count)
}

// addSeats gives each seat two lines, or one in a low window. Where snakes have
// health, that takes a third line if there is room, and else shares one of these.
//
//	████ Ann            12
//	     wasd          ★★·
func (s *Stage) addSeats(facts []Fact) []Fact {
	w, g, controls := s.window, s.Game(), s.controls()
	roomy := 2*len(controls)+linesBesideSeats <= w.Height-2
	showsGauges := hasHealth(g) && 3*len(controls)+linesBesideSeats <= min(w.Height, widget.StandardHeight)-2
	facts = append(facts, Fact{Label: w.Say(text.RoundNumber, g.Round()), Value: w.Say(text.Length), tone: quiet, rank: rankHidden})
	for i, snake := range g.Snakes() {
		roundsWon := strconv.Itoa(g.Wins(i)) + w.Signs.Star
		seat := Fact{Label: s.SeatName(i), Value: strconv.Itoa(shownLength(g, snake)), short: roundsWon, tone: strong, swatch: true, skin: s.Skin(i), rank: rankFirst}
		if !snake.Alive() {
			seat.Value, seat.tone = w.Say(text.OutOfRound), bad
		}
		if hasHealth(g) {
			seat.short += strings.TrimSpace(s.shortHealth(snake))
			if !roomy && snake.Alive() {
				seat.Value = fmt.Sprintf("%s %2s", s.shortHealth(snake), seat.Value)
			}
		}
		if !roomy {
			seat.Value = fmt.Sprintf("%s %2s", roundsWon, seat.Value)
			facts = append(facts, seat)
			continue
		}
		stars := strings.Repeat(w.Signs.Star, g.Wins(i)) + strings.Repeat(w.Signs.Empty, g.Config().RoundsNeeded()-g.Wins(i))
		indent := "       "
		if hasHealth(g) && !showsGauges {
			indent = "  " + s.shortHealth(snake) + " "
		}
		facts = append(facts, seat, Fact{Label: indent + controls[i], Value: stars, faint: true, tone: prize, rank: rankHidden})
		if showsGauges {
			facts = append(facts, s.seatHealthGauge(snake))
		}
	}
	return facts
}

// crashOf returns the sentence that says how a snake has crashed, and into whom.
func (s *Stage) crashOf(snake int) string {
	crashed := s.Game().Snakes()[snake]
	names := []any{s.SeatName(snake)}
	if culprit, ok := crashed.CrashedInto(); ok {
		names = append(names, s.SeatName(culprit))
	}
	return s.window.Say(text.Crashes[crashed.Cause()], names...)
}

// roundBanner says who has won a round or the match, and how the others crashed.
func (s *Stage) roundBanner() banner {
	w, g := s.window, s.Game()
	b := banner{title: w.Say(text.Draw), color: theme.Metal}
	winner, decided := g.Winner()
	if decided {
		b.title, b.color = w.Say(text.TakesRound, s.SeatName(winner)), s.Skin(winner).Body(0)
	}
	if g.Status() == game.Won {
		b.title = w.Say(text.WinsMatch, s.SeatName(winner))
	}

	// List each crash, but a head-on crash only once.
	alive := 0
	for i, snake := range g.Snakes() {
		other, _ := snake.CrashedInto()
		otherHit, _ := g.Snakes()[other].CrashedInto()
		mutualHeadOn := snake.Cause() == game.CauseHeadOn && otherHit == i && g.Snakes()[other].Cause() == game.CauseHeadOn
		switch {
		case snake.Alive():
			alive++
		case mutualHeadOn && other < i:
			// The other snake's line has already reported this crash.
		default:
			b.details = append(b.details, s.crashOf(i))
		}
	}
	switch {
	// With several snakes alive, the round has run out of time, and length decides.
	case alive > 1 && decided:
		b.details = slices.Insert(b.details, 0, w.Say(text.LongestAtTime, g.Snakes()[winner].Len()))
	case alive > 1:
		b.details = slices.Insert(b.details, 0, w.Say(text.EquallyLong))
	}
	return b
}

// RoundEndTime returns how long the end of the round stays on the board. Several crashes take longer to read.
func (s *Stage) RoundEndTime() time.Duration {
	if len(s.Game().Snakes()) == 1 {
		return Intermission
	}
	return Intermission + crashReading*time.Duration(max(0, len(s.roundBanner().details)-1))
}

// announceCrashes shows a headline for a snake that has crashed in this move, if the round goes on without it.
func (s *Stage) announceCrashes() {
	g := s.Game()
	for i, snake := range g.Snakes() {
		if move, out := snake.Out(); out && move == g.Moves() && !g.BetweenRounds() && g.Status() == game.Playing {
			s.effects.headline = expiring[string]{s.crashOf(i), s.clock.Now().Add(headlineTime)}
		}
	}
}

// needsJumpPause reports whether an incident has moved a human's head to a place that they could not foresee.
func (s *Stage) needsJumpPause(i game.Incident) bool {
	jumps := i.Kind == game.Flipped || i.Kind == game.Teleported || stars.WarpedAtRandom(s.Game(), i)
	return jumps && s.Lineup.Seats[i.Snake].Driver == match.Human
}

// BotWait is how long a screen waits for the bots before it handles keys again.
const BotWait = 10 * time.Millisecond

// BotFacts returns the panel's lines about each bot: how long its last answer took, and how many answers were late.
func BotFacts(w *widget.Window, m *match.Match) (facts []Fact) {
	for _, snake := range m.Lineup.SeatsOf(match.Bot) {
		timing, _ := m.Timing(snake)
		facts = append(facts, Fact{Label: describe.Seat(w, m.Lineup, snake), Value: w.Say(text.Milliseconds, timing.Last.Seconds()*1000)})
		if timing.Late > 0 {
			facts = append(facts, Fact{Label: "  " + w.Say(text.LateAnswers), Value: strconv.Itoa(timing.Late), tone: bad})
		}
	}
	return facts
}
