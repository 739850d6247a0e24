// Package theme turns the choice of colours and glyphs into ready styles and tiles.
package theme

import (
	"strconv"

	"github.com/charmbracelet/lipgloss"
)

// Theme is a choice of colours.
type Theme uint8

// The themes.
const (
	Default Theme = iota
	Sunny
	LCD
	Neon
	Colorblind
	Contrast
	Mono
)

// Themes lists them all.
var Themes = []Theme{Default, Sunny, LCD, Neon, Colorblind, Contrast, Mono}

func (t Theme) String() string { return palettes[t].name }

// color is one of xterm's 256 colours, which every modern terminal shows alike
// and which cost half the bytes of RGB, and its stand-in among the basic 16.
// The zero value is the terminal's own colour.
type color struct{ xterm, basic int }

// own leaves a colour to the terminal where there are only 16.
const own = -1

func (c color) terminal() lipgloss.TerminalColor {
	if c == (color{}) {
		return lipgloss.NoColor{}
	}
	complete := lipgloss.CompleteColor{TrueColor: strconv.Itoa(c.xterm), ANSI256: strconv.Itoa(c.xterm)}
	if c.basic != own {
		complete.ANSI = strconv.Itoa(c.basic)
	}
	return complete
}

type snakeColors struct{ head, body, stripe color }

type palette struct {
	name string

	// Menus lie on the terminal's own background, which may be dark or light.
	logo, accent, muted, danger, prize color

	// The board lies on field, or on the terminal's background if that is unset.
	field                         color
	snake, rival                  snakeColors
	eye, wall, food, bonus, ghost color
	crash                         color
	starFood                      bool // food is a star in every glyph set that has one
}

var (
	black, white = color{16, 0}, color{231, 15}
	// These three are mid-tones, which read on any background.
	grey, red, amber = color{243, own}, color{161, 1}, color{130, 3}
)

var palettes = [...]palette{
	Default: {
		name: "default", logo: color{35, 2}, accent: color{29, 2}, muted: grey, danger: red, prize: amber,
		snake: snakeColors{color{77, 3}, color{35, 2}, color{29, 10}},
		rival: snakeColors{color{117, 14}, color{33, 12}, color{69, 6}},
		eye:   black, wall: color{244, 8}, food: color{197, 1}, bonus: color{166, 5}, ghost: color{245, 8}, crash: color{196, 1},
	},
	Sunny: {
		name: "sunny", logo: color{172, 3}, accent: amber, muted: grey, danger: red, prize: amber,
		field: color{234, 0}, starFood: true,
		snake: snakeColors{color{229, 15}, color{226, 11}, color{178, 3}},
		rival: snakeColors{color{159, 15}, color{45, 14}, color{38, 6}},
		eye:   black, wall: color{137, 7}, food: color{196, 9}, bonus: color{213, 13}, ghost: color{242, 8}, crash: color{196, 1},
	},
	LCD: {
		name: "lcd", logo: color{70, 2}, accent: color{64, 2}, muted: grey, danger: red, prize: amber,
		field: color{149, 2},
		snake: snakeColors{color{233, 0}, color{22, 0}, color{235, 8}},
		rival: snakeColors{color{233, 0}, color{58, 4}, color{237, 0}},
		eye:   color{149, 2}, wall: color{58, 0}, food: color{233, 0}, bonus: color{52, 4}, ghost: color{64, 8}, crash: color{88, 1},
	},
	Neon: {
		name: "neon", logo: color{164, 5}, accent: color{163, 5}, muted: grey, danger: red, prize: amber,
		field: color{233, 0},
		snake: snakeColors{color{219, 15}, color{201, 13}, color{135, 5}},
		rival: snakeColors{color{193, 15}, color{118, 10}, color{76, 2}},
		eye:   black, wall: color{63, 12}, food: color{51, 14}, bonus: color{226, 11}, ghost: color{60, 8}, crash: color{196, 1},
	},
	// Blue against orange and white stays apart for eyes that confuse red and green.
	Colorblind: {
		name: "colorblind", logo: color{33, 12}, accent: color{27, 12}, muted: grey, danger: amber, prize: amber,
		field: color{233, 0},
		snake: snakeColors{color{153, 14}, color{39, 12}, color{32, 6}},
		rival: snakeColors{white, color{230, 15}, color{187, 7}},
		eye:   black, wall: color{244, 8}, food: color{214, 11}, bonus: white, ghost: color{241, 8}, crash: color{208, 3},
	},
	Contrast: {
		name:  "contrast",
		field: black,
		snake: snakeColors{color{46, 10}, white, color{51, 14}},
		rival: snakeColors{white, color{213, 13}, color{219, 13}},
		eye:   black, wall: color{250, 7}, food: color{226, 11}, bonus: color{213, 13}, ghost: color{247, 7}, crash: color{210, 9},
	},
	Mono: {name: "mono"},
}
