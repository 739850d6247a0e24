// Package server lets guests in over SSH. It decides who each one is, and holds them to the limits.
// What a guest then runs is up to [Config.Handler].
//
// A connection passes through these files in turn:
//
//   - unauthenticated.go bounds how many connections can be on their way in, and for how long.
//   - handshake.go picks the best of the keys that the client has. The handshake itself keeps nobody out.
//   - admission.go finds the guest's player, or adds one, and asks for a code or a name where it has to.
//   - session.go registers the guest, runs the handler, and says why the visit has ended.
//
// Two goroutines work for the whole server. The one in watch.go ends the visits of guests whose access the
// host has revoked, and the one in save.go writes the store's queued changes and logs any failure.
package server
