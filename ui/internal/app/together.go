package app

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/presence"
	"snake/ui/internal/screen/together"
	"snake/ui/internal/term/link"
)

// This file connects a session to the lobby of its process.

// enterLobby registers the session with the lobby, and sets a.Visitor. A session that opens on the big screen (the view
// for a projector) is only a spectator.
func (a *Model) enterLobby(o Options, first nav.Route) {
	lobby := o.Lobby
	if lobby == nil {
		lobby = room.NewLobby(o.Store, func(error) {})
	}
	a.address = o.Address
	if o.Host != nil {
		a.address = o.Host
	}

	_, isSpectator := first.(nav.BigScreen)
	a.playerInLobby = a.namedPlayer()
	a.Visitor = lobby.Arrive(room.Session{
		Player:      a.playerInLobby,
		IsSpectator: isSpectator,
		Changed:     func() { a.terminal.Post(presence.ChangedMsg{}) },
		SendAway:    o.SendAway,
	})
}

// namedPlayer returns the player, with their login name if they have given no other.
func (a *Model) namedPlayer() store.Player {
	return store.Player{ID: a.Store.Player().ID, Name: a.Store.PlayerName()}
}

// updateLobby notifies the lobby when a guest's connection goes silent or comes back, and when the player or their name
// changes.
func (a *Model) updateLobby(msg tea.Msg) {
	switch msg.(type) {
	case link.SilentMsg:
		a.Visitor.SetSilent(true)
	case link.AliveMsg:
		a.Visitor.SetSilent(false)
	}
	if player := a.namedPlayer(); player != a.playerInLobby {
		a.playerInLobby = player
		a.Visitor.SetPlayer(player)
	}
}

// askBeforeQuitting replaces an action that would end the host's program, and with it the guests' games, by a question.
func (a *Model) askBeforeQuitting(action nav.Action) nav.Action {
	closesAll := action.Close == nav.All || (action.Close == nav.Front && len(a.Stack) == 1)
	quits := closesAll && action.Open == nil
	_, isConfirmed := a.Front().Screen.(*together.QuitQuestion)
	if quits && !isConfirmed && a.host != nil && a.Visitor.Overview().GuestSessions > 0 {
		return nav.Push(nav.QuitQuestion)
	}
	return action
}

// roomScreen returns the screen of the room that a route names.
func (a *Model) roomScreen(route nav.Room) nav.Screen {
	route.Request.Mode = game.Versus
	options := room.Options{Name: route.Name, Config: a.config(route.Request, a.Seed()), Computers: route.Request.Lineup.Computers()}
	return a.enterRoom(together.Entrance{Options: options})
}

// quickMatchScreen returns the screen of any room with a free seat. A room that it
// has to open gets the default rules, whose board fits everybody's window.
func (a *Model) quickMatchScreen() nav.Screen {
	config := game.DefaultConfig()
	config.Mode, config.Players = game.Versus, match.MinSeats
	return a.enterRoom(together.Entrance{Options: room.Options{Config: config}, IsQuick: true})
}

// enterRoom returns the room screen, which joins or opens the room when it starts.
func (a *Model) enterRoom(entrance together.Entrance) nav.Screen {
	bell := func() tea.Msg {
		a.terminal.Bell()
		return nil
	}
	speaker := together.Speaker{Play: a.sound, Bell: bell}
	return together.NewRoom(a.Window, a.Clock, &a.Settings.Settings, speaker, a.Visitor, entrance)
}

// scratchSettings returns a copy of the player's settings whose changes are not saved, for choosing a room's rules.
func (a *Model) scratchSettings() *data.Settings {
	return a.Store.Scratch().NewSettings(a.Settings.Settings, a.Settings.Settings, nil)
}

// resolverFor returns a resolver that uses the given settings instead of the player's own.
func (a *Model) resolverFor(settings *data.Settings) prefs.ConfigResolver {
	return func(request prefs.GameRequest) game.Config {
		return request.Config(settings.Settings, a.startContext(0))
	}
}
