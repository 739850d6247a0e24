package widget

import (
	"strings"

	"snake/ui/internal/kit/layout"
)

// DialogWidth is the width of the text in a dialog, in a window that is wide enough. See [Window.DialogColumns].
const DialogWidth = 30

// DialogColumns returns the width of the text in a dialog. That is DialogWidth, unless the window is narrower than
// such a dialog, as it may be around a small board.
func (w *Window) DialogColumns() int {
	const borderAndPadding, narrowest = 4, 8
	return max(narrowest, min(DialogWidth, w.Width-borderAndPadding))
}

// DialogMenuColumns returns the width of a menu in a dialog. It has a margin if the dialog has its full width.
func (w *Window) DialogMenuColumns() int { return min(DialogWidth-4, w.DialogColumns()) }

// Dialog returns lines in a box, each wrapped and centred.
func (w *Window) Dialog(lines ...string) layout.Block {
	lines = Wrap(strings.Join(lines, "\n"), w.DialogColumns())
	for i, line := range lines {
		lines[i] = w.Center(line, w.DialogColumns())
	}
	box := w.Plain.Border(w.Signs.Border).BorderForeground(w.Logo.GetForeground()).Padding(0, 1)
	return layout.Measure(box.Render(strings.Join(lines, "\n")))
}
