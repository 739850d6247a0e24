// Package presence says in one line who else is here. The main menu, the lobby and a room all show that line.
package presence

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/remote/room"
)

// ChangedMsg tells the screen in front that something which it has read from the lobby is out of date.
type ChangedMsg struct{}

// KeyMatch joins the others for a match, from the menu or the lobby.
var KeyMatch = keymap.Bind("m")

// Company is the lobby as one player sees it.
type Company struct {
	room.Overview
	Own store.PlayerID
}

// Read returns the visitor's company. A [ChangedMsg] follows when that is out of date.
func Read(visitor *room.Visitor) Company {
	return Company{Overview: visitor.Overview(), Own: visitor.Player().ID}
}

// Others returns how many other people are here, and the one of them who came last.
func (c Company) Others() (count int, newest room.Person) {
	for _, person := range c.People {
		if person.ID != c.Own {
			count++
			newest = person
		}
	}
	return count, newest
}

// IsAlone reports whether nobody else is here.
func (c Company) IsAlone() bool {
	count, _ := c.Others()
	return count == 0
}

// Line returns the styled line, such as "Kim and 3 others are here · a seat is free in lunch",
// or "" if nobody else is here. What does not fit the width is left off its end.
func (c Company) Line(w *widget.Window, width int) string {
	if c.IsAlone() {
		return ""
	}
	parts, style := c.parts(w), w.Logo
	if c.hasNews() {
		style = w.Prize
	}
	for len(parts) > 1 && ansi.StringWidth(w.Dotted(parts...)) > width {
		parts = parts[:len(parts)-1]
	}
	return style.Render(ansi.Truncate(w.Dotted(parts...), width, w.Signs.Ellipsis))
}

// hasNews reports whether the lobby's latest event (somebody arrived or opened a room) is about another player, and is
// still true.
func (c Company) hasNews() bool {
	isHere := slices.ContainsFunc(c.People, func(p room.Person) bool { return p.ID == c.News.Player.ID })
	isOpen := slices.ContainsFunc(c.Rooms, func(r room.Summary) bool { return r.Name == c.News.Room })
	return c.News.Player.ID != c.Own && isHere && (c.News.Room == "" || isOpen)
}

// parts returns what the line has to say, the most important first.
func (c Company) parts(w *widget.Window) []string {
	count, newest := c.Others()
	newsmaker := w.PlayerName(c.News.Player.Name)
	var parts []string
	switch {
	case !c.hasNews():
		parts = append(parts, whoIsHere(w, w.PlayerName(newest.Name), count-1))
	case c.News.Room != "":
		parts = append(parts, w.Say(text.HasOpenedRoom, newsmaker, w.PlayerName(c.News.Room)))
	default:
		parts = append(parts, w.Say(text.HasArrived, newsmaker))
	}

	if open, found := c.RoomWithFreeSeat(); found {
		parts = append(parts, w.Say(text.SeatIsFree, w.PlayerName(open.Name)))
	}
	if c.hasNews() && count > 1 {
		parts = append(parts, w.Say(text.PeopleCount, len(c.People)))
	}
	return parts
}

func whoIsHere(w *widget.Window, name string, others int) string {
	switch others {
	case 0:
		return w.Say(text.IsHere, name)
	case 1:
		return w.Say(text.AndOneOtherAreHere, name)
	}
	return w.Say(text.AndOthersAreHere, name, others)
}
