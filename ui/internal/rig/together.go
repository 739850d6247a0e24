package rig

import (
	"snake/game"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/together"
)

// Host is a server that listens nowhere.
type Host struct{ line string }

// Start is part of [together.Host].
func (h *Host) Start(network bool) error {
	h.line = map[bool]string{false: "ssh -p 2222 127.0.0.1", true: "ssh -p 2222 192.168.100.200"}[network]
	return nil
}

// Stop is part of [together.Host].
func (h *Host) Stop() { h.line = "" }

// Line is part of [together.Host].
func (h *Host) Line() string { return h.line }

// Fingerprint is part of [together.Host].
func (h *Host) Fingerprint() string {
	if h.line == "" {
		return ""
	}
	return "SHA256:mVPwvezndPv/ARoIadVY98vAC0g+P/5633yTC4d/wXE"
}

// Hosting opens the lobby, in which Zoë has a room. If she is sent away, she leaves.
func (r *Rig) Hosting() *Rig {
	r.Elsewhere(func(s *store.Store) { s.SetInviteCode("k7mp-x3ha") }).Open(nav.Together).Press("down enter")
	config := game.DefaultConfig()
	config.Mode = game.Versus
	var guest *room.Visitor
	guest = r.Lobby.Arrive(room.Person{Name: "Zoë"}, func() {}, func() { guest.Depart() })
	Equal(r, "error", guest.Join(room.Options{Name: "lunch", Config: config}), nil)
	return r.Send(together.ChangedMsg{})
}
