// Package theme turns the player's choice of colours and glyphs into styles that suit one terminal.
//
// A [Choice] is what the player has set. [New] combines it with the terminal's colour depth into a [Look], which all
// drawing code uses. The board is drawn in symbolic colours ([Color]), and palette.go gives each of them its value in
// each theme.
package theme

import "cmp"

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
	Paper
	Terminal
)

// Themes lists the themes in the order in which Settings offers them.
var Themes = []Theme{Default, Paper, Terminal, Sunny, LCD, Neon, Colorblind, Contrast, Mono}

// String returns the name that flags and the data file use.
func (t Theme) String() string { return palettes[t].name }

// palette holds the colours of one theme.
type palette struct {
	name string

	// The colours of text. Menus are drawn on the terminal's own background, so these have to suit both dark and light.
	logo, accent, muted, danger, prize colorValue

	// board holds the colours of the board, which has a floor of its own. One that is left out is taken from the
	// default theme.
	board [firstShade]colorValue
	skins [Skins]ramp
	// starFood draws food as a star, and the bonus as a diamond.
	starFood bool
}

// valueOf returns the theme's value for a colour.
func (p *palette) valueOf(c Color) colorValue {
	switch {
	case p == &palettes[Mono]:
		return colorValue{}
	case c < firstShade:
		return cmp.Or(p.board[c], palettes[Default].board[c])
	}
	const colorsPerSkin = shades + 1 // Each skin has its body's shades, and then the colour of its head.
	skin, shade := (c-firstShade)/colorsPerSkin, (c-firstShade)%colorsPerSkin
	return p.skins[skin].shade(int(shade))
}

// xterm returns one of xterm's 256 colours, with its fallback among the basic 16.
func xterm(number, basic int) colorValue { return colorValue{xterm: number, basic: basic} }

// basic returns one of the 16 colours that the terminal's colour scheme defines.
func basic(number int) colorValue { return xterm(number, number) }

// skin returns the colours of a snake whose body runs through the stops.
func skin(head colorValue, stops ...colorValue) ramp { return ramp{stops, head} }

var (
	black, white = xterm(16, 0), xterm(231, 15)
	// These three are mid-tones, which read on any background.
	grey, red, amber = xterm(243, terminalDefault), xterm(161, 1), xterm(130, 3)

	greenSkin  = skin(colorValue{193, 11, 0xc8ff94}, colorValue{112, 10, 0x86e23c}, xterm(76, 10), colorValue{41, 2, 0x3ad45e}, xterm(42, 2), colorValue{37, 6, 0x2fbfa0})
	blueSkin   = skin(xterm(195, 15), xterm(33, 4), xterm(81, 12))
	yellowSkin = skin(xterm(230, 15), xterm(208, 3), xterm(220, 11))
	pinkSkin   = skin(xterm(225, 15), xterm(170, 5), xterm(218, 13))
	whiteSkin  = skin(white, xterm(252, 7), xterm(252, 7))
	violetSkin = skin(xterm(189, 15), xterm(99, 6), xterm(141, 14))
)

