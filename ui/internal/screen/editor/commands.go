package editor

import (
	"cmp"
	"strconv"

	"github.com/charmbracelet/bubbles/key"

	"snake/game/level/draft"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
)

// tools is in the order of draft.Tool, and of the digits on a keyboard.
var tools = []text.Topic{
	text.ToolPen, text.ToolEraser, text.ToolLine, text.ToolBox, text.ToolFill,
	text.ToolStart, text.ToolRival, text.ToolWarp, text.ToolOneWay, text.ToolRandom,
}

// command is a button of the toolbar, a row of the menu, and a key.
type command struct {
	label text.Message
	key   key.Binding
	do    func() nav.Action

	group     text.Message // The first command of a group has its title.
	disabled  bool
	selected  bool
	wide      bool // Its button takes a whole row.
	essential bool // Even the toolbar of a small window has it.
}

// commands lists all that the editor does. The tools come first.
func (e *editor) commands() (all []command) {
	for i, topic := range tools {
		tool := draft.Tool(i)
		all = append(all, command{
			label: topic.Name, key: keymap.Bind(strconv.Itoa((i + 1) % 10)), selected: tool == e.tool,
			do: nav.Staying(func() { e.tool = tool }),
		})
	}
	all[0].group = text.GroupDraw
	return append(all,
		command{label: text.Mirrors[e.mirror], key: keymap.Bind("m"), do: nav.Staying(e.nextMirror), wide: true, selected: e.mirror != draft.NoMirror},

		command{group: text.GroupEdit, label: text.Undo, key: keymap.Bind("u"), do: nav.Staying(e.draft.Undo), disabled: !e.draft.CanUndo() && e.stroke == nil, essential: true},
		command{label: text.Redo, key: keymap.Bind("r", "ctrl+y"), do: nav.Staying(e.draft.Redo), disabled: !e.draft.CanRedo()},
		command{label: text.BoardSize, key: keymap.Bind("g"), do: func() nav.Action { return e.openSetup(widthRow) }},
		command{label: text.LevelSetup, key: keymap.Bind("o"), do: func() nav.Action { return e.openSetup(0) }},
		command{label: text.ClearBoard, key: keymap.Bind("b"), do: nav.Staying(e.clear)},
		command{label: text.Zoom, key: keymap.Bind("z"), do: nav.Staying(e.zoom), disabled: e.fits(), selected: e.overview && !e.fits()},

		command{group: text.GroupLevel, label: text.TryLevel, key: keymap.Bind("p"), do: e.try, essential: true},
		command{label: text.WatchLevel, key: keymap.Bind("v"), do: e.watch},
		command{label: text.CopyText, key: keymap.Copy, do: e.copy},
		command{label: text.PasteText, key: keymap.Bind("i", "ctrl+v"), do: nav.Staying(func() { e.pasting = &pasteDialog{} })},
		command{label: text.SaveLevel, key: keymap.Bind("ctrl+s", "f2"), do: func() nav.Action { return e.save(nav.Stay) }, essential: true},
		command{label: text.NewDraft, key: keymap.Bind("n"), do: func() nav.Action { return e.leave(nav.Replace(nav.Edit{})) }},
		command{label: text.LeaveEditor, key: keymap.Bind("q", "esc"), do: func() nav.Action { return e.leave(nav.Pop) }, wide: true},
	)
}

// menuZone is the button that opens the menu. The zones before it are the commands'.
const menuZone = 100

func (e *editor) click(zone int) nav.Action {
	if zone == menuZone {
		e.openMenu()
		return nav.Stay
	}
	return e.obey(e.commands()[zone])
}

func (e *editor) obey(c command) nav.Action {
	e.notice = notice{}
	e.finishStroke()
	if c.disabled {
		return nav.Stay
	}
	defer e.refresh()
	return c.do()
}

func (e *editor) nextMirror() {
	e.mirror = e.mirror.Next()
	e.tell(plain, text.Mirrors[e.mirror])
}

func (e *editor) clear() {
	e.draft.Clear()
	e.tell(plain, text.BoardCleared)
}

func (e *editor) zoom() {
	if e.overview {
		e.centerOnCursor()
		return
	}
	e.overview = true
	e.tell(plain, text.ClickToZoom)
}

// gameRequest returns the game that the level is made for: to its goal, if it has one.
func (e *editor) gameRequest() prefs.GameRequest {
	l := e.draft.Level()
	l.Name = cmp.Or(l.Name, e.window.Say(text.Untitled))
	if l.Goal > 0 {
		return prefs.ToGoal(l)
	}
	return prefs.GameRequest{Level: &l}
}

func (e *editor) try() nav.Action { return nav.Push(nav.Trial{Request: e.gameRequest()}) }

func (e *editor) watch() nav.Action { return nav.Push(nav.Watch{Request: e.gameRequest()}) }

// openMenu lists every command, for a window that has no room for the toolbar.
func (e *editor) openMenu() {
	w := e.window
	e.finishStroke()
	var items []nav.Item
	for _, c := range e.commands() {
		item := nav.Item{Label: w.Say(c.label), Value: c.key.Keys()[0], Heading: w.Say(c.group), Shortcut: c.key}
		if !c.disabled {
			item.Choose = func() nav.Action { return e.obey(c) }
		}
		items = append(items, item)
	}
	e.question.Choose(w, "", int(e.tool), items)
}
