package room

import (
	"time"

	"snake/store"
)

const (
	// newsTime is how long the lobby shows an arrival or a new room as [News].
	newsTime = 8 * time.Second

	// Notifying everybody of a change makes each session render a frame. So after doing that, the lobby waits this
	// long for each session that it notified, and then reports all further changes at once. That keeps the cost
	// the same for any crowd: 30 people see a change within a second, and 200 within 6 seconds.
	pausePerReader = 30 * time.Millisecond
)

// Overview is the lobby at one moment. All visitors share its slices, so nobody may change them.
type Overview struct {
	People []Person // People lists each player once, in the order of arrival.
	Rooms  []Summary
	News   News

	IsHosting bool
	// GuestSessions counts the connections that would end if the host quit.
	GuestSessions int
}

// Person is a player who is here.
type Person struct {
	store.Player
	Room    string // Room is "" unless one of their windows is in a room.
	IsGuest bool
}

// Summary is what the lobby shows of a room.
type Summary struct {
	Options
	People      int
	HasFreeSeat bool
	IsPlaying   bool
	IsStarting  bool // IsStarting is set while the countdown runs.
}

// News is the latest event in the lobby: Player has opened a room if Room is set, and otherwise has arrived.
// The zero value means that there is no news.
type News struct {
	Player store.Player
	Room   string
}

// presence caches the overview, and notifies its readers of changes.
type presence struct {
	overview *Overview // overview is nil while it is out of date.
	readers  subscribers

	news     News
	newsEnds timer

	quietUntil time.Time // Readers are not notified of any change before this time.
	delayed    timer     // delayed runs while a notification waits for quietUntil.
}

// Overview returns who is here, and the rooms. It also subscribes the visitor to the next change of these.
func (v *Visitor) Overview() Overview {
	defer v.lobby.lock()()
	v.lobby.presence.readers.add(v)
	return v.lobby.overview()
}

// overview returns the cached overview, and rebuilds it first if it is out of date.
func (l *Lobby) overview() Overview {
	if l.presence.overview != nil {
		return *l.presence.overview
	}
	o := Overview{People: l.people(), News: l.presence.news, IsHosting: l.stopFollowing != nil}
	for _, v := range l.visitors {
		if v.isGuest() {
			o.GuestSessions++
		}
	}
	for _, r := range l.rooms {
		if summary := r.summary(); summary.People > 0 || summary.IsPlaying {
			o.Rooms = append(o.Rooms, summary)
		}
	}
	l.presence.overview = &o
	return o
}

// people returns the players who have at least one session whose connection is not silent. Spectators are left out.
func (l *Lobby) people() []Person {
	people := make([]Person, 0, len(l.visitors))
	indexOf := make(map[store.PlayerID]int, len(l.visitors))
	for _, v := range l.visitors {
		if v.silent || v.session.IsSpectator {
			continue
		}
		player := v.session.Player
		i, listed := indexOf[player.ID]
		if !listed {
			i = len(people)
			indexOf[player.ID] = i
			people = append(people, Person{Player: player})
		}
		people[i].IsGuest = people[i].IsGuest || v.isGuest()
		if v.room != nil {
			people[i].Room = v.room.Name
		}
	}
	return people
}

// overviewChanged drops the cached overview, and notifies its readers: at once, or when the pause since the last notification is over.
func (l *Lobby) overviewChanged() {
	p := &l.presence
	p.overview = nil
	if p.delayed.isRunning() || p.readers.isEmpty() {
		return
	}
	now := l.Clock.Now()
	if now.Before(p.quietUntil) {
		p.delayed.start(l, p.quietUntil.Sub(now), l.overviewChanged)
		return
	}
	p.quietUntil = now.Add(time.Duration(len(p.readers.waiting)) * pausePerReader)
	p.readers.notify()
}

// announce shows news for newsTime, and rings the terminal bell of everybody else who waits alone in a room.
func (l *Lobby) announce(news News) {
	l.presence.news = news
	l.presence.newsEnds.start(l, newsTime, func() {
		l.presence.news = News{}
		l.overviewChanged()
	})
	for _, r := range l.rooms {
		r.ringIfAlone(news.Player.ID)
	}
}
