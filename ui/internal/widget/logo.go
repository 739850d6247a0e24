package widget

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// logoPixels is the name in square pixels. The S is a snake, with its head at the top.
const logoPixels = `
####@  #   #   ###   #   #  ####
#      ##  #  #   #  #  #   #
#####  # # #  #####  ###    ###
    #  #  ##  #   #  #  #   #
#####  #   #  #   #  #   #  ####`

// Wordmark draws the name of the game, in large letters where they fit.
func (w *Window) Wordmark() string {
	pixel, head := "##", ":>"
	if w.Drawing {
		pixel = "██"
	}
	if w.Drawing && w.Colored {
		head = w.Logo.Reverse(true).Bold(true).Render(" :")
	}
	var rows []string
	for row := range strings.Lines(strings.TrimPrefix(logoPixels, "\n")) {
		before, after, hasHead := strings.Cut(strings.NewReplacer("#", pixel, " ", "  ", "\n", "").Replace(row), "@")
		if row = w.Logo.Render(before); hasHead {
			row += head + w.Logo.Render(after)
		}
		rows = append(rows, row)
	}
	logo := lipgloss.JoinVertical(lipgloss.Left, rows...)
	if lipgloss.Width(logo) > w.Width || w.Height < StandardHeight-2 {
		return w.Accent.Render("S N A K E")
	}
	return logo
}
