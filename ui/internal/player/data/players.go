package data

import (
	"cmp"

	"snake/store"
)

// Player returns who is playing, as the store last gave them. Every change and query is
// that player's. The ID is "" until the data file could be read, and then stands for whoever was chosen last.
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

// SwitchPlayer is like [Session.PlayAs], but also holds at the next start.
func (s *Session) SwitchPlayer(p store.Player) {
	s.PlayAs(p)
	if !s.IsGuest() {
		s.ChoosePlayer(p.ID)
	}
}

// Introduce gives the player their first name. The games that have ended in this run go with it.
func (s *Session) Introduce(name string) { s.PlayAs(s.Store.Introduce(name, s.finished)) }
