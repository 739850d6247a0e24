package data

import (
	"cmp"

	"snake/store"
	"snake/ui/internal/prefs"
)

// PlayAs says who plays at the start. If the settings could not be read, the name
// is only a guess, and the first answer from the file replaces it.
func (s *Store) PlayAs(name string, guessed bool) {
	if s.player, s.guess = name, ""; guessed {
		s.player, s.guess = "", name
	}
}

// Player returns the name of who is playing. Every change and query is that player's.
func (s *Store) Player() string { return cmp.Or(s.player, s.guess) }

// Visit makes someone the player for this run, and adds them if need be.
func (s *Store) Visit(name string) {
	s.change().As(s.Player()).AddPlayer(name)
	s.player = name
}

// SwitchPlayer is like Visit, but holds at the next start too.
func (s *Store) SwitchPlayer(name string) {
	s.Visit(name)
	s.change().Set(prefs.Name.Name, name)
}

// RenamePlayer renames a player, or merges them into the one who has the new name.
func (s *Store) RenamePlayer(from, to string) {
	if s.change().RenamePlayer(from, to); from == s.Player() {
		s.player = to
	}
}

// RemovePlayer deletes all that is a player's own. It must not be the one who is playing.
func (s *Store) RemovePlayer(name string) { s.change().RemovePlayer(name) }

// GiveScore puts another player's name on a score.
func (s *Store) GiveScore(r store.Result, to string) { s.change().As(s.Player()).GiveScore(r, to) }

// DeleteScore takes a score out of its table.
func (s *Store) DeleteScore(r store.Result) { s.change().DeleteScore(r) }

// RestoreScore undoes DeleteScore.
func (s *Store) RestoreScore(r store.Result) { s.change().RestoreScore(r) }

// SkipStreak marks a daily game that is begun on another day than its own.
func (s *Store) SkipStreak(id store.GameID) { s.change().SkipStreak(id) }

// Raise keeps the highest value that the player has reached under a name.
func (s *Store) Raise(name string, value int) { s.change().Raise(name, value) }
