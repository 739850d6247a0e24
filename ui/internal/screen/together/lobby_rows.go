package together

import (
	"fmt"
	"slices"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/standings"
	"snake/ui/internal/remote/room"
	"snake/ui/internal/screen/presence"
	"snake/ui/internal/view/describe"
)

const (
	// ladderSize is how many of the best players the ladder (the server's ranking) lists. A player also sees their own
	// row.
	ladderSize = 10

	// peopleListed is how many people a guest's lobby names. The host sees all, to be able to disconnect any of them.
	peopleListed = 12
)

// row is an item of the lobby's menu, with an ID by which the cursor finds it again after a change.
type row struct {
	nav.Item
	id rowID
}

type rowID struct {
	kind rowKind
	key  string // key is a room's name, a player's ID, or the label of a row that never changes.
}

type rowKind uint8

const (
	fixedRow rowKind = iota
	quickMatchRow
	roomRow
	personRow
	ladderRow
)

func fixedRows(items ...nav.Item) []row {
	rows := make([]row, len(items))
	for i, item := range items {
		rows[i] = row{item, rowID{fixedRow, item.Label}}
	}
	return rows
}

func (l *lobby) items() []nav.Item {
	rows := l.rows()
	items := make([]nav.Item, len(rows))
	for i, r := range rows {
		items[i] = r.Item
	}
	return items
}

// rows returns the whole menu. It is never empty.
func (l *lobby) rows() []row {
	if l.isClosed() {
		return fixedRows(l.startItems()...)
	}
	w := l.window
	under := func(heading text.Message, rows []row) []row {
		if len(rows) > 0 {
			rows[0].Heading = w.Say(heading)
		}
		return rows
	}

	play := append(fixedRows(l.arenaItem()), l.quickMatchRow())
	more := fixedRows(nav.Open(w, text.OpenRoom, nav.NewRoom), nav.Open(w, text.BigScreen, nav.BigScreen{}))
	var hosting []row
	if l.host != nil {
		hosting = fixedRows(l.hostItems()...)
	}
	return slices.Concat(
		play,
		more,
		under(text.GroupRooms, l.roomRows()),
		under(text.GroupLadder, l.ladderRows()),
		under(text.GroupHere, l.peopleRows()),
		under(text.GroupHosting, hosting),
	)
}

func (l *lobby) arenaItem() nav.Item {
	item := nav.Open(l.window, text.Arena, nav.Arena{Shared: true})
	if people := l.visitor.Arena().People(); people > 0 {
		item.Value = l.window.Say(text.PeopleCount, people)
	}
	return item
}

func (l *lobby) quickMatchRow() row {
	w := l.window
	item := nav.Open(w, text.QuickMatch, nav.QuickMatch)
	item.Shortcut = presence.KeyMatch
	if open, found := l.company.RoomWithFreeSeat(); found {
		item.Value = w.Say(text.InRoom, w.PlayerName(open.Name))
	} else if count, other := l.company.Others(); count == 1 {
		item.Value = w.Say(text.WithPlayer, w.PlayerName(other.Name))
	}
	return row{item, rowID{kind: quickMatchRow}}
}

func (l *lobby) roomRows() []row {
	w := l.window
	var rows []row
	for _, r := range l.company.Rooms {
		item := nav.Item{
			Label:  w.PlayerName(r.Name),
			Value:  w.Say(text.PeopleCount, r.People),
			Detail: describeRules(w, r.Config),
			Choose: nav.Push(nav.Room{Name: r.Name}).Do,
		}
		if r.IsPlaying {
			item.Value = w.Dotted(item.Value, w.Say(text.MatchRuns))
		}
		rows = append(rows, row{item, rowID{roomRow, r.Name}})
	}
	return rows
}

func (l *lobby) peopleRows() []row {
	w, people := l.window, l.company.People
	listed := len(people)
	if l.host == nil && listed > peopleListed+1 { // A row that says "and 1 more" would save nothing.
		listed = peopleListed
	}

	var rows []row
	for _, person := range people[:listed] {
		rows = append(rows, row{l.personItem(person), rowID{personRow, string(person.ID)}})
	}
	if rest := len(people) - listed; rest > 0 {
		rows = append(rows, row{nav.Item{Label: w.Say(text.AndMore, rest), Choose: nav.Stay.Do}, rowID{kind: personRow}})
	}
	return rows
}

func (l *lobby) personItem(person room.Person) nav.Item {
	w := l.window
	item := nav.Item{Label: w.PlayerName(person.Name), Choose: nav.Stay.Do}
	if person.Room != "" {
		item.Value = w.Say(text.InRoom, w.PlayerName(person.Room))
	}
	if l.host != nil && person.IsGuest {
		sendAway := nav.Staying(func() { l.visitor.SendAway(person.ID) })
		item.Detail = w.Say(text.AboutGuest)
		item.Choose = func() nav.Action {
			return l.question.Confirm(w, w.Say(text.AskSendAway, w.PlayerName(person.Name)), sendAway)
		}
	}
	return item
}

func (l *lobby) ladderRows() []row {
	var rows []row
	for i, standing := range l.standings {
		if i < ladderSize || standing.Player == l.company.Own {
			rows = append(rows, row{ladderItem(l.window, standing), rowID{ladderRow, string(standing.Player)}})
		}
	}
	return rows
}

func ladderItem(w *widget.Window, r standings.Row) nav.Item {
	item := nav.Item{
		Label:  fmt.Sprint(r.Rank, ". ", w.PlayerName(r.Name)),
		Value:  describe.Best(w, r.BestScore),
		Detail: w.Say(text.AboutStanding, r.Rating, r.BestScore, r.ArenaBest),
		Choose: nav.Stay.Do,
	}
	if r.Matches > 0 {
		item.Value = w.Dotted(w.Say(text.WonOf, r.Wins, r.Matches), fmt.Sprint(r.Rating))
	}
	return item
}

// describeRules sums up a room's game in a line.
func describeRules(w *widget.Window, config game.Config) string {
	return w.Dotted(describe.Planned(w, config), w.Say(text.SpeedIs, config.Speed), w.Say(text.RoundsToTake, config.RoundsNeeded()))
}
