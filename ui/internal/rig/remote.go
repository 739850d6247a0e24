package rig

import (
	"time"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/term/link"
)

// Remote is the network link of a guest, which a test can silence. See [Rig.OverNetwork].
type Remote struct {
	Live, Unattended bool // Live and Unattended hold what the program has last asked for.

	rig         *Rig
	silentSince time.Time // silentSince is zero while the link works.
}

// OverNetwork makes the next program that opens run over a link, which works until the test says otherwise.
func (r *Rig) OverNetwork() *Rig {
	r.Remote = &Remote{rig: r}
	return r
}

// SetLive implements [app.Remote].
func (l *Remote) SetLive(live bool) { l.Live = live }

// SetUnattended implements [app.Remote].
func (l *Remote) SetUnattended(unattended bool) { l.Unattended = unattended }

// SetLanguage implements [app.Remote].
func (l *Remote) SetLanguage(text.Language) {}

// LastHeard implements [app.Remote].
func (l *Remote) LastHeard() time.Time {
	if l.silentSince.IsZero() {
		return l.rig.Now
	}
	return l.silentSince
}

// Probe implements [app.Remote]. It has nothing to do, since a link that works has always just been heard.
func (l *Remote) Probe() {}

// GoSilent stops the link. The program learns of that only from NoticeSilence.
func (l *Remote) GoSilent() { l.silentSince = l.rig.Now }

// NoticeSilence tells the program of the silence, as the server does after a second or so.
func (l *Remote) NoticeSilence() { l.rig.Send(link.SilentMsg{Since: l.silentSince}) }

// ComeBack ends the silence, and tells the program.
func (l *Remote) ComeBack() {
	l.silentSince = time.Time{}
	l.rig.Send(link.AliveMsg{})
}
