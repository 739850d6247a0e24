package game

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
)

// MaxSnakes is the most snakes that share a board.
const MaxSnakes = 6

// Placement is where a snake's head starts, and which way it faces.
type Placement struct {
	At      Point
	Heading Direction
}

// Level is a board with walls and a marked start.
type Level struct {
	Name      string
	Author    string
	Size      Size
	Walls     []Point
	Head      Point     // Head is where the first snake starts.
	Direction Direction // Direction is the way that it faces.
	Goal      int       // Goal is how many foods clear it in a campaign. 0 asks for a full board.
	Speed     int       // Speed is 0 to leave the choice to the player.
	Edges     Edges     // Edges is 0 to leave the choice to the player.
	// Starts are the marked places of the second to sixth snake, in that order.
	Starts []Placement
	// Warps are the level's teleporters.
	Warps []Warp
	// Twists apply in a campaign. Elsewhere they are a suggestion, as Speed is: [Config.Twists] decides.
	Twists Twists
	// Lesson is a line that a campaign shows before the level. Replays do not store it.
	Lesson string
}

// openLevel returns the level without walls that an open board amounts to.
func openLevel(size Size) Level {
	return Level{Size: size, Head: Point{size.Width / 2, size.Height / 2}, Direction: Right}
}

// NeedsFormat2 reports whether the level has something that level format 1 cannot hold.
func (l Level) NeedsFormat2() bool { return len(l.Starts) > 0 || len(l.Warps) > 0 || l.Twists != 0 }

// Picture returns a valid level's cells row by row, each as the character that a level file has for it.
func (l Level) Picture() []byte {
	picture := bytes.Repeat([]byte{'.'}, l.Size.Width*l.Size.Height)
	draw := func(p Point, mark byte) { picture[p.Y*l.Size.Width+p.X] = mark }
	for _, wall := range l.Walls {
		draw(wall, '#')
	}
	draw(l.Head, '@')
	for i, start := range l.Starts {
		draw(start.At, '2'+byte(i))
	}
	for _, w := range l.Warps {
		for _, p := range w.cells() {
			draw(p, w.mark(p))
		}
	}
	return picture
}

// ID identifies the picture of a valid level: its size, walls, starts and warps,
// and nothing of its header. It is the key of the level's score tables, so it must never change.
func (l Level) ID() string {
	sum := sha256.Sum256(append(l.Picture(), l.Size.String()...))
	return hex.EncodeToString(sum[:8])
}

// validate returns an error for the first thing that makes the level unplayable, or nil.
func (l Level) validate() error {
	switch {
	case min(l.Size.Width, l.Size.Height) < 1 || max(l.Size.Width, l.Size.Height) > MaxSide:
		return fmt.Errorf("board %s is out of range: use 1x1 to %s", l.Size, Size{MaxSide, MaxSide})
	case !l.Size.Contains(l.Head):
		return errors.New("the head is off the board")
	case l.Direction.String() == "":
		return errors.New("the head has no direction")
	case l.Goal < 0 || l.Speed < 0 || l.Speed > MaxSpeed || l.Edges > Wrap || l.Twists&^knownTwists != 0:
		return errors.New("its goal, speed, edges or twists are out of range")
	}
	for _, wall := range l.Walls {
		if !l.Size.Contains(wall) || wall == l.Head {
			return fmt.Errorf("the wall at %d,%d is off the board or on the head", wall.X, wall.Y)
		}
	}
	return cmp.Or(l.validateStarts(), l.validateWarps())
}

// validateStarts checks the marked starts of the second and further snakes.
func (l Level) validateStarts() error {
	if len(l.Starts) >= MaxSnakes {
		return fmt.Errorf("it marks %d starts, and %d is the most", 1+len(l.Starts), MaxSnakes)
	}
	taken := []Point{l.Head}
	for _, start := range l.Starts {
		switch number := len(taken) + 1; {
		case !l.Size.Contains(start.At):
			return fmt.Errorf("start %d is off the board", number)
		case start.Heading.String() == "":
			return fmt.Errorf("start %d has no direction", number)
		case slices.Contains(taken, start.At) || slices.Contains(l.Walls, start.At):
			return fmt.Errorf("start %d is on a wall or on another start", number)
		}
		taken = append(taken, start.At)
	}
	return nil
}
