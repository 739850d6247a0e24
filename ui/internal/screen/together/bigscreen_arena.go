package together

import (
	"strconv"

	"snake/game"
	"snake/game/arena"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/view/arenaview"
)

const (
	// arenaName is the argument that the command "watch" accepts in place of a room's name to follow the arena.
	arenaName = "arena"

	// arenaLeaders is how many of the longest snakes the sidebar lists.
	arenaLeaders = 4
)

// arenaPicture is the arena at one move. It is drawn as the move is read, since a snapshot cannot be kept.
type arenaPicture struct {
	board   layout.Block
	entries []entry
}

// drawArena draws the arena around its leader, and lists the longest snakes.
func (s *bigScreen) drawArena(area game.Size) *arenaPicture {
	w, picture := s.window, &arenaPicture{}
	people := w.Say(text.PeopleCount, s.visitor.Arena().People())
	picture.entries = []entry{{kind: headingEntry, name: w.Say(text.Arena.Name), note: people}}

	s.visitor.SpectateArena(func(snapshot *arena.Snapshot) {
		picture.board = s.arenaPainter.DrawLeader(snapshot, area.Width, area.Height)
		for _, id := range snapshot.Leaders[:min(len(snapshot.Leaders), arenaLeaders)] {
			snake := snapshot.Snake(id)
			e := entry{kind: snakeEntry, name: arenaview.Name(w, snake.Identity), skin: arenaview.SkinOf(id), value: strconv.Itoa(snake.Length)}
			picture.entries = append(picture.entries, e)
		}
	})
	return picture
}
