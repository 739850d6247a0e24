package editor

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/charmbracelet/bubbles/key"

	"snake/game/level/draft"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
)

// tools names each draft.Tool, in the order of the digits on a keyboard.
var tools = []text.Topic{
	text.ToolPen, text.ToolEraser, text.ToolLine, text.ToolBox, text.ToolFill,
	text.ToolStart, text.ToolRival, text.ToolWarp, text.ToolOneWay, text.ToolRandom,
}

// command is a button of the toolbar, a row of the menu, and a key.
type command struct {
	label text.Message
	key   key.Binding
	do    func() nav.Action

	group     text.Message // group is a heading, which only the first command below it has.
	disabled  bool
	selected  bool
	wide      bool // wide gives its button a whole row.
	essential bool // essential puts it even in the toolbar of a small window.
}

// commands lists all that the editor does. The tools come first, so a tool's number is its command's index.
func (e *editor) commands() []command {
	return slices.Concat(e.drawCommands(), e.editCommands(), e.levelCommands())
}

func (e *editor) drawCommands() (commands []command) {
	for i, topic := range tools {
		tool, digit := draft.Tool(i), strconv.Itoa((i+1)%10) // The keys are 1 to 9, and then 0.
		choose := nav.Staying(func() { e.tool = tool })
		commands = append(commands, command{label: topic.Name, key: keymap.Bind(digit), do: choose, selected: tool == e.tool})
	}
	commands[0].group = text.GroupDraw
	return append(commands, command{
		label: text.Mirrors[e.mirror], key: keymap.Bind("m"), do: nav.Staying(e.nextMirror),
		wide: true, selected: e.mirror != draft.NoMirror,
	})
}

func (e *editor) editCommands() []command {
	fits := e.fits()
	return []command{
		{
			label: text.Undo, key: keymap.Bind("u"), do: nav.Staying(e.draft.Undo),
			group: text.GroupEdit, disabled: !e.draft.CanUndo() && e.stroke == nil, essential: true,
		},
		{label: text.Redo, key: keymap.Bind("r", "ctrl+y"), do: nav.Staying(e.draft.Redo), disabled: !e.draft.CanRedo()},
		{label: text.BoardSize, key: keymap.Bind("g"), do: func() nav.Action { return e.openSetup(widthRow) }},
		{label: text.LevelSetup, key: keymap.Bind("o"), do: func() nav.Action { return e.openSetup(0) }},
		{label: text.ClearBoard, key: keymap.Bind("b"), do: nav.Staying(e.clear)},
		{label: text.Zoom, key: keymap.Bind("z"), do: nav.Staying(e.zoom), disabled: fits, selected: e.overview && !fits},
	}
}

func (e *editor) levelCommands() []command {
	return []command{
		{label: text.TryLevel, key: keymap.Bind("p"), do: e.try, group: text.GroupLevel, essential: true},
		{label: text.WatchLevel, key: keymap.Bind("v"), do: e.watch},
		{label: text.CopyText, key: keymap.Copy, do: e.copyAsText},
		{label: text.PasteText, key: keymap.Bind("i", "ctrl+v"), do: nav.Staying(func() { e.pasting = &pasteDialog{} })},
		{label: text.SaveLevel, key: keymap.Bind("ctrl+s", "f2"), do: func() nav.Action { return e.save(nav.Stay) }, essential: true},
		{label: text.NewDraft, key: keymap.Bind("n"), do: func() nav.Action { return e.leave(nav.Replace(nav.Edit{})) }},
		{label: text.LeaveEditor, key: keymap.Bind("q", "esc"), do: func() nav.Action { return e.leave(nav.Pop) }, wide: true},
	}
}

// menuZone is the click zone of the button that opens the menu. A command's zone is its index, which is lower.
const menuZone = 100

// click handles a click on a button of the toolbar.
func (e *editor) click(zone int) nav.Action {
	if zone == menuZone {
		e.openMenu()
		return nav.Stay
	}
	return e.runCommand(e.commands()[zone])
}

// runCommand ends any stroke that is under way, and then carries out a command.
func (e *editor) runCommand(c command) nav.Action {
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
	e.showNotice(plain, text.Mirrors[e.mirror])
}

func (e *editor) clear() {
	e.draft.Clear()
	e.showNotice(plain, text.BoardCleared)
}

// zoom switches between the scrolling view and the overview of a large board.
func (e *editor) zoom() {
	if e.overview {
		e.centerOnCursor()
		return
	}
	e.overview = true
	e.showNotice(plain, text.ClickToZoom)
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

// try lets the player play the level. Nothing of that game is recorded.
func (e *editor) try() nav.Action { return nav.Push(nav.Trial{Request: e.gameRequest()}) }

// watch lets the autopilot play the level.
func (e *editor) watch() nav.Action { return nav.Push(nav.Watch{Request: e.gameRequest()}) }

// openMenu lists every command, for a window that has no room for the toolbar.
func (e *editor) openMenu() {
	w := e.window
	e.finishStroke()
	var items []nav.Item
	for _, c := range e.commands() {
		item := nav.Item{Label: w.Say(c.label), Value: c.key.Keys()[0], Heading: w.Say(c.group), Shortcut: c.key}
		if !c.disabled {
			item.Choose = func() nav.Action { return e.runCommand(c) }
		}
		items = append(items, item)
	}
	e.question.Choose(w, "", int(e.tool), items)
}
