package nav

// Arena plays in the arena.
type Arena struct {
	// Shared joins the arena of the server. Otherwise the player is alone with computers, and the other fields apply.
	Shared bool
	Snakes int     // Snakes is the number of snakes in the arena, or 0 for the default.
	Seed   *uint64 // Seed is nil for a random one.
}

// ArenaScores shows the best lives in the arena.
type ArenaScores struct{}

func (Arena) route()       {}
func (ArenaScores) route() {}
