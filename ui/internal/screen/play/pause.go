package play

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/played"
	"snake/ui/internal/view/stage"
)

// pause is the menu over a paused game. It also explains the game's twists.
type pause struct {
	window   *widget.Window
	keys     *keymap.Keys
	match    *played.Match
	stage    *stage.Stage
	menu     nav.Menu
	question nav.Question
	// firstTwist is the index of the first twist that is explained. Left and right change it, so it may be negative.
	firstTwist int
}

// NewPause returns the pause screen.
func NewPause(window *widget.Window, keys *keymap.Keys, route nav.Pause) nav.Screen {
	return &pause{window: window, keys: keys, match: route.Match, stage: route.Stage}
}

// Init saves the game, so that a paused game survives whatever happens next.
func (p *pause) Init() tea.Cmd {
	p.match.Save()
	return nil
}

// items returns the rows of the menu. A match with bots cannot be saved for later.
func (p *pause) items() []nav.Item {
	w := p.window
	items := []nav.Item{
		{Label: w.Say(text.Resume), Choose: nav.Pop.Do},
		p.endingItem(text.Restart, text.AskRestart, func() nav.Action {
			p.match.Finish()
			return nav.Reset(again(p.match))
		}),
	}
	if !p.match.Lineup.HasBots() {
		items = append(items, p.menuItem(), nav.Item{Label: w.Say(text.SaveAndLeave), Choose: nav.Quit.Do})
	}
	return append(items, p.endingItem(text.EndGame, text.AskEndGame, func() nav.Action { return finish(p.match, p.stage) }))
}

// menuItem returns the row that leaves for the main menu, or that ends a match with bots.
func (p *pause) menuItem() nav.Item {
	item := nav.Item{Label: p.window.Say(text.SaveAndMenu), Choose: nav.Reset(nav.Welcome{}).Do}
	if p.match.Lineup.HasBots() {
		item.Label, item.Choose = p.window.Say(text.EndGame), func() nav.Action { return finish(p.match, p.stage) }
	}
	// Where the player steers with q, a late turn must not leave the game.
	if slot, bound := p.keys.Find(keymap.Quit.Keys()[0]); !bound || slot.Action == keymap.Pause {
		item.Shortcut = keymap.Quit
	}
	return item
}

// endingItem returns a row that asks a question, and calls end if the answer is Yes.
func (p *pause) endingItem(label, question text.Message, end func() nav.Action) nav.Item {
	w := p.window
	return nav.Item{Label: w.Say(label), Choose: func() nav.Action {
		return p.question.Confirm(w, w.Strong.Render(w.Say(question))+"\n"+w.Say(text.ScoreIsKept), end)
	}}
}

// Update resumes at the pause key, and passes other input to the open question or the menu.
func (p *pause) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)

	// A player may have bound these keys to pause, but here they keep their meaning in the menu.
	menuKey := pressed.Is(keymap.Bind("up", "down"), keymap.Quit)
	command, bound := keymap.InPlay(p.keys, pressed, p.keys.Steering(p.match.Lineup)...)
	switch {
	case !p.stage.Fits():
		p.question.Close()
		if _, clicked := msg.(widget.ClickMsg); clicked || pressed.Is(keymap.Escape, p.menuItem().Shortcut) {
			return p.menuItem().Choose(), nil
		}
	case p.question.IsOpen() && bound && pressed.Is(keymap.Choose, keymap.Bind("y")):
		p.question.Close() // These keys say yes elsewhere, but no play key may end a game.
	case p.question.IsOpen():
		return p.question.Update(msg), nil
	case bound && command.Action == keymap.Pause && !menuKey:
		return nav.Pop, nil
	case pressed.Is(keymap.Left):
		p.firstTwist--
	case pressed.Is(keymap.Right):
		p.firstTwist++
	default:
		return p.menu.Update(msg, p.items()), nil
	}
	return nav.Stay, nil
}

// View draws the menu as a dialog over the board.
func (p *pause) View() widget.Page {
	if !p.stage.Fits() {
		return p.tooSmall()
	}
	w := p.window
	items := p.items()
	lines := []string{w.Strong.Render(w.Say(text.Paused)), "", p.menu.View(w, items, w.DialogMenuColumns(), len(items))}
	hints := w.MenuHints(w.Hint(text.HintResume, keymap.Escape))

	// The twists get the rows that the menu leaves. If it is still too high, the dialog loses its blank lines.
	explained, all := p.explainTwists(w.Rows(hints) - w.Dialog(lines...).Height())
	if !all {
		hints = append(hints, w.Hint(text.HintTwists, keymap.Left, keymap.Right))
	}
	lines = append(lines, explained...)
	if w.Dialog(lines...).Height() > w.Rows(hints) {
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	}
	page := p.stage.Page(stage.Extras{Hints: hints})
	page.Dialog = w.Dialog(lines...)
	return p.question.Over(w, page)
}

// explainTwists returns the explanations of as many twists as fit in rows, but at least one. It reports whether that
// is all of them.
func (p *pause) explainTwists(rows int) (lines []string, all bool) {
	w, twists := p.window, p.match.Game().Twists().List()
	for i := range twists {
		index := (p.firstTwist + i) % len(twists)
		if index < 0 {
			index += len(twists)
		}
		topic := text.Twists[twists[index]]
		about := widget.Wrap(w.Say(topic.Name)+": "+w.Say(topic.About), w.DialogColumns())
		if i > 0 && len(lines)+1+len(about) > rows {
			return lines, false
		}
		about[0] = strings.Replace(about[0], w.Say(topic.Name), w.Accent.Render(w.Say(topic.Name)), 1)
		lines = slices.Concat(lines, []string{""}, about)
	}
	return lines, true
}

// tooSmall returns the page for a window that no longer holds the board. Its only choice is to leave for the main
// menu.
func (p *pause) tooSmall() widget.Page {
	w, item := p.window, p.menuItem()
	back := keymap.Escape
	if item.Shortcut.Enabled() {
		back = item.Shortcut
	}
	page := p.stage.TooSmall([]key.Binding{w.Hint(text.HintMenu, back), w.Hint(text.HintLeave, keymap.Leave)})
	button := layout.Zone(0, w.Accent.Render(item.Label))
	page.Body = layout.Measure(lipgloss.JoinVertical(lipgloss.Center, page.Body.String(), "", button))
	return page
}
