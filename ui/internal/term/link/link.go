// Package link tells a guest's program when the network between it and the guest has gone silent.
// A guest is a player who is connected over SSH.
//
// Wi-Fi that fails does not close a connection: packets just stop arriving. A [Monitor] finds that out by
// sending probes that the client has to answer. It probes often only while a game runs, so an idle guest costs little.
package link

import "time"

// SilentMsg tells the screen in front that the guest no longer answers.
// A screen that is nav.Live gets it about 1.4 seconds into the silence at the latest.
type SilentMsg struct {
	Since time.Time // Since is when the guest was last heard.
}

// AliveMsg tells the screen in front that the guest has answered, after a [SilentMsg] or after [Link.Probe].
type AliveMsg struct{}

// Link is what a program can ask of the connection to its guest. No method blocks.
type Link interface {
	// SetLive says whether a game runs, in which a silence has to be noticed quickly.
	SetLive(live bool)
	// LastHeard returns when anything last arrived from the guest.
	LastHeard() time.Time
	// Probe tests the link at once. The program then gets an AliveMsg or a SilentMsg.
	Probe()
}
