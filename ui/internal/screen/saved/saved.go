// Package saved lists the unfinished games, newest first.
package saved

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// gamesMsg is the query result.
type gamesMsg struct{ games data.SavedGames }

// Finish decodes the games. The client calls it once the data file is closed again, because decoding may take long.
func (m gamesMsg) Finish() tea.Msg { return gamesMsg{m.games.Decode()} }

// New returns the list of unfinished games.
func New(list picker.List, client *data.Client) nav.Screen {
	w := list.Window
	return &picker.Screen[gamesMsg]{
		List: list, Store: client, Title: text.Continue, Follows: true,
		Query: func(s store.Snapshot, _ time.Time) gamesMsg { return gamesMsg{data.ReadSavedGames(s)} },
		Entries: func(m gamesMsg) (entries []picker.Entry) {
			for _, g := range m.games {
				entry := picker.Entry{Item: nav.Item{Value: w.Say(text.PointCount, g.Score)}}
				entry.Label, entry.Detail = describe.SavedGame(w, g, list.Clock.Now())
				if g.Err == nil {
					entry.Position, entry.Choose = g.Recording.Game(), nav.Push(nav.Continue{Game: g}).Do
				}
				entries = append(entries, entry)
			}
			return entries
		},
	}
}
