package level

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"snake/game"
)

// CanonicalText returns the canonical text of a valid level, which [Parse] reads back. It uses format 1
// where that is enough, and draws floor as dots, since chats and mails squeeze spaces.
//
// The text must never change by a byte. The checksums of replays cover it, and stars,
// drafts and remembered games are stored with its hash as their key.
func CanonicalText(l game.Level) []byte {
	var file bytes.Buffer
	field := func(key string, value any, present bool) {
		if present {
			fmt.Fprintf(&file, "%s = %v\n", key, value)
		}
	}
	name, author := cleanName(l.Name), cleanName(l.Author)
	field(formatKey, newestFormat, l.NeedsFormat2())
	field("name", name, name != "")
	field("author", author, author != "")
	field(lessonKey, cleanName(l.Lesson), cleanName(l.Lesson) != "")
	field("goal", l.Goal, l.Goal != 0)
	field("speed", l.Speed, l.Speed != 0)
	field("edges", l.Edges, l.Edges != 0)
	field("direction", headingsOf(l), l.Direction != game.Right || len(l.Starts) > 0)
	field(twistsKey, strings.ReplaceAll(l.Twists.String(), ",", ", "), l.Twists != 0)
	fmt.Fprintf(&file, "%s\n%s%s\n", startMarker, framedPicture(l), endMarker)
	return file.Bytes()
}

// Digest returns a short hash of a level's canonical text. Unlike [game.Level.ID], which covers only
// the picture, it tells apart any two levels that differ. It is stored, so it must never change.
func Digest(l game.Level) string { return fmt.Sprintf("%.8x", sha256.Sum256(CanonicalText(l))) }

// Equal reports whether two levels have the same canonical text.
func Equal(a, b game.Level) bool {
	return a.Name == b.Name && bytes.Equal(CanonicalText(a), CanonicalText(b)) // The names settle most cases quickly.
}

// headingsOf returns the value of the key "direction": the heading of each start, in order.
func headingsOf(l game.Level) string {
	headings := []string{l.Direction.String()}
	for _, start := range l.Starts {
		headings = append(headings, start.Heading.String())
	}
	return strings.Join(headings, ", ")
}

// framedPicture returns the lines of the level's picture, with an outer ring of wall around them.
func framedPicture(l game.Level) []byte {
	border := append(bytes.Repeat([]byte{wallMark}, l.Size.Width+borderCells), '\n')
	picture := slices.Clone(border)
	for row := range slices.Chunk(l.Picture(), l.Size.Width) {
		picture = append(append(append(picture, wallMark), row...), wallMark, '\n')
	}
	return append(picture, border...)
}
