package stats

import (
	"fmt"
	"slices"
	"strings"

	"snake/game/match"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// matches lists the wins and losses against each kind of opponent, once there are any.
func (s *screen) matches(width int) []string {
	if len(s.stats.Matches) == 0 {
		return nil
	}
	const narrowest = 14
	w, perLine := s.window, len(match.Drivers)
	if width < perLine*(narrowest+columnGap)-columnGap {
		perLine /= 2
	}
	var cells []string
	for driver := range match.Guest + 1 { // Guest is the last kind of opponent.
		record, met := s.stats.Matches[driver.String()]
		if !met && !slices.Contains(match.Drivers, driver) {
			continue // Bots and guests are listed only once the player has met one.
		}
		score := w.Strong.Render(fmt.Sprint(record.Won, " : ", record.Lost))
		cells = append(cells, w.Spread(w.Say(text.Drivers[driver].Name), score, (width+columnGap)/perLine-columnGap))
	}
	lines := []string{"", w.Heading(w.Say(text.MatchRecords), width)}
	for line := range slices.Chunk(cells, perLine) {
		lines = append(lines, strings.Join(line, layout.Spaces(columnGap)))
	}
	return lines
}
