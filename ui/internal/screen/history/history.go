// Package history lists the player's last games, newest first, and leads to their replays.
package history

import (
	"cmp"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// gamesMsg is the query result. It is not nil, even if there are no games.
type gamesMsg []store.Result

// screen is the list of the last games. It decodes only the replay of the game under the cursor, one at a time,
// because a long one takes a while.
type screen struct {
	picker.Screen[gamesMsg]
	// replays holds the replays that have been decoded so far, or their errors.
	replays map[store.GameID]data.ReplayMsg
	// lineup supplies the skins for the replay of a match.
	lineup match.Lineup
	// loading is true while a replay is being decoded.
	loading bool
	// chosen is the game on which the player has pressed Enter. Its replay opens as soon as it is decoded.
	chosen store.GameID
}

// New returns the history screen.
func New(list picker.List, client *data.Client, lineup match.Lineup) nav.Screen {
	s := &screen{lineup: lineup, replays: map[store.GameID]data.ReplayMsg{}}
	s.Screen = picker.Screen[gamesMsg]{
		List: list, Store: client, Title: text.History.Name, Entries: s.entries,
		Query: func(stored store.Snapshot, _ time.Time) gamesMsg { return append(gamesMsg{}, stored.History()...) },
	}
	return s
}

// Init reads the games. A replay that was being decoded when another screen opened never arrives, so it is
// forgotten.
func (s *screen) Init() tea.Cmd {
	s.loading, s.chosen = false, ""
	return s.Screen.Init()
}

// entries returns a row for each game, with its last position as the preview once that is decoded.
func (s *screen) entries(games gamesMsg) (entries []picker.Entry) {
	w := s.List.Window
	for _, r := range games {
		entry := picker.Entry{Item: nav.Item{Label: describe.Played(w, r), Value: s.value(r), Detail: s.detail(r)}}
		switch loaded := s.replays[r.ID]; {
		case loaded.Err != nil:
			entry.Detail, entry.Warns = w.Sanitize(loaded.Err.Error()), true
		case loaded.Recording != nil:
			entry.Position = loaded.Recording.Game()
			fallthrough
		default:
			entry.Choose = nav.Staying(func() { s.chosen = r.ID })
		}
		entries = append(entries, entry)
	}
	return entries
}

// value returns the points of a game, or the outcome and the time of a match.
func (s *screen) value(r store.Result) string {
	switch w := s.List.Window; {
	case r.Table.Mode != game.Versus:
		return w.Say(text.PointCount, r.Score)
	case r.Champion == 0: // Nobody won. Champion counts the seats from 1.
		return text.ClockTime(r.Elapsed)
	case r.Champion == 1+s.lineupOf(r).Humans()[0]:
		return w.Dotted(w.Say(text.MatchWasWon), text.ClockTime(r.Elapsed))
	default:
		return w.Dotted(w.Say(text.MatchWasLost), text.ClockTime(r.Elapsed))
	}
}

// lineupOf returns the lineup of a match. Its first human is the player whose history this is.
func (s *screen) lineupOf(r store.Result) match.Lineup {
	listed := 1 + strings.Count(r.Opponent, ",") // Opponent is a comma-separated list of who steers each snake.
	return s.lineup.ForStoredGame(r.Opponent, max(match.MinSeats, listed))
}

// detail returns the line under the list: when the game was played, by what rules, and how it ended or against whom.
func (s *screen) detail(r store.Result) string {
	w := s.List.Window
	parts := []string{describe.Date(r, s.List.Clock.Now()), describe.Table(w, r.Table, r.LevelName)}
	if r.Table.Mode == game.Versus {
		return w.Dotted(append(parts, w.Say(text.Against, strings.Join(s.opponents(r), ", ")))...)
	}
	return w.Dotted(append(parts, w.Say(text.LengthIs, r.Length), w.Say(text.Outcomes[r.Status]))...)
}

// opponents names the other people in a match, and gives the strength of each computer.
func (s *screen) opponents(r store.Result) []string {
	w, names := s.List.Window, r.SeatNames
	if recording := s.replays[r.ID].Recording; recording != nil && names == (replay.SeatNames{}) {
		names = recording.SeatNames() // An older game has the names only in its replay.
	}

	var opponents []string
	lineup := s.lineupOf(r)
	for i, seat := range lineup.Seats[:lineup.Count] {
		switch {
		case i == lineup.Humans()[0]: // Skip the player's own snake.
		case seat.Driver == match.Guest:
			opponents = append(opponents, cmp.Or(w.PlayerName(names[i]), w.Say(text.AnotherPlayer)))
		default:
			opponents = append(opponents, w.Say(text.Drivers[seat.Driver].Name))
		}
	}
	return opponents
}

// Update moves the cursor, decodes the replay under it, and opens that replay if it has been chosen.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if loaded, ok := msg.(data.ReplayMsg); ok {
		s.replays[loaded.Game], s.loading = loaded, false
	}
	action, cmd := s.Screen.Update(msg)
	if !action.Stays() || len(s.Answer) == 0 {
		return action, cmd
	}
	current := s.Answer[min(s.List.Cursor, len(s.Answer)-1)]
	if s.chosen != current.ID {
		s.chosen = ""
	}
	switch loaded, ok := s.replays[current.ID]; {
	case !ok && !s.loading:
		s.loading = true
		return nav.Stay, tea.Batch(cmd, s.Store.LoadReplay(current))
	case s.chosen != "" && loaded.Recording != nil:
		route := nav.Replay{Recording: loaded.Recording}
		if snakes := len(loaded.Recording.Game().Snakes()); snakes > 1 {
			route.Lineup = new(s.lineup.ForStoredGame(current.Opponent, snakes))
		}
		return nav.Push(route), nil
	}
	return nav.Stay, cmd
}

// View draws the list, or says that there are no games yet.
func (s *screen) View() widget.Page {
	w := s.List.Window
	back := w.Hint(text.HintBack, keymap.Back)
	if s.Answer == nil || len(s.Answer) > 0 {
		return s.Page([]key.Binding{w.Hint(text.HintMove, keymap.Up, keymap.Down), w.Hint(text.HintWatchGame, keymap.Choose), back})
	}
	width := min(w.Width, 2*widget.DialogWidth)
	lines := append([]string{w.Heading(w.Say(s.Title), width), ""}, widget.Paragraph(w.Muted, w.Say(text.NoHistory), width)...)
	return widget.Page{Body: layout.Block{Lines: lines, Width: width}, Hints: []key.Binding{back}}
}
