package describe

import (
	"strings"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/stars"
)

// Stars draws the stars that a level has earned, and a mark for each that it has not. A crown, if earned, comes first.
// gap goes between the marks.
func Stars(w *widget.Window, best stars.Best, gap string) string {
	row := strings.Repeat(w.Signs.Star+gap, best.Stars) + strings.Repeat(w.Signs.Empty+gap, stars.Most-best.Stars)
	if best.Crowned {
		row = w.Signs.Crown + " " + gap + row
	}
	return strings.TrimSuffix(row, gap)
}

// NextStar says what a cleared level's next star or its crown requires, or that it has them all.
func NextStar(w *widget.Window, best stars.Best) string {
	switch {
	case best.Crowned:
		return w.Say(text.Crowned)
	case best.Stars == stars.Most:
		return w.Say(text.ForCrown, stars.CrownSpeed)
	case best.Stars == 1:
		return w.Say(text.ForSecondStar)
	}
	return w.Say(text.ForThirdStar)
}
