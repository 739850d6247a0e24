package game

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
)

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
}

// openLevel returns the level without walls that an open board amounts to.
func openLevel(size Size) Level {
	return Level{Size: size, Head: Point{size.Width / 2, size.Height / 2}, Direction: Right}
}

// ID identifies the picture of a valid level: its size, walls and head, and
// nothing of its header. Score tables are filed under it, so it never changes.
func (l Level) ID() string {
	picture := bytes.Repeat([]byte{'.'}, l.Size.Width*l.Size.Height)
	for _, wall := range l.Walls {
		picture[wall.Y*l.Size.Width+wall.X] = '#'
	}
	picture[l.Head.Y*l.Size.Width+l.Head.X] = '@'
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
	return nil
}
