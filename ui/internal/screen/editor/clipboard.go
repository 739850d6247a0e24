package editor

import (
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game/level"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// fence is the Markdown code fence that goes around a copied level. A chat shows the text between two of them in a font
// of fixed width, and leaves its characters alone.
const fence = "```"

// copyAsText puts the level on the clipboard, ready to be pasted into a chat.
func (e *editor) copyAsText() nav.Action {
	return nav.Push(nav.Copy{Text: fence + "\n" + string(level.CanonicalText(e.draft.Level())) + fence + "\n", FileName: "copied.level"})
}

// paste parses text as a level, and replaces the level that is being edited with it.
func (e *editor) paste(pasted string) nav.Action {
	e.finishStroke()
	l, err := level.Parse("line", []byte(pasted))
	if err != nil {
		// The error begins as "line:3: ", which this turns into "line 3: ".
		return nav.Push(nav.Notice{Title: text.NotALevel, Details: strings.Replace(err.Error(), ":", " ", 1)})
	}
	switch own := e.draft.Settings().Name; {
	case l.Name == "":
		l.Name = own
	case !strings.EqualFold(l.Name, own) && !e.base.Outside() && !e.base.InPack():
		e.base = levelfiles.Ref{} // The pasted level is another one, and is installed beside the one that was open.
	}
	e.draft.Replace(l)
	e.refresh()
	e.showNotice(good, text.LevelPasted)
	return nav.Stay
}

// pasteGap is longer than the time between two keys of a paste.
const pasteGap = 200 * time.Millisecond

// pasteDialog asks for a paste. It gathers one that arrives as single keys, from a terminal without bracketed paste.
type pasteDialog struct {
	typed   strings.Builder
	lastKey time.Time
}

// updatePasteDialog handles input while the paste dialog is open. A bracketed paste ends the dialog at once. Any other
// paste ends with an Enter that comes too late to be part of it.
func (e *editor) updatePasteDialog(msg tea.Msg) nav.Action {
	typed, isKey := keymap.Typed(msg)
	p, now := e.pasting, e.list.Clock.Now()
	switch {
	case !isKey:
		return nav.Stay
	case typed.Paste, typed.Type == tea.KeyEnter && p.typed.Len() > 0 && now.Sub(p.lastKey) > pasteGap:
		e.pasting = nil
		return e.paste(p.typed.String() + string(typed.Runes))
	case typed.Type == tea.KeyEsc:
		e.pasting = nil
	case typed.Type == tea.KeyEnter, typed.Type == tea.KeyCtrlJ, typed.Type == tea.KeyTab:
		p.typed.WriteByte(byte(typed.Type)) // The type of these keys is their ASCII code.
	case p.typed.Len() <= level.MaxFileSize:
		p.typed.WriteString(string(typed.Runes))
	}
	p.lastKey = now
	return nav.Stay
}

// pastePage lays the paste dialog over a page.
func (e *editor) pastePage(page widget.Page) widget.Page {
	w := e.window
	page.Dialog = w.Dialog(w.Strong.Render(w.Say(text.PasteALevel)), "", w.Say(text.HowToPaste))
	page.Hints = []key.Binding{w.Hint(text.HintCancel, keymap.Escape)}
	if e.pasting.typed.Len() > 0 {
		page.Hints = append(page.Hints, w.Hint(text.HintOK, keymap.Enter))
	}
	return page
}
