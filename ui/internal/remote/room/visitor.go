package room

import (
	"slices"

	"snake/store"
	"snake/ui/internal/remote/arenahost"
)

// Session describes a window that enters the lobby.
type Session struct {
	Player store.Player

	// IsSpectator marks a big screen, which only shows the event to an audience. It is not listed, and cannot play.
	IsSpectator bool

	// Changed is called when a view that the visitor has read is out of date.
	// It runs with the lobby's mutex held, so it must neither block nor call the lobby.
	Changed func()

	// SendAway ends the session. It is nil for the host's own window.
	SendAway func()
}

// Visitor is one session's handle on the lobby.
type Visitor struct {
	lobby   *Lobby
	session Session

	room     *room // room is nil unless the visitor has joined one.
	silent   bool  // silent is set while the session's network link does not answer.
	tooSmall bool  // tooSmall is set while the window cannot show the room's board.

	arenaViewer *arenahost.Viewer // arenaViewer is nil unless the visitor spectates the arena. The mutex does not guard it.
}

// Arrive adds a session to the lobby, until [Visitor.Depart].
func (l *Lobby) Arrive(session Session) *Visitor {
	defer l.lock()()
	v := &Visitor{lobby: l, session: session}
	isNews := !session.IsSpectator && len(l.windowsOf(session.Player.ID)) == 0
	if isNews && len(l.visitors) > 0 {
		l.announce(News{Player: session.Player})
	}
	l.visitors = append(l.visitors, v)
	l.overviewChanged()
	return v
}

// Depart takes the session out of its room and out of the lobby.
func (v *Visitor) Depart() {
	v.StopSpectatingArena()
	l := v.lobby
	defer l.lock()()
	v.leaveRoom()
	l.visitors = slices.DeleteFunc(l.visitors, func(other *Visitor) bool { return other == v })
	l.presence.readers.remove(v)
	l.standingsReaders.remove(v)
	l.overviewChanged()
}

// Player returns whose session this is.
func (v *Visitor) Player() store.Player {
	defer v.lobby.lock()()
	return v.session.Player
}

// SetPlayer tells the lobby that the session's player has a new name, or that the host now plays as somebody else.
func (v *Visitor) SetPlayer(player store.Player) {
	defer v.lobby.lock()()
	v.session.Player = player
	v.lobby.replacePlayer(player.ID, player)
}

// SetSilent tells the lobby whether the session's network link has stopped answering. A silent window is not
// listed, and the computer steers its snake. It keeps its seat and its place in the queue for when the link is back.
func (v *Visitor) SetSilent(silent bool) {
	defer v.lobby.lock()()
	v.silent = silent
	if v.room != nil {
		v.room.update()
	}
	v.lobby.overviewChanged()
}

// SendAway ends every session of a guest. Only the host's visitor can do so.
func (v *Visitor) SendAway(guest store.PlayerID) {
	v.lobby.mu.Lock()
	windows := v.lobby.windowsOf(guest)
	v.lobby.mu.Unlock()
	for _, window := range windows {
		if !v.isGuest() && window.isGuest() {
			window.session.SendAway()
		}
	}
}

// isGuest needs no mutex, since SendAway never changes.
func (v *Visitor) isGuest() bool { return v.session.SendAway != nil }

// windowsOf returns all sessions of a player.
func (l *Lobby) windowsOf(id store.PlayerID) []*Visitor {
	var windows []*Visitor
	for _, v := range l.visitors {
		if v.session.Player.ID == id && !v.session.IsSpectator {
			windows = append(windows, v)
		}
	}
	return windows
}

// replacePlayer applies a rename or a merge of players, in every place that refers to the player with the ID.
func (l *Lobby) replacePlayer(id store.PlayerID, with store.Player) {
	for _, v := range l.windowsOf(id) {
		v.session.Player = with
	}
	for _, r := range l.rooms {
		r.replacePlayer(id, with)
	}
	if l.presence.news.Player.ID == id {
		l.presence.news.Player = with
	}
	l.overviewChanged()
}
