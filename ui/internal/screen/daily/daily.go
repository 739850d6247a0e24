// Package daily shows the daily games on a calendar, with the streak and a line to share.
package daily

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// These are the click zones of the arrows beside the month. The zone of a day is its number, from 1 to 31.
const (
	zonePrevious = 32 + iota
	zoneNext
)

// week is the number of days in a week.
const week = 7

var (
	keyPreviousMonth = keymap.Bind("[", "pgup")
	keyNextMonth     = keymap.Bind("]", "pgdown")
	keyScores        = keymap.Bind("t")
)

// screen is the calendar of daily games.
type screen struct {
	// list plays the preview. Its menu is not used.
	list     picker.List
	store    *data.Client
	resolve  prefs.ConfigResolver
	midnight picker.Midnight

	// today is the current UTC date, and day is the date under the cursor. Both are at midnight.
	today, day time.Time
	// records is nil until the query result has arrived.
	records *recordsMsg
}

// recordsMsg is the query result: the scores of the day under the cursor, and which days have been played.
type recordsMsg struct {
	// best is the day's best score of any player, and own is that of the current player.
	best store.Result
	own  data.Daily
	// finished holds the seed of each daily game that the player has finished, and whether that was on its own day.
	finished map[uint64]bool
	streak   int
}

// New returns the screen of the daily game.
func New(list picker.List, client *data.Client, resolve prefs.ConfigResolver) nav.Screen {
	return &screen{list: list, store: client, resolve: resolve}
}

// seedOf returns the seed of a day's game, which also identifies the day in the store.
func seedOf(day time.Time) uint64 { return level.Daily(day).Seed }

// Init works out today's date, and reads the records. If the cursor was on today, it follows to the new day.
func (s *screen) Init() tea.Cmd {
	day, onToday := s.day, s.day.Equal(s.today)
	s.today = level.Day(seedOf(s.list.Clock.Now()))
	if onToday {
		day = s.today
	}
	return tea.Batch(s.midnight.Watch(s.list.Clock), s.moveTo(day))
}

// moveTo puts the cursor on a day, or on today if that day is still to come, and reads its records.
func (s *screen) moveTo(day time.Time) tea.Cmd {
	if day.After(s.today) || day.Year() < 1 {
		day = s.today
	}
	s.day = day
	today := s.today
	return s.store.Ask(func(stored store.Snapshot) tea.Msg {
		records := recordsMsg{finished: stored.Days(), streak: stored.Streak(today)}
		for place, r := range stored.Table(store.TableOf(level.Daily(day))) {
			if place == 0 {
				records.best = r
			}
			if records.own.Score == 0 && r.Player == stored.Player().ID {
				records.own = data.DailyOf(stored, r)
			}
		}
		return records
	})
}

// turnMonth moves the cursor by some months, to the same day or to the last day that the month has.
func (s *screen) turnMonth(by int) tea.Cmd {
	first := s.day.AddDate(0, by, 1-s.day.Day())
	return s.moveTo(first.AddDate(0, 0, min(s.day.Day(), daysIn(first))-1))
}

// daysIn returns the length of the month that contains a date.
func daysIn(month time.Time) int { return month.AddDate(0, 1, -month.Day()).Day() }

func (s *screen) shareLine() string { return describe.ShareLine(s.list.Window, s.records.own) }

// entries returns the one entry whose preview is shown: an ordinary game on the day's level.
func (s *screen) entries() []picker.Entry {
	demo := s.resolve(prefs.GameRequest{Level: &level.Daily(s.day).Levels[0]})
	return []picker.Entry{{Demo: &demo}}
}

func (s *screen) play() nav.Action {
	return nav.Push(nav.Play{Request: prefs.GameRequest{Mode: game.Daily, Seed: new(seedOf(s.day))}})
}

// Update plays, opens or copies the day under the cursor, or moves the cursor.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	click, _ := msg.(widget.ClickMsg)
	switch records, isResult := msg.(recordsMsg); {
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case s.midnight.Passed(s.list.Clock):
		return nav.Stay, s.Init() // The player has to see the new day's game before any key can start it.
	case isResult:
		s.records = &records
		return nav.Stay, s.list.Start(s.entries())
	case s.records == nil:
		return nav.Stay, nil
	case pressed.Is(keymap.Choose), click.Zone == s.day.Day():
		return s.play(), nil
	case pressed.Is(keyScores):
		return nav.Push(nav.Scores{Table: store.TableOf(level.Daily(s.day))}), nil
	case pressed.Is(keymap.Copy) && s.shareLine() != "":
		return nav.Push(nav.Copy{Text: s.shareLine()}), nil
	}
	if cmd := s.move(msg); cmd != nil {
		return nav.Stay, cmd
	}
	return nav.Stay, s.list.Animate(msg, s.entries)
}

// move moves the cursor for a key, a click or the wheel. It returns nil for any other message.
func (s *screen) move(msg tea.Msg) tea.Cmd {
	click, _ := msg.(widget.ClickMsg)
	wheel, _ := msg.(widget.WheelMsg)
	by := func(days int) tea.Cmd { return s.moveTo(s.day.AddDate(0, 0, days)) }
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Left):
		return by(-1)
	case pressed.Is(keymap.Right):
		return by(+1)
	case pressed.Is(keymap.Up), wheel < 0:
		return by(-week)
	case pressed.Is(keymap.Down), wheel > 0:
		return by(+week)
	case pressed.Is(keyPreviousMonth), click.Zone == zonePrevious:
		return s.turnMonth(-1)
	case pressed.Is(keyNextMonth), click.Zone == zoneNext:
		return s.turnMonth(+1)
	case pressed.Is(keymap.First, keymap.Last):
		return s.moveTo(s.today)
	case click.Zone > 0:
		return by(click.Zone - s.day.Day())
	}
	return nil
}
