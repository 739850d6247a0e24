package level

import (
	"bytes"
	"fmt"

	"snake/game"
)

// Format writes a valid level as a file that [Parse] reads back. Floor is drawn
// as dots, since chats and mails squeeze spaces.
func Format(l game.Level) []byte {
	var file bytes.Buffer
	field := func(key string, value any, present bool) {
		if present {
			fmt.Fprintf(&file, "%s = %v\n", key, value)
		}
	}
	name, author := cleanName(l.Name), cleanName(l.Author)
	field("name", name, name != "")
	field("author", author, author != "")
	field("goal", l.Goal, l.Goal != 0)
	field("speed", l.Speed, l.Speed != 0)
	field("edges", l.Edges, l.Edges != 0)
	field("direction", l.Direction, l.Direction != game.Right)
	fmt.Fprintf(&file, "%s\n%s%s\n", startMarker, draw(l), endMarker)
	return file.Bytes()
}

func draw(l game.Level) []byte {
	var picture []byte
	for y := -1; y <= l.Size.Height; y++ {
		for x := -1; x <= l.Size.Width; x++ {
			if l.Size.Contains(game.Point{X: x, Y: y}) {
				picture = append(picture, floorMark)
			} else {
				picture = append(picture, wallMark)
			}
		}
		picture = append(picture, '\n')
	}
	index := func(p game.Point) int { return (p.Y+1)*(l.Size.Width+borderCells+1) + p.X + 1 }
	for _, wall := range l.Walls {
		picture[index(wall)] = wallMark
	}
	picture[index(l.Head)] = headMark
	return picture
}
