package editor

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game/level"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// A chat shows text between fences in a font of fixed width, and leaves its signs alone.
const fence = "```"

func (e *editor) copy() {
	e.run(e.clipboard(fence + "\n" + string(level.Format(e.draft.Level())) + fence + "\n"))
	e.tell(good, text.LevelCopied)
}

// paste puts the level of a text in the place of the draft.
func (e *editor) paste(pasted string) nav.Action {
	e.finishStroke()
	l, err := level.Parse("line", []byte(pasted))
	if err != nil {
		return nav.Push(nav.Notice{Title: text.NotALevel, Details: strings.Replace(err.Error(), ":", " ", 1)})
	}
	switch own := e.draft.Settings().Name; {
	case l.Name == "":
		l.Name = own
	case !strings.EqualFold(l.Name, own) && !e.route.Fixed:
		e.route.Path = "" // This is another level, and saving it must not remove the installed one.
	}
	e.draft.Replace(l)
	e.refresh()
	e.tell(good, text.LevelPasted)
	return nav.Stay
}

// pasting waits for a paste. A terminal that does not mark pastes sends keys, which it gathers up to the level's last line.
type pasting struct {
	*editor
	typed strings.Builder
}

func (e *editor) openPaste() { e.overlay = &pasting{editor: e} }

func (p *pasting) update(msg tea.Msg) nav.Action {
	typed, isKey := keymap.Typed(msg)
	switch pressed := keymap.Pressed(msg); {
	case !isKey:
	case typed.Paste:
		p.overlay = nil
		return p.paste(string(typed.Runes))
	case pressed.Is(keymap.Escape):
		p.overlay = nil
	case pressed.Is(keymap.Enter):
		// A fence that has been opened is closed on the line after the picture, and must not be taken for keys.
		all := p.typed.String()
		if strings.HasSuffix(all, "\nend\n"+fence) || strings.HasSuffix(all, "\nend") && !strings.Contains(all, fence) {
			p.overlay = nil
			return p.paste(all)
		}
		p.typed.WriteByte('\n')
	case p.typed.Len() < level.MaxFileSize:
		p.typed.WriteString(string(typed.Runes))
	}
	return nav.Stay
}

func (p *pasting) over(page widget.Page) widget.Page {
	w := p.window
	page.Dialog = w.Dialog(w.Strong.Render(w.Say(text.PasteALevel)), "", w.Say(text.HowToPaste))
	page.Hints = []key.Binding{w.Hint(text.HintCancel, keymap.Escape)}
	if p.typed.Len() > 0 {
		page.Hints = append(page.Hints, w.Hint(text.HintOK, keymap.Enter))
	}
	return page
}
