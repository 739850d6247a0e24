package ui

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

func (e *env) logo() string {
	pixel, head := "##", ":>"
	if e.look.Drawing {
		pixel = "██"
	}
	if e.look.Drawing && e.look.Colored {
		head = e.look.Logo.Reverse(true).Bold(true).Render(" :")
	}
	var rows []string
	for row := range strings.Lines(strings.TrimPrefix(logoPixels, "\n")) {
		before, after, hasHead := strings.Cut(strings.NewReplacer("#", pixel, " ", "  ", "\n", "").Replace(row), "@")
		if row = e.look.Logo.Render(before); hasHead {
			row += head + e.look.Logo.Render(after)
		}
		rows = append(rows, row)
	}
	logo := lipgloss.JoinVertical(lipgloss.Left, rows...)
	if lipgloss.Width(logo) > e.width || e.height < standardHeight-2 {
		return e.look.Accent.Render("S N A K E")
	}
	return logo
}
