package data

import (
	"cmp"

	"snake/ui/internal/player/prefs"
)

// PlayAs says who plays at the start. If the settings could not be read, the name
// is only a guess, and the first answer from the file replaces it.
func (s *Store) PlayAs(name string, guessed bool) {
	if guessed {
		s.guess, name = name, ""
	}
	s.become(name)
}

func (s *Store) become(name string) {
	s.due = s.due || s.Unsaved()
	s.Store, s.player = s.As(name), name
}

// Player returns the name of who is playing. Every change and query is that player's.
func (s *Store) Player() string { return cmp.Or(s.player, s.guess) }

// Visit makes someone the player for this run, and adds them if need be.
func (s *Store) Visit(name string) {
	s.become(s.Player())
	s.AddPlayer(name)
	s.become(name)
}

// SwitchPlayer is like Visit, but holds at the next start too.
func (s *Store) SwitchPlayer(name string) {
	s.Visit(name)
	s.Set(prefs.Name.Name, name)
}

// RenamePlayer renames a player, or merges them into the one who has the new name.
func (s *Store) RenamePlayer(from, to string) {
	s.Store.RenamePlayer(from, to)
	if from == s.Player() {
		s.become(to)
	}
}
