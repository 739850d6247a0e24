package store

import (
	"crypto/rand"
	"time"

	"snake/game"
	"snake/game/replay"
)

// GameID identifies a game, however often and in whichever window it is continued.
type GameID string

// NewGameID returns an ID that no other game has.
func NewGameID() GameID { return GameID(rand.Text()) }

// Result summarizes a game, finished or not.
type Result struct {
	ID        GameID
	Table     TableID
	LevelName string

	// Player is whose game it is. The store fills it in. A score that is older than its
	// player, or whose player has been removed, may have an ID that finds nobody, or none.
	Player PlayerID

	// Name is the player's name. The store replaces it with the present one, unless the player has none.
	Name string

	// Opponent is who steers the second snake against a human, such as "hard". In any other
	// match it lists who steers each snake, with commas between them. It is "" for a lone snake.
	Opponent string

	// SeatNames holds the names that the people in a match on a server had at the time.
	SeatNames replay.SeatNames

	Champion int // Champion is the seat (the snake's number, from 1) that won the match, or 0.
	Score    int
	Length   int // Length is the greatest that was reached.
	Speed    int // Speed is the slowest that was used.
	Moves    int
	Eaten    int
	Elapsed  time.Duration
	Status   game.Status
	Date     time.Time
}

// ResultOf sums up a game as it stands.
func ResultOf(id GameID, g *game.Game, name string, date time.Time) Result {
	r := Result{
		ID: id, Table: TableOf(g.Config()), Name: name, Date: date,
		Score: g.Score(), Length: g.Longest(), Speed: g.SlowestSpeed(),
		Moves: g.Moves(), Eaten: g.Eaten(), Elapsed: g.Elapsed(), Status: g.Status(),
	}
	if seat, decided := g.Champion(); decided {
		r.Champion = seat + 1
	}
	if levels := g.Config().Levels; len(levels) > 0 {
		r.LevelName = levels[0].Name
	}
	return r
}
