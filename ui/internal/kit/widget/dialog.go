package widget

import (
	"strings"

	"snake/ui/internal/kit/layout"
)

// DialogWidth is the width of the text in a dialog.
const DialogWidth = 30

// Dialog boxes some lines, each wrapped and centred.
func (w *Window) Dialog(lines ...string) layout.Block {
	lines = Wrap(strings.Join(lines, "\n"), DialogWidth)
	for i, line := range lines {
		lines[i] = w.Center(line, DialogWidth)
	}
	box := w.Plain.Border(w.Signs.Border).BorderForeground(w.Logo.GetForeground()).Padding(0, 1)
	return layout.Measure(box.Render(strings.Join(lines, "\n")))
}
