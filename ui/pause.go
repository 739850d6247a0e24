package ui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// pause is the menu over a game that waits.
type pause struct {
	env  *env
	play *play
	menu menu
}

func newPause(p *play) *pause { return &pause{env: p.env, play: p} }

func (p *pause) Init() tea.Cmd {
	p.play.session.suspend()
	return nil
}

func (p *pause) items() []item {
	e, session := p.env, p.play.session
	end := item{label: e.say(text.EndGame), open: func() screen { return newGameOver(p.play) }}
	// Where the player steers with q, a late turn must not end the game.
	if slot, bound := e.settings.Keys.Find(keyQuit.Keys()[0]); !bound || slot.Action == prefs.Pause {
		end.shortcut = keyQuit
	}
	return []item{
		{label: e.say(text.Resume), open: p.resume},
		{label: e.say(text.Restart), open: func() screen {
			session.finish()
			return p.play.again()
		}},
		{label: e.say(text.SaveAndMenu), open: func() screen {
			e.live = nil
			return newWelcome(e)
		}},
		{label: e.say(text.SaveAndLeave), open: func() screen { return nil }},
		end,
	}
}

func (p *pause) resume() screen {
	if !p.play.stage.fits() {
		return p
	}
	return p.play
}

func (p *pause) Update(msg tea.Msg) (screen, tea.Cmd) {
	pressed := pressOf(msg)
	menuKey := pressed == "up" || pressed == "down" || pressed.is(keyQuit)
	switch {
	case pressed.is(keyEscape) || pressed.is(p.env.bound(prefs.Pause)) && !menuKey:
		return p.resume(), nil
	case !p.play.stage.fits() && !pressed.is(keyQuit):
		return p, nil // the menu is out of sight
	}
	return p.menu.update(p, msg, p.items()), nil
}

func (p *pause) View() page {
	e, items := p.env, p.items()
	if !p.play.stage.fits() {
		return p.play.stage.tooSmall([]key.Binding{e.hint(text.HintEnd, keyQuit), e.hint(text.HintLeave, keyLeave)})
	}
	view := p.play.stage.page(scene{hints: e.menuHints(e.hint(text.HintResume, keyEscape))})
	view.dialog = e.dialog(e.look.Strong.Render(e.say(text.Paused)), "", p.menu.view(e, items, dialogWidth-4, len(items)))
	return view
}