// palettes holds the palette of each theme. A colour in braces is its xterm number, its basic colour and its
// true colour, in that order. Text colours that a theme leaves out are the terminal's own.
var palettes = [...]palette{
	Default: {
		name: "default", logo: xterm(35, 2), accent: xterm(29, 2), muted: grey, danger: red, prize: amber,
		board: [...]colorValue{
			Floor: {233, 0, 0x161a21}, FloorAlt: {234, 0, 0x1c212a}, Fog: {236, 8, 0x303644}, Hazard: xterm(52, 1),
			Wall: {103, 7, 0x73809f}, WallShade: {60, 8, 0x454f68}, Food: xterm(203, 9), Shine: white, Leaf: xterm(77, 2),
			Gold: xterm(220, 11), Crash: xterm(196, 9), Eye: black, Metal: xterm(252, 15), Wood: xterm(179, 3), WoodShade: xterm(94, 1),
			Poison: xterm(135, 13), Stone: xterm(245, 7), Power: xterm(51, 14), Ghost: xterm(110, 6), Ball: xterm(208, 3),
			Keyhole: xterm(227, 0),
		},
		skins: [...]ramp{greenSkin, blueSkin, yellowSkin, pinkSkin, whiteSkin, violetSkin},
	},
	Sunny: {
		name: "sunny", logo: xterm(172, 3), accent: amber, muted: grey, danger: red, prize: amber, starFood: true,
		board: [firstShade]colorValue{
			Floor: {233, 0, 0x1f1912}, FloorAlt: {234, 0, 0x281f16}, Wall: xterm(137, 7), WallShade: xterm(95, 8), Food: xterm(196, 9), Gold: xterm(213, 13),
			Keyhole: black,
		},
		skins: [...]ramp{
			skin(xterm(230, 15), xterm(226, 11), xterm(220, 11), xterm(214, 3), xterm(208, 3)),
			blueSkin, skin(xterm(193, 15), xterm(34, 2), xterm(119, 10)), pinkSkin, whiteSkin, violetSkin,
		},
	},
	LCD: {
		name: "lcd", logo: xterm(70, 2), accent: xterm(64, 2), muted: grey, danger: red, prize: amber,
		board: [...]colorValue{
			Floor: {149, 2, 0xb2cf62}, FloorAlt: {150, 2, 0xaac75b}, Fog: xterm(107, 6), Hazard: xterm(179, 3),
			Wall: xterm(58, 8), WallShade: xterm(235, 0), Food: xterm(52, 0), Shine: xterm(193, 10), Leaf: xterm(22, 0),
			Gold: xterm(94, 4), Crash: xterm(124, 1), Eye: xterm(193, 10), Metal: xterm(238, 15), Wood: xterm(94, 1), WoodShade: xterm(52, 0),
			Poison: xterm(54, 5), Stone: xterm(240, 8), Power: xterm(24, 4), Ghost: xterm(64, 7), Ball: xterm(88, 1),
			Keyhole: xterm(229, 15),
		},
		skins: [...]ramp{
			skin(xterm(88, 1), xterm(22, 0), xterm(235, 0)), skin(xterm(17, 4), xterm(18, 0), xterm(25, 4)),
			skin(xterm(52, 1), xterm(52, 0), xterm(94, 1)), skin(xterm(53, 5), xterm(53, 0), xterm(126, 5)),
			skin(xterm(235, 8), xterm(240, 8), xterm(240, 8)), skin(xterm(233, 0), xterm(233, 0), xterm(23, 15)),
		},
	},
	Neon: {
		name: "neon", logo: xterm(164, 5), accent: xterm(163, 5), muted: grey, danger: red, prize: amber,
		board: [firstShade]colorValue{
			Floor: {232, 0, 0x0e0a1c}, FloorAlt: {233, 0, 0x161028}, Wall: xterm(63, 12), WallShade: xterm(55, 4),
			Food: xterm(51, 14), Gold: xterm(226, 11), Poison: xterm(118, 10), Power: xterm(208, 3), Ball: xterm(210, 9),
			Keyhole: xterm(226, 11),
		},
		skins: [...]ramp{
			skin(xterm(225, 15), xterm(199, 13), xterm(201, 13), xterm(165, 5), xterm(135, 5)),
			skin(xterm(193, 15), xterm(34, 2), xterm(118, 10)), yellowSkin, blueSkin, whiteSkin, skin(xterm(224, 15), xterm(160, 1), xterm(210, 9)),
		},
	},
	// Blue against orange and white stays apart for eyes that confuse red and green. To those,
	// the six snakes are two each of blue, yellow and grey, which differ in lightness and pattern.
	Colorblind: {
		name: "colorblind", logo: xterm(33, 12), accent: xterm(27, 12), muted: grey, danger: amber, prize: amber,
		board: [firstShade]colorValue{
			Wall: xterm(244, 8), WallShade: xterm(239, 8), Food: xterm(214, 11), Leaf: xterm(250, 7), Gold: white,
			Crash: xterm(208, 3), Hazard: xterm(58, 3), Ghost: xterm(247, 7), Ball: xterm(218, 13), Keyhole: white,
		},
		skins: [...]ramp{
			skin(xterm(195, 15), xterm(45, 14), xterm(39, 14), xterm(33, 12)), skin(white, xterm(245, 7), xterm(255, 15)),
			skin(xterm(230, 15), xterm(142, 3), xterm(227, 11)), skin(xterm(224, 15), xterm(166, 1), xterm(216, 9)),
			skin(xterm(225, 15), xterm(218, 13), xterm(218, 13)), skin(xterm(189, 15), xterm(255, 15), xterm(63, 4)),
		},
	},
	Contrast: {
		name: "contrast",
		board: [firstShade]colorValue{
			Floor: black, FloorAlt: xterm(233, 0), Wall: xterm(250, 7), WallShade: xterm(244, 8), Food: xterm(226, 11), Gold: xterm(213, 13),
			Crash: xterm(210, 9), Poison: xterm(177, 13), Stone: xterm(248, 7), Ghost: xterm(248, 7), Ball: xterm(214, 3),
			Keyhole: black,
		},
		skins: [...]ramp{
			skin(xterm(46, 10), white, xterm(159, 15), xterm(51, 14)), skin(white, xterm(213, 13), xterm(219, 13)), yellowSkin,
			skin(white, xterm(40, 2), xterm(157, 10)), skin(white, xterm(111, 12), xterm(111, 12)), skin(white, xterm(210, 1), xterm(224, 9)),
		},
	},
	Mono: {name: "mono"},
	Paper: {
		name: "paper", logo: xterm(29, 2), accent: xterm(29, 2), muted: grey, danger: red, prize: amber,
		board: [...]colorValue{
			Floor: {255, 15, 0xf7f3e8}, FloorAlt: {254, 15, 0xefeadb}, Fog: {250, 7, 0xc9c6bd}, Hazard: xterm(217, 11),
			Wall: xterm(60, 8), WallShade: xterm(238, 0), Food: xterm(160, 1), Shine: xterm(224, 15), Leaf: xterm(28, 2),
			Gold: xterm(130, 3), Crash: xterm(124, 9), Eye: white, Metal: xterm(238, 0), Wood: xterm(94, 3), WoodShade: xterm(180, 11),
			Poison: xterm(91, 5), Stone: xterm(243, 8), Power: xterm(25, 6), Ghost: xterm(103, 7), Ball: xterm(161, 9),
			Keyhole: xterm(228, 11),
		},
		skins: [...]ramp{
			skin(xterm(22, 0), xterm(28, 2), xterm(29, 2), xterm(30, 6)), skin(xterm(17, 0), xterm(19, 4), xterm(26, 12)),
			skin(xterm(52, 0), xterm(94, 3), xterm(130, 9)), skin(xterm(53, 0), xterm(125, 5), xterm(163, 13)),
			skin(xterm(234, 0), xterm(241, 8), xterm(241, 8)), skin(xterm(17, 0), xterm(55, 6), xterm(98, 5)),
		},
	},
	// The terminal theme uses only the six hues, because in some colour schemes one of the greys is the background.
	// Blue belongs to the walls, so the snakes share the other five.
	Terminal: {
		name: "terminal", logo: basic(2), accent: basic(2), muted: grey, danger: basic(1), prize: basic(3),
		board: [...]colorValue{
			Floor: xterm(16, terminalDefault), FloorAlt: xterm(16, terminalDefault), Fog: basic(4), Hazard: basic(5),
			Wall: basic(4), WallShade: basic(12), Food: basic(1), Shine: basic(9), Leaf: basic(2),
			Gold: basic(3), Crash: basic(9), Eye: black, Metal: basic(6), Wood: basic(3), WoodShade: basic(1),
			Poison: basic(5), Stone: basic(12), Power: basic(14), Ghost: basic(6), Ball: basic(13), Keyhole: basic(11),
		},
		skins: [...]ramp{
			skin(basic(10), basic(2), basic(2)), skin(basic(14), basic(6), basic(6)), skin(basic(11), basic(1), basic(3)),
			skin(basic(13), basic(5), basic(5)), skin(basic(11), basic(3), basic(3)), skin(basic(14), basic(6), basic(5)),
		},
	},
}
