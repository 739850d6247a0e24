package stage

import (
	"cmp"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"snake/game/match"
	"snake/game/replay"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
)

// PlayerOf returns the name of whoever played a replay, safe to show, or "" if the replay names nobody.
func PlayerOf(w *widget.Window, recording *replay.Recording) string {
	name := recording.Credit().Player
	if len(recording.Game().Snakes()) == 1 {
		name = cmp.Or(name, recording.SeatNames()[0]) // A bot's game has no credit, but its seat has a name.
	}
	return w.PlayerName(name)
}

// Race adds a replay as the ghost, a second snake that replays its game beside the player's, and shows in the panel
// whose it is and the points to beat.
func (s *Stage) Race(ghost *replay.Recording) {
	s.SetGhost(ghost)
	w, points := s.window, strconv.Itoa(match.RacePoints(ghost.Game()))
	label := w.Say(text.Beat, PlayerOf(w, ghost))
	if PlayerOf(w, ghost) == "" || ansi.StringWidth(label+" "+points) > panelWidth {
		label = cmp.Or(PlayerOf(w, ghost), w.Say(text.ToBeat))
	}
	s.raceFact = Fact{Label: label, Value: points, tone: prize}
}

// addRecordFacts adds the points to beat in a race and the current split, if there are any.
func (s *Stage) addRecordFacts(facts []Fact) []Fact {
	for _, fact := range [...]*Fact{&s.raceFact, &s.splits.fact} {
		if fact.Label != "" {
			facts = append(facts, *fact)
		}
	}
	return facts
}
