package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"snake/ui/internal/remote/bot"
	"snake/ui/internal/remote/tournament"
)

// redrawInterval is the least time between two drawings of a running tournament's table.
const redrawInterval = 200 * time.Millisecond

// tournamentDisplay is the [tournament.Observer] of the command line. It reports trouble on standard error and, if
// that is a terminal, keeps the table so far on its last lines.
//
// It neither hides the cursor nor switches screens, so the terminal needs no repair however the process ends.
type tournamentDisplay struct {
	inv *invocation
	// drawn is the number of lines that the table takes on the terminal now, and drawnAt when it was drawn.
	drawn   int
	drawnAt time.Time
}

// Trouble implements [tournament.Observer].
func (d *tournamentDisplay) Trouble(entrant string, failure *bot.Failure) {
	d.erase()
	d.inv.warnWithBotStderr(fmt.Errorf("%s: %w", entrant, failure))
}

// Progress implements [tournament.Observer].
func (d *tournamentDisplay) Progress(played, total int, standings func() []tournament.Row) {
	if d.drawn > 0 && time.Since(d.drawnAt) < redrawInterval {
		return
	}
	file, isFile := d.inv.err.(*os.File)
	if !isFile {
		return
	}
	width, height, err := term.GetSize(file.Fd())
	if err != nil || height < 2 {
		return
	}
	lines := append([]string{progressLine(played, total), ""}, tournamentTable(standings())...)
	lines = lines[:min(len(lines), height-1)] // The cursor cannot go back to a line that has scrolled away.

	var frame strings.Builder
	if d.drawn > 0 {
		frame.WriteString(ansi.CursorUp(d.drawn))
	}
	for _, line := range lines {
		frame.WriteString("\r" + ansi.Truncate(line, width-1, "") + ansi.EraseLineRight + "\n")
	}
	frame.WriteString(ansi.EraseScreenBelow)
	_, _ = io.WriteString(file, frame.String()) // The error is ignored, because the table only shows progress.
	d.drawn, d.drawnAt = len(lines), time.Now()
}

// erase removes the table from the terminal.
func (d *tournamentDisplay) erase() {
	if d.drawn > 0 {
		fmt.Fprint(d.inv.err, ansi.CursorUp(d.drawn), "\r", ansi.EraseScreenBelow)
		d.drawn = 0
	}
}
