package data

import (
	"crypto/rand"

	"snake/store"
)

const inviteSetting = "invite-code"

// InviteCode returns the code that lets a new guest in, or "" if the host has none yet.
func InviteCode(s store.Snapshot) string { return s.Settings()[inviteSetting] }

// NewInviteCode replaces the code with one of 8 signs, none of which can be misread as another.
func NewInviteCode(s *store.Store) {
	const signs = "abcdefghjkmnpqrstuvwxyz23456789"
	code := make([]byte, 8)
	_, _ = rand.Read(code) // It never fails.
	for i, b := range code {
		code[i] = signs[int(b)%len(signs)]
	}
	s.Set(inviteSetting, string(code[:4])+"-"+string(code[4:]))
}
