package tty

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/erikgeiser/coninput"
)

// keySequences holds what a terminal sends for the keys that have no character.
var keySequences = map[coninput.VirtualKeyCode]string{
	coninput.VK_UP: csi + "A", coninput.VK_DOWN: csi + "B", coninput.VK_RIGHT: csi + "C", coninput.VK_LEFT: csi + "D",
	coninput.VK_HOME: csi + "H", coninput.VK_END: csi + "F", coninput.VK_PRIOR: csi + "5~", coninput.VK_NEXT: csi + "6~",
	coninput.VK_INSERT: csi + "2~", coninput.VK_DELETE: csi + "3~", coninput.VK_BACK: "\x7f",
	coninput.VK_F1: csi + "11~", coninput.VK_F2: csi + "12~", coninput.VK_F3: csi + "13~", coninput.VK_F4: csi + "14~",
	coninput.VK_F5: csi + "15~", coninput.VK_F6: csi + "17~", coninput.VK_F7: csi + "18~", coninput.VK_F8: csi + "19~",
	coninput.VK_F9: csi + "20~", coninput.VK_F10: csi + "21~", coninput.VK_F11: csi + "23~", coninput.VK_F12: csi + "24~",
}

// mouseButtonBits is in the order of a terminal's button numbers: left, middle, right.
var mouseButtonBits = []coninput.ButtonState{
	coninput.FROM_LEFT_1ST_BUTTON_PRESSED, coninput.FROM_LEFT_2ND_BUTTON_PRESSED, coninput.RIGHTMOST_BUTTON_PRESSED,
}

// recordTranslator turns console records into the bytes that a terminal would
// send, so that input takes one path on every system. With virtual-terminal
// input, the records already hold those bytes as characters.
type recordTranslator struct {
	highSurrogate rune                 // highSurrogate is the first half of a character that comes in two records.
	buttons       coninput.ButtonState // buttons are those that were down in the last record.
}

// translate returns the bytes for some records, and whether the window's size has changed.
func (t *recordTranslator) translate(records []coninput.EventRecord) (chunk string, resized bool) {
	var bytes strings.Builder
	for _, record := range records {
		switch record := record.(type) {
		case coninput.KeyEventRecord:
			if record.KeyDown {
				bytes.WriteString(strings.Repeat(t.key(record), max(1, int(record.RepeatCount))))
			}
		case coninput.MouseEventRecord:
			bytes.WriteString(t.mouse(record))
		case coninput.FocusEventRecord:
			if record.SetFocus {
				bytes.WriteString(focusIn)
			} else {
				bytes.WriteString(focusOut)
			}
		case coninput.WindowBufferSizeEventRecord:
			resized = true
		}
	}
	return bytes.String(), resized
}

// key returns the bytes for a key that went down, or "" if it types nothing yet.
func (t *recordTranslator) key(record coninput.KeyEventRecord) string {
	if sequence, ok := keySequences[record.VirtualKeyCode]; ok {
		return sequence
	}
	const firstLowSurrogate = 0xdc00 // In UTF-16, the second half of a surrogate pair is at least this.
	held, character := record.ControlKeyState, record.Char
	switch {
	case character == 0: // A lone modifier or a dead key types nothing.
		return ""
	case character == '\t' && held&coninput.SHIFT_PRESSED != 0:
		return shiftTab
	case utf16.IsSurrogate(character) && character < firstLowSurrogate:
		t.highSurrogate = character
		return ""
	case utf16.IsSurrogate(character):
		character = utf16.DecodeRune(t.highSurrogate, character)
	}
	// AltGr counts as Ctrl with Alt, and types a plain character.
	alt := held&(coninput.LEFT_ALT_PRESSED|coninput.RIGHT_ALT_PRESSED) != 0
	ctrl := held&(coninput.LEFT_CTRL_PRESSED|coninput.RIGHT_CTRL_PRESSED) != 0
	if alt && !ctrl && record.VirtualKeyCode != 0 {
		return esc + string(character)
	}
	return string(character)
}

// mouse returns an SGR mouse report for the wheel, or for each button that has changed or is dragged.
// A report ends in m for a release, and in M otherwise.
func (t *recordTranslator) mouse(record coninput.MouseEventRecord) (reports string) {
	report := func(code int, final rune) string {
		return fmt.Sprintf(sgrMouse+"%d;%d;%d%c", code, int(record.MousePositon.X)+1, int(record.MousePositon.Y)+1, final)
	}
	switch {
	case record.EventFlags&coninput.MOUSE_WHEELED != 0 && record.WheelDirection > 0:
		return report(mouseWheel, 'M') // Wheel up.
	case record.EventFlags&coninput.MOUSE_WHEELED != 0:
		return report(mouseWheel+1, 'M') // Wheel down.
	}
	moved := record.EventFlags&coninput.MOUSE_MOVED != 0
	for code, bit := range mouseButtonBits {
		switch wasDown, isDown := t.buttons&bit != 0, record.ButtonState&bit != 0; {
		case isDown && moved:
			reports += report(mouseMotion+code, 'M')
		case moved:
		// A motion record never counts as a press or a release. With virtual-terminal
		// input, those have already come as characters, and must not count again.
		case isDown && !wasDown:
			reports += report(code, 'M')
		case wasDown && !isDown:
			reports += report(code, 'm')
		}
	}
	t.buttons = record.ButtonState
	return reports
}
