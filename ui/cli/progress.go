package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
)

// progressBar returns a function that draws a bar on out, if that is a terminal, and erases it once done is total.
func progressBar(out io.Writer, total int) func(done int) {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(file.Fd()) {
		return func(int) {}
	}
	return func(done int) {
		line := progressLine(done, total)
		fmt.Fprint(out, "\r", line)
		if done == total {
			fmt.Fprint(out, "\r", strings.Repeat(" ", len(line)), "\r")
		}
	}
}

// progressLine returns a bar such as "[###.......] 3/10".
func progressLine(done, total int) string {
	const width = 30
	full := width * done / total
	return fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", full), strings.Repeat(".", width-full), done, total)
}
