package describe

import (
	"strings"

	"snake/ui/internal/stars"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// Stars draws the stars that a level has earned, and a mark for each that it has not.
func Stars(w *widget.Window, earned int, gap string) string {
	return strings.TrimSuffix(strings.Repeat(w.Signs.Star+gap, earned)+strings.Repeat(w.Signs.Empty+gap, stars.Most-earned), gap)
}

// NextStar says what a cleared level's next star takes, or that it has them all.
func NextStar(w *widget.Window, earned int) string {
	return w.Say([...]text.Message{1: text.ForSecondStar, 2: text.ForThirdStar, 3: text.AllStars}[earned])
}
