package paint

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// csi begins a control sequence. One that ends in m is an SGR (Select Graphic Rendition)
// sequence, whose numbers set the colours and attributes of the text that follows.
const csi = "\x1b["

// The SGR parameter of a colour is the base for the foreground or the background, plus an offset.
const (
	foregroundBase = 30
	backgroundBase = 40

	extendedOffset = 8  // An indexed or RGB colour follows, as in 38;5;n or 38;2;r;g;b.
	defaultOffset  = 9  // The terminal's default colour, as in 39.
	brightOffset   = 60 // The bright basic colours start here, as in 90 to 97.
)

// After extendedOffset, the next parameter selects the form of the colour.
const (
	indexedSelector = 5
	rgbSelector     = 2
)

// color is a default, basic, indexed or RGB colour. It is never converted to another form, so the
// theme alone decides the colour depth. The top byte is the form, and the rest is the value.
type color uint32

const (
	defaultColor color = iota << 24
	basicColor         // The value is an offset from the base parameter.
	indexedColor
	rgbColor

	formMask color = 0xff << 24
)

// attributes has bit n set for each SGR parameter n from 1 to 9.
type attributes uint16

const (
	bold attributes = 2 << iota
	faint
	italic
	underline
	blink
	rapidBlink
	reverse
	conceal
	strikethrough

	visibleOnSpace = underline | reverse | strikethrough
)

// turnedOff lists what the SGR parameters from 22 to 29 turn off.
var turnedOff = [...]attributes{22: bold | faint, 23: italic, 24: underline, 25: blink | rapidBlink, 27: reverse, 28: conceal, 29: strikethrough}

// style is how text is drawn. The zero value is the terminal's default.
type style struct {
	foreground, background color
	attributes             attributes
}

// onSpace returns as much of the style as a space shows.
func (s style) onSpace() style {
	if s.attributes&visibleOnSpace != 0 {
		return s
	}
	return style{background: s.background}
}

// readSequence returns the length of the escape sequence that text starts with,
// and applies it if it is SGR.
func (s *style) readSequence(text string) (size int) {
	if strings.HasPrefix(text, csi) {
		// buffer keeps the parameters of any usual sequence off the heap. No valid parameter is above 255.
		var buffer [24]int
		parameters, value := buffer[:0], 0
		for i := len(csi); i < len(text); i++ {
			c := text[i]
			if '0' <= c && c <= '9' {
				value = min(value*10+int(c-'0'), 255)
				continue
			}
			parameters, value = append(parameters, value), 0
			if c == 'm' {
				s.apply(parameters)
				return i + 1
			}
			if c != ';' {
				break
			}
		}
	}
	_, _, size, _ = ansi.DecodeSequence(text, ansi.NormalState, nil)
	return max(size, 1)
}

// apply changes the style as the parameters of an SGR sequence say.
func (s *style) apply(parameters []int) {
	for len(parameters) > 0 {
		used := 1
		switch n := parameters[0]; {
		case n == 0:
			*s = style{}
		case n <= 9:
			s.attributes |= 1 << n
		case n < len(turnedOff):
			s.attributes &^= turnedOff[n]
			// n/10*10 rounds down to a multiple of ten, so these two cases match 30-39 and 90-99, then 40-49 and 100-109.
		case n/10*10 == foregroundBase, n/10*10 == foregroundBase+brightOffset:
			s.foreground, used = readColor(n-foregroundBase, parameters[1:])
		case n/10*10 == backgroundBase, n/10*10 == backgroundBase+brightOffset:
			s.background, used = readColor(n-backgroundBase, parameters[1:])
		}
		parameters = parameters[used:]
	}
}

// readColor returns a colour and the number of parameters that it consumes, including the one that gave offset.
func readColor(offset int, rest []int) (_ color, used int) {
	switch {
	case offset%10 < extendedOffset:
		return basicColor | color(offset), 1
	case offset == extendedOffset && len(rest) >= 2 && rest[0] == indexedSelector:
		return indexedColor | color(rest[1]), 3
	case offset == extendedOffset && len(rest) >= 4 && rest[0] == rgbSelector:
		return rgbColor | color(rest[1]<<16|rest[2]<<8|rest[3]), 5
	default:
		return defaultColor, 1
	}
}

// appendStyleChange appends one SGR sequence. It turns attributes off by a
// reset, since a VT100 has no other way.
func appendStyleChange(out []byte, from, to style) []byte {
	if to == (style{}) {
		return append(out, ansi.ResetStyle...)
	}
	out = append(out, csi...)
	if from.attributes&^to.attributes != 0 {
		out, from = append(out, "0;"...), style{}
	}
	// Parameters 1 to 9 each turn one attribute on.
	for n := 1; n <= 9; n++ {
		if to.attributes&^from.attributes&(1<<n) != 0 {
			out = appendParameters(out, n)
		}
	}
	if to.foreground != from.foreground {
		out = appendColor(out, foregroundBase, to.foreground)
	}
	if to.background != from.background {
		out = appendColor(out, backgroundBase, to.background)
	}
	out[len(out)-1] = 'm' // This replaces the last semicolon.
	return out
}

// appendColor appends the SGR parameters of a colour, for foregroundBase or backgroundBase.
func appendColor(out []byte, base int, c color) []byte {
	value := int(c &^ formMask)
	switch c & formMask {
	case basicColor:
		return appendParameters(out, base+value)
	case indexedColor:
		return appendParameters(out, base+extendedOffset, indexedSelector, value)
	case rgbColor:
		return appendParameters(out, base+extendedOffset, rgbSelector, value>>16, value>>8&0xff, value&0xff)
	default:
		return appendParameters(out, base+defaultOffset)
	}
}

// appendParameters appends numbers, each followed by a semicolon.
func appendParameters(out []byte, parameters ...int) []byte {
	for _, n := range parameters {
		out = append(strconv.AppendInt(out, int64(n), 10), ';')
	}
	return out
}
