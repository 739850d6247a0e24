package tty

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	focusIn  = csi + "I"
	focusOut = csi + "O"
	sgrMouse = csi + "<"
	shiftTab = csi + "Z"
)

// keysByFinal maps the last byte of a CSI or SS3 sequence to its key. Modifiers, which come in the
// parameters, are ignored. The lower-case letters are rxvt's arrows with Shift or Ctrl.
var keysByFinal = map[byte]tea.KeyType{
	'A': tea.KeyUp, 'B': tea.KeyDown, 'C': tea.KeyRight, 'D': tea.KeyLeft,
	'a': tea.KeyUp, 'b': tea.KeyDown, 'c': tea.KeyRight, 'd': tea.KeyLeft,
	'H': tea.KeyHome, 'F': tea.KeyEnd, 'Z': tea.KeyShiftTab,
	'P': tea.KeyF1, 'Q': tea.KeyF2, 'R': tea.KeyF3, 'S': tea.KeyF4,
}

// keysByNumber maps the first parameter of a sequence that ends in a tilde, such as CSI 5 ~, to its key.
var keysByNumber = map[int]tea.KeyType{
	1: tea.KeyHome, 2: tea.KeyInsert, 3: tea.KeyDelete, 4: tea.KeyEnd, 5: tea.KeyPgUp, 6: tea.KeyPgDown, 7: tea.KeyHome, 8: tea.KeyEnd,
	11: tea.KeyF1, 12: tea.KeyF2, 13: tea.KeyF3, 14: tea.KeyF4, 15: tea.KeyF5, 17: tea.KeyF6, 18: tea.KeyF7, 19: tea.KeyF8,
	20: tea.KeyF9, 21: tea.KeyF10, 23: tea.KeyF11, 24: tea.KeyF12, 25: tea.KeyF13, 26: tea.KeyF14, 28: tea.KeyF15,
	29: tea.KeyF16, 31: tea.KeyF17, 32: tea.KeyF18, 33: tea.KeyF19, 34: tea.KeyF20,
}

// In application mode, a key of the keypad sends SS3 and a final byte in place of its character.
// Each byte of keypadFinals means the character at the same index of keypadCharacters.
const (
	keypadFinals     = "pqrstuvwxyjklmnoXM"
	keypadCharacters = "0123456789*+,-./=\r"
)

// decode returns the Bubble Tea message for one token from the [splitter], or nil if the token should be ignored.
func decode(token string) tea.Msg {
	switch {
	case token == ctrlZ:
		return SuspendMsg{}
	case token == focusIn:
		return tea.FocusMsg{}
	case token == focusOut:
		return tea.BlurMsg{}
	case token == esc+"\t": // The Linux console sends this for Shift+Tab.
		return tea.KeyMsg{Type: tea.KeyShiftTab}
	case strings.HasPrefix(token, pasteStart):
		text := strings.TrimSuffix(token[len(pasteStart):], pasteEnd)
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(strings.ToValidUTF8(text, "")), Paste: true}
	case strings.HasPrefix(token, oldMouse), strings.HasPrefix(token, sgrMouse):
		return decodeMouse(token)
	case len(token) > len(csi) && (strings.HasPrefix(token, csi) || strings.HasPrefix(token, ss3)):
		return decodeSequence(token)
	case len(token) > len(esc) && strings.HasPrefix(token, esc):
		return decodeCharacter(token[len(esc):], true) // An escape before a character means Alt.
	default:
		return decodeCharacter(token, false)
	}
}

func isKey(token string) bool {
	_, ok := decode(token).(tea.KeyMsg)
	return ok
}

// decodeCharacter returns the key that types a character, or nil if no key does.
func decodeCharacter(character string, alt bool) tea.Msg {
	switch r, _ := utf8.DecodeRuneInString(character); {
	case r == '\n': // This Enter was typed ahead, while the terminal still translated it.
		return tea.KeyMsg{Type: tea.KeyEnter, Alt: alt}
	case r == ' ':
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}, Alt: alt}
	case r < ' ' || r == unicode.MaxASCII: // Bubble Tea's key type for a control character or DEL is its ASCII code.
		return tea.KeyMsg{Type: tea.KeyType(r), Alt: alt}
	case r == utf8.RuneError || unicode.IsControl(r):
		return nil
	default:
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: alt}
	}
}

// decodeSequence returns the key for a CSI or SS3 sequence, or nil for an unknown one.
func decodeSequence(sequence string) tea.Msg {
	parameters, final := sequence[len(csi):len(sequence)-1], sequence[len(sequence)-1]
	if i := strings.IndexByte(keypadFinals, final); i >= 0 && strings.HasPrefix(sequence, ss3) {
		return decodeCharacter(keypadCharacters[i:i+1], false)
	}
	key, known := keysByFinal[final]
	switch {
	case parameters == "[": // The Linux console sends F1 to F5 as CSI [ A to CSI [ E.
		const numberOfF1 = 11
		key, known = keysByNumber[numberOfF1+int(final-'A')]
	case final == '~':
		first, _, _ := strings.Cut(parameters, ";")
		number, _ := strconv.Atoi(first) // The error is ignored, because no key has the number that Atoi then returns.
		key, known = keysByNumber[number]
	case strings.ContainsAny(parameters, "<=>?"):
		known = false // The terminal is answering another program's query.
	}
	if !known {
		return nil
	}
	return tea.KeyMsg{Type: key}
}

// The first number of a mouse report is made of these bits. The lowest two are the button's number, or 3 for no button.
const (
	mouseButtons = 3
	mouseShift   = 4
	mouseAlt     = 8
	mouseCtrl    = 16
	mouseMotion  = 32
	mouseWheel   = 64
	mouseExtra   = 128
)

// decodeMouse reads a mouse report in the old X10 form or in the SGR form.
func decodeMouse(report string) tea.Msg {
	var code, column, row int
	final := 'M' // The SGR form ends in M for a press, and in m for a release.
	if raw, old := strings.CutPrefix(report, oldMouse); old {
		// The X10 form sends each number as one byte, offset by 32 (a space).
		code, column, row = int(raw[0]-' '), int(raw[1]-' '), int(raw[2]-' ')
	} else if _, err := fmt.Sscanf(report, sgrMouse+"%d;%d;%d%c", &code, &column, &row, &final); err != nil {
		return nil
	}
	mouse := tea.MouseMsg{X: column - 1, Y: row - 1, Shift: code&mouseShift != 0, Alt: code&mouseAlt != 0, Ctrl: code&mouseCtrl != 0}
	switch button := tea.MouseButton(code & mouseButtons); {
	case code&mouseExtra != 0:
		mouse.Button = tea.MouseButtonBackward + button
	case code&mouseWheel != 0:
		mouse.Button = tea.MouseButtonWheelUp + button
	case button != mouseButtons: // With both bits set, the button stays tea.MouseButtonNone.
		mouse.Button = tea.MouseButtonLeft + button
	}
	switch {
	case code&mouseMotion != 0:
		mouse.Action = tea.MouseActionMotion
	case final == 'm' || mouse.Button == tea.MouseButtonNone:
		mouse.Action = tea.MouseActionRelease
	}
	return mouse
}
