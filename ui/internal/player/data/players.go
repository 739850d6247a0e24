package data

import (
	"cmp"

	"snake/store"
)

// Player returns who is playing, as last read from the store. Every change and query applies to that player. The ID is
// "" until the data file has been read, and the store treats "" as the player who was chosen last.
func (s *Session) Player() store.Player { return s.player }

// PlayerName returns the name of who is playing, or the login name if they have none.
func (s *Session) PlayerName() string { return s.NameOf(s.player) }

// NameOf returns the name of a player, or the login name for one who has none.
func (s *Session) NameOf(p store.Player) string { return cmp.Or(p.Name, s.loginName) }

// PlayAs makes somebody the player for the rest of this run.
func (s *Session) PlayAs(p store.Player) {
	if p.ID != s.player.ID {
		s.Store = s.As(p.ID)
	}
	s.player = p
}

// SwitchPlayer is like [Session.PlayAs], but also stores the choice for the next start. A guest's choice is not stored.
func (s *Session) SwitchPlayer(p store.Player) {
	s.PlayAs(p)
	if !s.IsGuest() {
		s.ChoosePlayer(p.ID)
	}
}

// Introduce gives the player their first name. The games that have ended in this run go with it.
func (s *Session) Introduce(name string) { s.PlayAs(s.Store.Introduce(name, s.finished)) }
