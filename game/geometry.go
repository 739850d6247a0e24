package game

import (
	"fmt"
	"strconv"
	"strings"
)

// Point is a cell of the board. (0,0) is the top left, and Y grows downward.
type Point struct{ X, Y int }

// moved returns the point one cell away, whether or not it is on a board.
func (p Point) moved(d Direction) Point {
	switch d {
	case Up:
		p.Y--
	case Right:
		p.X++
	case Down:
		p.Y++
	case Left:
		p.X--
	case Straight: // The point stays where it is.
	}
	return p
}

// Size counts playable cells. The border lies outside them.
type Size struct{ Width, Height int }

// Contains reports whether p is a playable cell.
func (s Size) Contains(p Point) bool {
	return uint(p.X) < uint(s.Width) && uint(p.Y) < uint(s.Height)
}

// within reports whether both sides are in the range from smallest to largest.
func (s Size) within(smallest, largest Size) bool {
	return smallest.Width <= s.Width && s.Width <= largest.Width && smallest.Height <= s.Height && s.Height <= largest.Height
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// MarshalText writes WxH.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads WxH, WXH or W×H. It leaves the range to [Config.Validate].
func (s *Size) UnmarshalText(text []byte) error {
	w, h, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(string(text)), "×", "x"), "x")
	width, widthErr := strconv.ParseUint(strings.TrimSpace(w), 10, 16)
	height, heightErr := strconv.ParseUint(strings.TrimSpace(h), 10, 16)
	if widthErr != nil || heightErr != nil {
		return fmt.Errorf("bad size %q: use WxH, such as 26x20", text)
	}
	*s = Size{int(width), int(height)}
	return nil
}

// Direction is a way to move.
type Direction uint8

// The directions, clockwise. Straight is the absence of a turn.
const (
	Straight Direction = iota
	Up
	Right
	Down
	Left
)

var (
	directionNames = enumNames[Direction]{Up: "up", Right: "right", Down: "down", Left: "left"}
	directions     = [...]Direction{Up, Right, Down, Left}
)

// Opposite returns the way back. Straight has none, and returns itself.
func (d Direction) Opposite() Direction {
	return [...]Direction{Up: Down, Right: Left, Down: Up, Left: Right}[d]
}

func (d Direction) String() string { return directionNames.of(d) }

// UnmarshalText reads up, right, down or left, in either case.
func (d *Direction) UnmarshalText(text []byte) error {
	return directionNames.parse("direction", text, d)
}
