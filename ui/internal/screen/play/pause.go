package play

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/prefs"
	"snake/ui/internal/stage"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// pause is the menu over a game that waits.
type pause struct {
	window *widget.Window
	keys   *prefs.Keys
	match  *match.Match
	stage  *stage.Stage
	menu   nav.Menu
}

// NewPause returns the pause screen.
func NewPause(window *widget.Window, keys *prefs.Keys, route nav.Pause) nav.Screen {
	return &pause{window: window, keys: keys, match: route.Match, stage: route.Stage}
}

func (p *pause) Init() tea.Cmd {
	p.match.Save()
	return nil
}

func (p *pause) items() []nav.Item {
	w := p.window
	end := nav.Item{Label: w.Say(text.EndGame), Choose: func() nav.Action { return finish(p.match, p.stage) }}
	// Where the player steers with q, a late turn must not end the game.
	if slot, bound := p.keys.Find(keymap.Quit.Keys()[0]); !bound || slot.Action == prefs.Pause {
		end.Shortcut = keymap.Quit
	}
	return []nav.Item{
		{Label: w.Say(text.Resume), Choose: p.resume},
		{Label: w.Say(text.Restart), Choose: func() nav.Action {
			p.match.Finish()
			return nav.Reset(nav.PlayAgain{Match: p.match})
		}},
		{Label: w.Say(text.SaveAndMenu), Choose: nav.Reset(nav.Welcome{}).Do},
		{Label: w.Say(text.SaveAndLeave), Choose: nav.Quit.Do},
		end,
	}
}

func (p *pause) resume() nav.Action {
	if !p.stage.Fits() {
		return nav.Stay
	}
	return nav.Pop
}

func (p *pause) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	menuKey := pressed == "up" || pressed == "down" || pressed.Is(keymap.Quit)
	switch {
	case pressed.Is(keymap.Escape) || pressed.Is(keymap.Action(p.keys, prefs.Pause)) && !menuKey:
		return p.resume(), nil
	case !p.stage.Fits() && !pressed.Is(keymap.Quit):
		return nav.Stay, nil // The menu is out of sight.
	}
	return p.menu.Update(msg, p.items()), nil
}

func (p *pause) View() widget.Page {
	w, items := p.window, p.items()
	if !p.stage.Fits() {
		return p.stage.TooSmall([]key.Binding{w.Hint(text.HintEnd, keymap.Quit), w.Hint(text.HintLeave, keymap.Leave)})
	}
	page := p.stage.Page(stage.Scene{Hints: w.MenuHints(w.Hint(text.HintResume, keymap.Escape))})
	page.Dialog = w.Dialog(w.Strong.Render(w.Say(text.Paused)), "", p.menu.View(w, items, widget.DialogWidth-4, len(items)))
	return page
}
