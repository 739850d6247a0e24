package settings

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
)

// actionRows are the actions in the order of the screen.
var actionRows = [...]keymap.Action{
	keymap.SteerUp, keymap.SteerDown, keymap.SteerLeft, keymap.SteerRight, keymap.TurnLeft, keymap.TurnRight,
	keymap.Faster, keymap.Slower, keymap.Pause,
}

// The rows of the grid: the presets, then the actions, then the switch for "hold to run".
const (
	presetRow = 0
	holdRow   = 1 + len(actionRows)
	gridRows  = holdRow + 1
	noKeyZone = gridRows // noKeyZone is the click zone of the button, below the grid, that unbinds a key.
)

// removeKey unbinds the key under the cursor.
var removeKey = keymap.Bind("backspace", "delete")

// cell is a place in the grid.
type cell struct{ row, column int }

// cellAt returns the cell that a click has hit. It is the reverse of [cell.zone].
func cellAt(zone int) cell { return cell{row: zone % (gridRows + 1), column: zone / (gridRows + 1)} }

// zone returns the number by which a click finds the cell.
func (c cell) zone() int { return c.column*(gridRows+1) + c.row }

// slot returns the binding that a cell shows, if it shows one.
func (c cell) slot() (keymap.Slot, bool) {
	if c.row == presetRow || c.row >= holdRow {
		return keymap.Slot{}, false
	}
	return keymap.Slot{Action: actionRows[c.row-1], Column: c.column}, true
}

// columnsIn returns how many cells a row of the grid has.
func columnsIn(row int) int {
	switch row {
	case presetRow:
		return len(keymap.Presets)
	case holdRow:
		return 1
	}
	return keymap.Columns
}

// keyGrid shows the play keys: a row for each action, and a column for each of its keys.
type keyGrid struct {
	window    *widget.Window
	store     *data.Client
	settings  *data.Settings
	cursor    cell
	capturing bool   // capturing is set while the next key is to be bound.
	refused   string // refused is the key that could not be bound just now, or "".
}

// NewKeys returns the screen on which the play keys are bound.
func NewKeys(window *widget.Window, client *data.Client, settings *data.Settings) nav.Screen {
	return &keyGrid{window: window, store: client, settings: settings, cursor: cell{row: presetRow + 1}}
}

// keyFields are the settings that hold the bindings.
var keyFields = []*prefs.Field{prefs.KeyBindings, prefs.TurnKeys}

// Init reads the stored settings, and has them read again before each key. One field holds many keys, so an edit must
// start from what another window has bound.
func (g *keyGrid) Init() tea.Cmd { return g.store.Follow(readStored) }

func (g *keyGrid) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case storedMsg:
		if g.store.ReadErr() == nil {
			g.settings.Adopt(msg.settings)
		}
		return nav.Stay, nil
	case widget.WheelMsg:
		g.move(int(msg), 0)
	case widget.ClickMsg:
		g.click(msg.Zone)
	}
	switch pressed := keymap.Pressed(msg); {
	case g.capturing:
		g.capture(pressed)
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keymap.Choose):
		g.choose()
	case pressed.Is(removeKey):
		g.remove()
	case pressed.Is(keymap.Up):
		g.move(-1, 0)
	case pressed.Is(keymap.Down):
		g.move(+1, 0)
	case pressed.Is(keymap.Left):
		g.move(0, -1)
	case pressed.Is(keymap.Right):
		g.move(0, +1)
	}
	return nav.Stay, nil
}

func (g *keyGrid) stopCapturing() { g.capturing, g.refused = false, "" }

// move moves the cursor, and wraps round at the edges. On the switch, left and right flip it.
func (g *keyGrid) move(down, right int) {
	g.stopCapturing()
	row := (g.cursor.row + down%gridRows + gridRows) % gridRows
	columns := columnsIn(row)
	g.cursor = cell{row, (min(g.cursor.column, columns-1) + right + columns) % columns}
	if row == holdRow && right != 0 {
		g.choose()
	}
}

// click acts on the cell that was hit. A click on the cell that waits for a key cancels that.
func (g *keyGrid) click(zone int) {
	cancels := g.capturing && cellAt(zone) == g.cursor
	g.stopCapturing()
	switch {
	case zone == noKeyZone:
		g.remove()
	case !cancels:
		g.cursor = cellAt(zone)
		g.choose()
	}
}

// choose applies a preset, flips the switch, or starts to wait for a key to bind.
func (g *keyGrid) choose() {
	switch g.cursor.row {
	case presetRow:
		g.change(func(keys *keymap.Keys) { keys.Apply(keymap.Presets[g.cursor.column]) })
	case holdRow:
		g.settings.Adjust(prefs.HoldToRun, +1)
	default:
		g.capturing = true
	}
}

// remove unbinds the key under the cursor. Only the relative turns, left and right, may be without a key.
func (g *keyGrid) remove() {
	if slot, _ := g.cursor.slot(); slot.Action.Turns() {
		g.change(func(keys *keymap.Keys) { keys.Bind(slot, "") })
	}
}

// capture binds the key that the player has pressed. A reserved key is refused, and a key
// that another slot has must be pressed twice.
func (g *keyGrid) capture(pressed keymap.Press) {
	slot, _ := g.cursor.slot()
	name := pressed.Bindable()
	holder, taken := g.settings.Keys.Find(name)
	needsSecondPress := taken && holder != slot && name != g.refused
	switch {
	case name == "": // The message is not a key that can be bound.
	case pressed.Is(keymap.Escape):
		g.stopCapturing()
	case keymap.Reserved(name), needsSecondPress:
		g.refused = name
	default:
		g.change(func(keys *keymap.Keys) { keys.Bind(slot, name) })
		g.stopCapturing()
	}
}

// change edits the bindings, and saves them.
func (g *keyGrid) change(edit func(*keymap.Keys)) {
	g.settings.Edit(func(s *prefs.Settings) { edit(&s.Keys) }, keyFields...)
}
