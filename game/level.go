package game

import (
	"bytes"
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
	Head      Point
	Direction Direction
	Goal      int   // Goal is how many foods clear it in a campaign. 0 asks for a full board.
	Speed     int   // A speed of 0 leaves the choice to the player.
	Edges     Edges // Edges of 0 leave the choice to the player.
	// Starts are the marked places of the second to sixth snake, in that order.
	Starts []Placement
}

// openLevel returns the level without walls that an open board amounts to.
func openLevel(size Size) Level {
	return Level{Size: size, Head: Point{size.Width / 2, size.Height / 2}, Direction: Right}
}

// ID identifies the picture of a valid level: its size, walls and starts, and
// nothing of its header. Score tables are filed under it, so it never changes.
func (l Level) ID() string {
	picture := bytes.Repeat([]byte{'.'}, l.Size.Width*l.Size.Height)
	for _, wall := range l.Walls {
		picture[wall.Y*l.Size.Width+wall.X] = '#'
	}
	picture[l.Head.Y*l.Size.Width+l.Head.X] = '@'
	for i, start := range l.Starts {
		picture[start.At.Y*l.Size.Width+start.At.X] = '2' + byte(i)
	}
	sum := sha256.Sum256(append(picture, l.Size.String()...))
	return hex.EncodeToString(sum[:8])
}

func (l Level) validate() error {
	switch {
	case min(l.Size.Width, l.Size.Height) < 1 || max(l.Size.Width, l.Size.Height) > MaxSide:
		return fmt.Errorf("board %s is out of range: use 1x1 to %s", l.Size, Size{MaxSide, MaxSide})
	case !l.Size.Contains(l.Head):
		return errors.New("the head is off the board")
	case l.Direction.String() == "":
		return errors.New("the head has no direction")
	case l.Goal < 0 || l.Speed < 0 || l.Speed > MaxSpeed || l.Edges > Wrap:
		return errors.New("its goal, speed or edges are out of range")
	}
	for _, wall := range l.Walls {
		if !l.Size.Contains(wall) || wall == l.Head {
			return fmt.Errorf("the wall at %d,%d is off the board or on the head", wall.X, wall.Y)
		}
	}
	return l.validateStarts()
}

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
