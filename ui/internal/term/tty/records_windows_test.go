package tty

import (
	"testing"

	"github.com/erikgeiser/coninput"
)

func TestConsoleRecordsBecomeTheSameMessages(t *testing.T) {
	type records = []coninput.EventRecord
	key := func(code coninput.VirtualKeyCode, character rune, held coninput.ControlKeyState) coninput.KeyEventRecord {
		return coninput.KeyEventRecord{KeyDown: true, RepeatCount: 1, VirtualKeyCode: code, Char: character, ControlKeyState: held}
	}
	at := coninput.Coord{X: 2, Y: 3}
	for name, c := range map[string]struct {
		records records
		want    string
	}{
		"space":           {records{key(coninput.VK_SPACE, ' ', 0)}, "space"},
		"Shift and arrow": {records{key(coninput.VK_SHIFT, 0, coninput.SHIFT_PRESSED), key(coninput.VK_UP, 0, coninput.SHIFT_PRESSED)}, "up"},
		"lone modifiers":  {records{key(coninput.VK_CONTROL, 0, coninput.LEFT_CTRL_PRESSED), key(coninput.VK_CAPITAL, 0, 0)}, ""},
		"a released key":  {records{coninput.KeyEventRecord{VirtualKeyCode: 'W', Char: 'w'}}, ""},
		"a held key":      {records{coninput.KeyEventRecord{KeyDown: true, RepeatCount: 2, VirtualKeyCode: 'W', Char: 'w'}}, "w w"},
		"Alt":             {records{key('Q', 'q', coninput.LEFT_ALT_PRESSED)}, "alt+q"},
		"AltGr":           {records{key('Q', '@', coninput.RIGHT_ALT_PRESSED|coninput.LEFT_CTRL_PRESSED)}, "@"},
		"editing":         {records{key(coninput.VK_BACK, '\b', 0), key(coninput.VK_TAB, '\t', coninput.SHIFT_PRESSED)}, "backspace shift+tab"},
		"beyond ASCII":    {records{key(0, '蛇', 0), key(0, 0xd83d, 0), key(0, 0xdc0d, 0)}, "蛇 🐍"},
		"terminal input":  {records{key(0, '\x1b', 0), key(0, '[', 0), key(0, 'A', 0)}, "up"},
		"focus":           {records{coninput.FocusEventRecord{}, coninput.FocusEventRecord{SetFocus: true}}, "tea.BlurMsg tea.FocusMsg"},
		"a click": {records{
			coninput.MouseEventRecord{MousePositon: at, ButtonState: coninput.RIGHTMOST_BUTTON_PRESSED},
			coninput.MouseEventRecord{MousePositon: at},
		}, "right-press@2,3 right-release@2,3"},
		"a drag": {records{
			coninput.MouseEventRecord{ButtonState: coninput.FROM_LEFT_1ST_BUTTON_PRESSED},
			coninput.MouseEventRecord{MousePositon: at, ButtonState: coninput.FROM_LEFT_1ST_BUTTON_PRESSED, EventFlags: coninput.MOUSE_MOVED},
		}, "left-press@0,0 left-motion@2,3"},
		"a click that slips": {records{
			coninput.MouseEventRecord{MousePositon: at, ButtonState: coninput.FROM_LEFT_1ST_BUTTON_PRESSED, EventFlags: coninput.MOUSE_MOVED},
		}, "left-motion@2,3"},
		"the wheel": {records{coninput.MouseEventRecord{MousePositon: at, EventFlags: coninput.MOUSE_WHEELED, WheelDirection: -1}}, "wheel-down@2,3"},
	} {
		chunk, _ := new(recordTranslator).translate(c.records)
		if got := messages(chunk); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
