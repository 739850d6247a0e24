package rig

import (
	"fmt"
	"maps"
	"time"

	"snake/game"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/presence"
)

// These keys lead from the top of the lobby to a row.
const (
	ToQuickMatch = "home down"
	ToOpenRoom   = ToQuickMatch + " down"
	ToBigScreen  = ToOpenRoom + " down"
	ToFirstRoom  = ToBigScreen + " down"
)

// Host is a server that listens nowhere.
type Host struct{ line string }

// Start implements [together.Host].
func (h *Host) Start(network bool) error {
	h.line = "ssh -p 2222 127.0.0.1"
	if network {
		h.line = "ssh -p 2222 192.168.100.200"
	}
	return nil
}

// Stop implements [together.Host].
func (h *Host) Stop() { h.line = "" }

// Line implements [together.Host].
func (h *Host) Line() string { return h.line }

// Fingerprint implements [together.Host].
func (h *Host) Fingerprint() string {
	if h.line == "" {
		return ""
	}
	return "SHA256:mVPwvezndPv/ARoIadVY98vAC0g+P/5633yTC4d/wXE"
}

// stoppedClock is a [room.Clock] that stands still.
type stoppedClock time.Time

func (c stoppedClock) Now() time.Time { return time.Time(c) }

func (stoppedClock) AfterFunc(time.Duration, func()) func() bool {
	return func() bool { return true }
}

// Bell counts a ring.
func (f *Terminal) Bell() { f.Bells++ }

// RoomOptions returns those of a room with the default rules.
func RoomOptions(name string) room.Options {
	config := game.DefaultConfig()
	config.Mode = game.Versus
	return room.Options{Name: name, Config: config}
}

// HostingAlone starts the server, and leaves the lobby open.
func (r *Rig) HostingAlone() *Rig {
	return r.Elsewhere(func(s *store.Store) { s.SetInviteCode("k7mp-x3ha") }).Open(nav.Together).Press("down enter").Settle()
}

// Hosting is HostingAlone after Zoë has come and opened the room lunch.
func (r *Rig) Hosting() *Rig {
	Equal(r, "error", r.HostingAlone().Guest("Zoë").Join(RoomOptions("lunch")), nil)
	return r.LobbyChanged()
}

// Guest lets in a window of the guest with a name, which leaves when it is sent away. The program learns of it from LobbyChanged.
func (r *Rig) Guest(name string) *room.Visitor {
	var guest *room.Visitor
	guest = r.Lobby.Arrive(room.Session{
		Player:   store.Player{ID: store.PlayerID("guest " + name), Name: name},
		Changed:  func() {},
		SendAway: func() { guest.Depart() },
	})
	return guest
}

// Crowd lets guests join a room, and makes the first of them ready.
func (r *Rig) Crowd(options room.Options, ready int, names ...string) *Rig {
	guests := make([]*room.Visitor, len(names))
	for i, name := range names {
		guests[i] = r.Guest(name)
		Equal(r, "error", guests[i].Join(options), nil)
	}
	for _, guest := range guests[:ready] {
		guest.SetReady(true)
	}
	return r.LobbyChanged()
}

// LobbyChanged tells the program that the lobby has changed, as the lobby would.
func (r *Rig) LobbyChanged() *Rig { return r.Send(presence.ChangedMsg{}) }

// WithStandings stores players with matches in which they came in the order of their names.
func (r *Rig) WithStandings(names ...string) *Rig {
	return r.Elsewhere(func(s *store.Store) {
		s.AddPlayer("player") // The first name goes to the one who plays in the test.
		var places []store.Place
		for i, name := range names {
			places = append(places, store.Place{Player: s.AddPlayer(name).ID, Rank: i + 1})
		}
		for i := range 3 {
			s.RecordMatch(store.MatchResult{ID: store.GameID(fmt.Sprint("match", i)), Date: r.Now, Places: places})
		}
	})
}

func init() {
	maps.Copy(Tour, map[string]func(*Rig){
		"host":       func(r *Rig) { r.Open(nav.Together) },
		"lobby":      func(r *Rig) { r.WithStandings("Kim", "Lee").Hosting() },
		"presence":   func(r *Rig) { r.Hosting().Open(nav.Welcome{}) },
		"quit-host":  func(r *Rig) { r.Hosting().Open(nav.Welcome{}).Press("q") },
		"new-room":   func(r *Rig) { r.Hosting().Press(ToOpenRoom + " enter down right") },
		"room":       func(r *Rig) { r.Hosting().Press(ToFirstRoom + " enter") },
		"room-rules": func(r *Rig) { r.HostingAlone().Press("m r") },
		"countdown": func(r *Rig) {
			r.Hosting().Press(ToFirstRoom+" enter enter").Crowd(RoomOptions("lunch"), 6, "Kim", "Lee", "Ann", "Bo", "Cy", "Di", "Ed")
		},
		"big-screen": func(r *Rig) { r.WithStandings("Kim", "Lee").Hosting().Open(nav.BigScreen{Room: "lunch"}) },
	})
}
