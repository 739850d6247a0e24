package ui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/ui/internal/text"
)

// picker is a menu of games beside a preview. T is what it reads from the store.
type picker[T any] struct {
	env   *env
	back  screen
	title text.Message
	read  func(*store.Store) T
	items func(T) []item
	first func(T) int    // where the cursor starts, if not at the top
	share func(T) string // a line that can be copied, if any

	data           T
	loaded, copied bool
	list           previewMenu
}

type pickerMsg[T any] struct{ data T }

func (p *picker[T]) Init() tea.Cmd {
	read := p.read
	return p.env.store.ask(func(s *store.Store) tea.Msg { return pickerMsg[T]{read(s)} })
}

func (p *picker[T]) Update(msg tea.Msg) (screen, tea.Cmd) {
	if msg, ok := msg.(pickerMsg[T]); ok {
		if !p.loaded && p.first != nil {
			p.list.cursor = p.first(msg.data)
		}
		p.data, p.loaded = msg.data, true
		return p, p.list.refresh(p.env, p.items(p.data))
	}
	switch pressed := pressOf(msg); {
	case !p.loaded:
		return p, nil
	case pressed.is(keyBack):
		return p.back, nil
	case pressed.is(keyCopy) && p.shared() != "":
		p.copied = true
		return p, p.env.terminal.Copy(p.shared())
	}
	return p.list.update(p.env, p, msg, func() []item { return p.items(p.data) })
}

func (p *picker[T]) shared() string {
	if p.share == nil {
		return ""
	}
	return p.share(p.data)
}

func (p *picker[T]) View() page {
	e := p.env
	if !p.loaded {
		return page{}
	}
	hints := []key.Binding{e.hint(text.HintBack, keyBack)}
	if p.shared() != "" {
		hints = append(hints, e.copyHint(p.copied))
	}
	return page{body: p.list.view(e, e.say(p.title), p.items(p.data)), hints: e.menuHints(hints...)}
}

// previewBoard fits beside a menu in wide cells.
var previewBoard = game.Size{Width: 18, Height: 14}

// demoOf previews a config on a board that is small enough to show its glyphs.
// It has luck of its own, and so gives nothing of a daily game away.
func (e *env) demoOf(config game.Config) func() source {
	return func() source {
		config.Size, config.Seed = previewBoard, e.seed()
		return newDemo(config)
	}
}
